/* Enough of a terminal for what programs print, and for what tmux draws. */
#include "ttycade/core/page.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum {
    FAR = 9999,                 /* in cells: past any window */
    MAX_ERASED_CELLS = 1 << 22, /* erasing and scrolling are dear, so reading ends after so much */

    SHIFT_OUT = 0x0e,
    SHIFT_IN = 0x0f,
    JOINER = 0x200d,
    FIRST_SKIN_TONE = 0x1f3fb,
    LAST_SKIN_TONE = 0x1f3ff,
    KITTY_PLACEHOLDER = 0x10eeee, /* stands for an image, which is no part of the text */
};

/* What the characters from ` to ~ stand for while lines are being drawn. */
static const uint16_t LINE_DRAWING[] = u"◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·";

struct reader {
    struct text_page page;
    struct sgr style;
    int column, row;
    int width;                /* at which lines wrap */
    int top, bottom;          /* the rows that scroll */
    int overstrikes_until;    /* the column from which backspaces came */
    struct page_cell *latest; /* where marks go, or NULL */
    bool is_joining;
    bool has_lines[2]; /* whether each of the two character sets draws lines */
    int set;           /* the one in use */
    int erased_cells;
};

static struct rect within(const struct text_page *page, struct rect cells)
{
    return rect_intersect(cells, (struct rect){0, 0, page->columns, page->rows});
}

static void erase(struct reader *reader, struct rect cells)
{
    const struct page_cell blank = {' ', {RGB_NONE, reader->style.paper}};
    cells = within(&reader->page, cells);
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++, reader->erased_cells++)
            *page_cell(&reader->page, column, row) = blank;
}

/* Moves what is in some cells, and loses what leaves them. */
static void shift(struct reader *reader, struct rect cells, int right, int down)
{
    const struct text_page *page = &reader->page;
    cells = within(page, cells);
    if (rect_is_empty(cells))
        return;
    size_t size = (size_t)cells.height * (size_t)page->columns * sizeof *page->cells;
    struct page_cell *before = memcpy(memory_new(1, size), page_cell(page, 0, cells.y), size);
    erase(reader, cells);
    struct rect to = rect_intersect(
        cells, (struct rect){cells.x + right, cells.y + down, cells.width, cells.height});
    for (int row = to.y; !rect_is_empty(to) && row < to.y + to.height; row++)
        memcpy(page_cell(page, to.x, row),
               &before[(row - down - cells.y) * page->columns + to.x - right],
               (size_t)to.width * sizeof *before);
    free(before);
}

static void scroll(struct reader *reader, int top, int down)
{
    shift(reader, (struct rect){0, top, reader->width, reader->bottom + 1 - top}, 0, down);
}

static void move_to(struct reader *reader, int column, int row)
{
    reader->column = clamp_int(column, 0, reader->width - 1);
    reader->row = clamp_int(row, 0, FAR);
    reader->overstrikes_until = 0;
}

/* One row down or up, scrolling at the edge. */
static void feed(struct reader *reader, int column, int down)
{
    bool is_at_edge = reader->row == (down > 0 ? reader->bottom : reader->top);
    if (is_at_edge)
        scroll(reader, reader->top, -down);
    move_to(reader, column, reader->row + (is_at_edge ? 0 : down));
}

/* `part` is 0 for after the cursor, 1 for before it, and 2 for both. */
static void erase_around(struct reader *reader, int part, bool has_other_rows)
{
    int first = part == 0 ? reader->column : 0;
    int end = part == 1 ? reader->column + 1 : reader->width;
    erase(reader, (struct rect){first, reader->row, end - first, 1});
    if (has_other_rows && part != 0)
        erase(reader, (struct rect){0, 0, reader->width, reader->row});
    if (has_other_rows && part != 1)
        erase(reader, (struct rect){0, reader->row + 1, reader->width, FAR});
}

