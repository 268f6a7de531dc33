/* Board files and moves files. */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "scoring.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* Spreadsheets put commas, semicolons, tabs and quotes where people put spaces. */
static const char CELL_ENDS[] = ",;\t";
static const char SEPARATORS[] = " \t,;\"";

struct reader {
    struct lines lines;
    const char *path;
    struct error *error;
    bool has_failed;

    bool has_cells;  /* the latest line is a row of a spreadsheet */
    int layout_line; /* the first such row, or 0 */
    uint64_t gaps;   /* its empty cells, which every other row must have too */
};

#define REFUSE(reader, ...)                                                                        \
    error_at((reader)->error, (reader)->path, (reader)->lines.number, __VA_ARGS__)

/* Returns how many cells hold something. `gaps` gets a bit for each empty one before the last. */
static int scan_cells(const char *line, uint64_t *gaps)
{
    int filled = 0;
    uint64_t empty = 0;
    *gaps = 0;
    for (uint64_t bit = 1; *line && *line != '#'; bit <<= 1) {
        size_t length = strcspn(line, CELL_ENDS);
        if (strspn(line, " \"") >= length) {
            empty |= bit;
        } else {
            *gaps = empty;
            filled++;
        }
        line += length + (line[length] != '\0');
    }
    return filled;
}

/* A column that is empty all the way down is a margin. Any other gap would shift its row. */
static bool check_gaps(struct reader *reader, const char *line)
{
    uint64_t gaps;
    reader->has_cells = scan_cells(line, &gaps) > 1;
    if (reader->has_cells && !reader->layout_line) {
        reader->layout_line = reader->lines.number;
        reader->gaps = gaps;
    }
    if (!reader->has_cells || gaps == reader->gaps)
        return true;
    int cell = __builtin_ctzll(gaps ^ reader->gaps);
    return error_at(reader->error, reader->path,
                    gaps >> cell & 1 ? reader->lines.number : reader->layout_line,
                    "cell %d is empty; fill it in, or delete its row or column", cell + 1);
}

