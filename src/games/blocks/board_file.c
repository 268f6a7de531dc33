/* Board files and moves files. */
#include "board_file.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "scoring.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* Spreadsheets put commas, semicolons and quotes where people put spaces. */
static const char SEPARATORS[] = " \t,;\"";

struct reader {
    struct lines lines;
    const char *path;
    struct error *error;
};

#define REFUSE(reader, ...)                                                                        \
    error_at((reader)->error, (reader)->path, (reader)->lines.number, __VA_ARGS__)

/* The next line that holds something, with its separators turned into spaces; NULL at the end. */
static char *next_record(struct reader *reader)
{
    for (char *line; (line = lines_next_filled(&reader->lines));) {
        for (char *mark = line; (mark = strpbrk(mark, SEPARATORS)); mark++)
            *mark = ' ';
        line += strspn(line, " ");
        if (*line)
            return line;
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
        return REFUSE(reader, "this row is %d wide but the first is %d; make them all the same",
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

bool board_parse(struct board *board, char *text, const char *path, struct error *error)
{
    struct reader reader = {lines_of(text), path, error};
    char symbols[BOARD_MAX_KINDS + 1] = "";
    *board = (struct board){0};
    for (char *line; (line = next_record(&reader));) {
        char row[BOARD_MAX_SIDE + 1] = "";
        if (!read_row(&reader, line, row) || !add_row(&reader, board, row, symbols))
            return false;
    }
    return board->height > 0 ||
           error_set(error, "%s: there is no board; write a row of digits or letters a line", path);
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