static void follow_control(struct reader *reader, char letter, const int numbers[static 3])
{
    int column = min_int(reader->column, reader->width - 1);
    int row = reader->row;
    int count = max_int(1, numbers[0]);
    if (letter == 'A' || letter == 'B') {
        move_to(reader, column, row + (letter == 'B' ? count : -count));
    } else if (letter == 'C' || letter == 'D') {
        move_to(reader, column + (letter == 'C' ? count : -count), row);
    } else if (letter == 'G') {
        move_to(reader, count - 1, row);
    } else if (letter == 'd') {
        move_to(reader, column, count - 1);
    } else if (letter == 'H' || letter == 'f') {
        move_to(reader, numbers[1] - 1, count - 1);
    } else if ((letter == 'J' || letter == 'K') && numbers[0] <= 2) {
        erase_around(reader, numbers[0], letter == 'J');
    } else if (letter == 'X') {
        erase(reader, (struct rect){column, row, count, 1});
    } else if (letter == '@' || letter == 'P') {
        shift(reader, (struct rect){column, row, reader->width - column, 1},
              letter == '@' ? count : -count, 0);
    } else if (letter == 'L' || letter == 'M') {
        scroll(reader, row, letter == 'L' ? count : -count);
    } else if (letter == 'S' || letter == 'T') {
        scroll(reader, reader->top, letter == 'T' ? count : -count);
    } else if (letter == 'r') {
        reader->top = count - 1;
        reader->bottom = (numbers[1] ? numbers[1] : FAR) - 1;
        move_to(reader, 0, 0);
    } else if (letter == 't' && numbers[0] == 8 && numbers[1] > 0 && numbers[2] > 0) {
        reader->bottom = numbers[1] - 1;
        reader->width = numbers[2];
    }
}

static void follow_escape(struct reader *reader, const char *escape, size_t length)
{
    char last = escape[length - 1];
    if (length == 2 && (last == 'D' || last == 'M'))
        feed(reader, reader->column, last == 'D' ? 1 : -1);
    if (length == 3 && (escape[1] == '(' || escape[1] == ')'))
        reader->has_lines[escape[1] == ')'] = last == '0';
    sgr_apply(&reader->style, escape, length);
    if (length < 3 || escape[1] != '[' || strspn(escape + 2, "0123456789;") != length - 3)
        return;
    int numbers[3] = {0};
    for (size_t at = 2, index = 0; at < length - 1 && index < COUNT_OF(numbers); at++) {
        if (escape[at] == ';')
            index++;
        else
            numbers[index] = min_int(numbers[index] * 10 + escape[at] - '0', FAR);
    }
    follow_control(reader, last, numbers);
}

/* Some programs go back over a wide character with one backspace, and some with two. */
static void go_back(struct reader *reader, bool is_last)
{
    const struct text_page *page = &reader->page;
    reader->overstrikes_until = max_int(reader->overstrikes_until, reader->column);
    reader->column = max_int(0, reader->column - 1);
    if (is_last && reader->column > 0 && reader->column < page->columns &&
        reader->row < page->rows &&
        page_cell(page, reader->column, reader->row)->code == LETTER_TAIL)
        reader->column--;
}

/* Gives a character to the one before it, if that is where it belongs. */
static bool combine(struct reader *reader, uint32_t code)
{
    struct page_cell *cell = reader->latest;
    bool is_emoji = cell && text_code_width(cell->code) == 2;
    bool is_tone = code >= FIRST_SKIN_TONE && code <= LAST_SKIN_TONE;
    if (text_code_width(code) > 0 && !(is_emoji && (is_tone || (reader->is_joining && code > '~'))))
        return false;
    reader->is_joining = code == JOINER;
    if (cell)
        text_add_mark(cell->marks, code);
    return true;
}