/* A formula that failed would otherwise pass for a comment, and its row would be lost. */
static bool check_comment(struct reader *reader, const char *comment)
{
    static const char *const ERRORS[] = {"#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                         "#NUM!",   "#REF!", "#VALUE!"};
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (text_starts_with(comment, ERRORS[i]))
            return REFUSE(reader, "'%s' is an error in the spreadsheet; put a value in its place",
                          ERRORS[i]);
    return true;
}

/* The next line that holds something, with its separators turned into spaces. NULL at the end, and
 * after setting `has_failed`. */
static char *next_record(struct reader *reader)
{
    for (char *line; (line = lines_next(&reader->lines));) {
        char *start = line + strspn(line, SEPARATORS);
        bool is_comment = *start == '#';
        reader->has_failed =
            !(is_comment ? check_comment(reader, start) : check_gaps(reader, line));
        if (reader->has_failed)
            return NULL;
        if (is_comment || !*start)
            continue;
        for (char *mark = start; (mark = strpbrk(mark, SEPARATORS)); mark++)
            *mark = ' ';
        return start;
    }
    return NULL;
}

static bool check_symbols(struct reader *reader, const char *word)
{
    while (*word) {
        char shown[5];
        uint32_t code = text_next(&word);
        text_encode(code, shown);
        if (code > 0x7f || !isalnum((int)code))
            return REFUSE(reader, "'%s' is not a colour; write each box as a digit or a letter",
                          shown);
    }
    return true;
}

/* Reads one row's symbols, in lower case. */
static bool read_row(struct reader *reader, char *line, char row[static BOARD_MAX_SIDE + 1])
{
    int width = 0;
    for (char *word; (word = text_word(&line));) {
        if (!check_symbols(reader, word))
            return false;
        if (word[1] && (width > 0 || *line))
            return REFUSE(reader,
                          "'%.20s' could be one box or several; write one digit or letter a box, "
                          "with spaces between all of them or none",
                          word);
        for (; *word; word++) {
            if (width == BOARD_MAX_SIDE)
                return REFUSE(reader, "the board is too wide; the most is %d boxes", width);
            row[width++] = (char)tolower((unsigned char)*word);
        }
    }
    row[width] = '\0';
    return true;
}

/* Kinds are numbered as they first appear, so the symbols chosen make no difference. */
static bool add_row(struct reader *reader, struct board *board, const char *row, char *symbols)
{
    int width = (int)strlen(row);
    if (board->height == BOARD_MAX_SIDE)
        return REFUSE(reader, "the board is too tall; the most is %d rows", BOARD_MAX_SIDE);
    if (board->height > 0 && width != board->width)
        return REFUSE(
            reader, "this row is %d wide but the first is %d; give every row a box in each column",
            width, board->width);
    for (int column = 0; column < width; column++) {
        size_t index = strcspn(symbols, (char[]){row[column], '\0'});
        if (index == BOARD_MAX_KINDS)
            return REFUSE(reader, "'%c' makes too many colours; the most is %d", row[column],
                          BOARD_MAX_KINDS);
        symbols[index] = row[column];
        memmove(&board->kinds[column][1], &board->kinds[column][0], (size_t)board->height);
        board->kinds[column][0] = (uint8_t)(index + 1);
    }
    board->width = width;
    board->height++;
    return true;
}

/* Whether a row counts up as the headings of columns do: A B C, 1 2 3 or 0 1 2. */
static bool counts_up(const char *row)
{
    for (const char *box = row + 1; *box; box++)
        if (*box != box[-1] + 1)
            return false;
    return strchr("a01", *row) != NULL;
}

struct row {
    char symbols[BOARD_MAX_SIDE + 1];
    int line;
};

enum first_row { FIRST_ROW_BOXES, FIRST_ROW_HEADINGS, FIRST_ROW_UNCLEAR };

/* What the first row of a spreadsheet is, to judge by the symbols that the others use. */
static enum first_row classify_first_row(const struct row *rows, int count)
{
    enum { LONGEST_COUNT_BY_CHANCE = 4 };
    const char *first = rows[0].symbols;
    if (count < 2 || !counts_up(first))
        return FIRST_ROW_BOXES;
    bool is_used[128] = {0};
    bool has_letters = false;
    for (int i = 1; i < count; i++) {
        for (const char *box = rows[i].symbols; *box; box++) {
            is_used[(int)*box] = true;
            has_letters |= isalpha((unsigned char)*box) != 0;
        }
    }
    if (strlen(first) > BOARD_MAX_KINDS || (*first == 'a' && !has_letters))
        return FIRST_ROW_HEADINGS;
    for (const char *box = first; *box; box++)
        if (!is_used[(int)*box])
            return FIRST_ROW_UNCLEAR;
    return strlen(first) > LONGEST_COUNT_BY_CHANCE ? FIRST_ROW_UNCLEAR : FIRST_ROW_BOXES;
}

bool board_parse(struct board *board, char *text, const char *path, struct error *error)
{
    struct reader reader = {lines_of(text), path, error};
    struct row rows[BOARD_MAX_SIDE + 2] = {0}; /* with room for headings, and for one too many */
    int count = 0;
    bool starts_with_cells = false;
    for (char *line; count < (int)COUNT_OF(rows) && (line = next_record(&reader)); count++) {
        starts_with_cells |= count == 0 && reader.has_cells;
        rows[count].line = reader.lines.number;
        if (!read_row(&reader, line, rows[count].symbols))
            return false;
    }
    if (reader.has_failed)
        return false;
    if (count == 0)
        return error_set(error, "%s: there is no board; write a row of digits or letters a line",
                         path);
    enum first_row first = starts_with_cells ? classify_first_row(rows, count) : FIRST_ROW_BOXES;
    if (first == FIRST_ROW_UNCLEAR)
        return error_at(error, path, rows[0].line,
                        "this row could be headings or boxes; delete it, or write its boxes with "
                        "nothing between them");

    char symbols[BOARD_MAX_KINDS + 1] = "";
    *board = (struct board){0};
    for (int i = first == FIRST_ROW_HEADINGS; i < count; i++) {
        reader.lines.number = rows[i].line;
        if (!add_row(&reader, board, rows[i].symbols, symbols))
            return false;
    }
    return true;
}

bool board_to_line(char *text, const char *path, struct buffer *line, struct error *error)
{
    struct board board;
    if (!board_parse(&board, text, path, error))
        return false;
    for (int row = board.height - 1; row >= 0; row--) {
        for (int column = 0; column < board.width; column++)
            buffer_format(line, "%d", board.kinds[column][row]);
        buffer_add_text(line, row > 0 ? "/" : "");
    }
    return true;
}

bool board_from_line(struct board *board, const char *line, struct error *error)
{
    char *text = memory_copy_text(line);
    for (char *slash = text; (slash = strchr(slash, '/'));)
        *slash = '\n';
    bool parsed = board_parse(board, text, "board", error);
    free(text);
    return parsed;
}

/* Plays `column row size`, where the size may be left out and a comment may follow. */
static bool play_line(struct reader *reader, char *line, struct board *board, enum scoring scoring,
                      struct solution *solution)
{
    line[strcspn(line, "#")] = '\0';
    struct spot spot;
    int stated = -1;
    if (!text_to_int(text_word(&line), -INT32_MAX, INT32_MAX, &spot.column) ||
        !text_to_int(text_word(&line), -INT32_MAX, INT32_MAX, &spot.row) ||
        (*line && !text_to_int(text_word(&line), 0, INT32_MAX, &stated)) || *line)
        return REFUSE(reader, "expected a move as three whole numbers: column row size");

    char move[64];
    snprintf(move, sizeof move, "move %d (%d %d) is illegal", solution->count + 1, spot.column,
             spot.row);
    if (!board_kind(board, spot.column, spot.row))
        return REFUSE(reader, "%s: there is no box there; count from 0 at the bottom left", move);
    int size = board_pop(board, spot);
    if (size == 0)
        return REFUSE(reader, "%s: that box touches no other of its colour", move);
    if (stated >= 0 && size != stated)
        return REFUSE(reader, "%s: that group has %d boxes, not %d", move, size, stated);
    solution->moves[solution->count++] = spot;
    solution->score += scoring_points(scoring, size);
    return true;
}

bool solution_parse(struct solution *solution, const struct board *board, enum scoring scoring,
                    char *text, const char *path, struct error *error)
{
    struct reader reader = {lines_of(text), path, error};
    struct board now = *board;
    *solution = (struct solution){0};
    for (char *line; (line = next_record(&reader));)
        if (!play_line(&reader, line, &now, scoring, solution))
            return false;
    if (reader.has_failed)
        return false;
    solution->left = board_count(&now);
    if (!board_has_group(&now))
        solution->score += scoring_end_bonus(scoring, solution->count, solution->left).total;
    return true;
}

void solution_format(const struct solution *solution, const struct board *board,
                     struct buffer *text)
{
    struct board now = *board;
    buffer_format(text, "# score %d\n", solution->score);
    for (int i = 0; i < solution->count; i++) {
        struct spot move = solution->moves[i];
        buffer_format(text, "%d %d %d\n", move.column, move.row, board_pop(&now, move));
    }
}