static void put(struct reader *reader, uint32_t code)
{
    int width = text_code_width(code);
    if (reader->width < FAR && reader->column + width > reader->width)
        feed(reader, 0, 1);
    int column = reader->column;
    reader->column = min_int(column + width, FAR);
    reader->latest = NULL;
    reader->is_joining = false;
    if (column + width > reader->page.columns || reader->row >= reader->page.rows)
        return;

    struct page_cell *cell = page_cell(&reader->page, column, reader->row);
    if (column < reader->overstrikes_until && cell->code != ' ' && (code == ' ' || code == '_'))
        return;
    bool is_shown = code != KITTY_PLACEHOLDER && !(reader->style.flags & LETTER_HIDDEN);
    cell[width - 1] = (struct page_cell){is_shown ? LETTER_TAIL : ' ', reader->style};
    cell[0] = (struct page_cell){is_shown ? code : ' ', reader->style};
    reader->latest = is_shown ? cell : NULL;
}

/* Returns what is left of the text. */
static const char *read_next(struct reader *reader, const char *text)
{
    if (*text == '\033') {
        size_t length = text_escape_length(text);
        follow_escape(reader, text, length);
        return text + length;
    }
    if ((unsigned char)*text >= ' ') {
        uint32_t code = text_next(&text);
        bool is_line = reader->has_lines[reader->set] && code >= '`' && code <= '~';
        if (!combine(reader, code))
            put(reader, is_line ? LINE_DRAWING[code - '`'] : code);
        return text;
    }
    if (*text == '\t')
        reader->column += TAB_STOP - reader->column % TAB_STOP;
    else if (*text == '\b')
        go_back(reader, text[1] != '\b');
    else if (*text == SHIFT_OUT || *text == SHIFT_IN)
        reader->set = *text == SHIFT_OUT;
    return text + 1;
}

/* Half of a wide character, whose other half was written over, is a blank. */
static void blank_halves(const struct text_page *page, int row)
{
    struct page_cell *cells = page_cell(page, 0, row);
    for (int column = 0; column < page->columns; column++) {
        bool is_wide = text_code_width(cells[column].code) == 2;
        if (is_wide && column + 1 < page->columns && cells[column + 1].code == LETTER_TAIL)
            column++;
        else if (is_wide || cells[column].code == LETTER_TAIL)
            cells[column] = (struct page_cell){' ', cells[column].style};
    }
}

struct text_page page_lay_out(const char *text, int columns, int rows)
{
    struct text_page page = {columns, rows,
                             memory_new((size_t)columns * (size_t)rows, sizeof *page.cells)};
    struct reader reader = {page, SGR_PLAIN, .width = FAR, .bottom = FAR};
    erase(&reader, (struct rect){0, 0, columns, rows});
    char *copy = memory_copy_text(text);
    for (char *line = copy; *line && reader.row < rows;) {
        char *end = line + strcspn(line, "\r\n");
        char *next_line = end + (*end != '\0') + text_starts_with(end, "\r\n");
        *end = '\0';
        for (const char *rest = line; *rest && reader.erased_cells < MAX_ERASED_CELLS;)
            rest = read_next(&reader, rest);
        move_to(&reader, 0, reader.row + 1);
        reader.latest = NULL;
        line = next_line;
    }
    free(copy);
    for (int row = 0; row < rows; row++)
        blank_halves(&page, row);
    return page;
}

void page_free(struct text_page *page)
{
    free(page->cells);
    *page = (struct text_page){0};
}

static uint32_t ascii_for(uint32_t code)
{
    if (code == u'─' || code == u'━' || code == u'═')
        return '-';
    if (code == u'│' || code == u'┃' || code == u'║')
        return '|';
    if (code >= u'─' && code < UPPER_HALF_BLOCK)
        return '+';
    return code == LETTER_TAIL || code > '~' ? '?' : code;
}

void page_make_ascii(struct text_page *page)
{
    for (int i = 0; i < page->columns * page->rows; i++)
        page->cells[i] = (struct page_cell){ascii_for(page->cells[i].code), page->cells[i].style};
}
