/* Reading a picture back from the escapes and blocks that would paint it on a terminal. */
#include "ansi.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { BYTE_ORDER_MARK = 0xfeff };
enum { DEFAULT_INK = 0xa8a8a8, MAX_PARAMETERS = 32 };

struct pen {
    rgb ink, paper; /* RGB_NONE for the terminal's own */
    bool reverse;
};

struct cell {
    int column, row;
    rgb upper, lower;
};

struct reader {
    struct pen pen;
    struct cell *cells; /* those that are not blank */
    size_t count, capacity;
    int columns, rows;
};

/* A colour of xterm's 256. */
static rgb indexed_color(int index)
{
    static const rgb BASIC[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    return index < XTERM_CUBE_START ? BASIC[index] : rgb_of_xterm(index);
}

/* Applies the attribute that `codes` starts with. Returns how many numbers it took. */
static int apply_attribute(struct pen *pen, const int *codes)
{
    int code = codes[0];
    int tens = code / 10;
    rgb *color = tens == 3 || tens == 9 ? &pen->ink : tens == 4 || tens == 10 ? &pen->paper : NULL;
    if (code == 0) {
        *pen = (struct pen){RGB_NONE, RGB_NONE};
    } else if (code == 7 || code == 27) {
        pen->reverse = code == 7;
    } else if (color && code % 10 < 8) {
        *color = indexed_color(code % 10 + (tens >= 9 ? 8 : 0));
    } else if (color && code % 10 == 9) {
        *color = RGB_NONE;
    } else if (color && codes[1] == 5) {
        *color = indexed_color(codes[2]);
        return 3;
    } else if (color && codes[1] == 2) {
        *color = rgb_of(codes[2], codes[3], codes[4]);
        return 5;
    }
    return 1;
}

/* Escapes that do not set colours are dropped. */
static void apply_escape(struct pen *pen, const char *escape, size_t length)
{
    if (length < 3 || escape[1] != '[' || escape[length - 1] != 'm')
        return;
    int codes[MAX_PARAMETERS + 4] = {0}; /* an attribute that is cut short reads zeros */
    int last = 0;
    for (const char *next = escape + 2; *next != 'm' && last < MAX_PARAMETERS - 1; next++) {
        if (*next >= '0' && *next <= '9')
            codes[last] = min_int(codes[last] * 10 + *next - '0', 255);
        else if (*next == ';' || (*next == ':' && next[1] != ':')) /* 38:2::r:g:b has a gap */
            last++;
    }
    for (int i = 0; i <= last;)
        i += apply_attribute(pen, &codes[i]);
}

static bool is_block(uint32_t code)
{
    return code == UPPER_HALF_BLOCK || code == LOWER_HALF_BLOCK || code == FULL_BLOCK;
}

static void paint(struct reader *reader, int column, int row, uint32_t code)
{
    struct pen pen = reader->pen;
    rgb ink = pen.ink == RGB_NONE ? DEFAULT_INK : pen.ink;
    rgb front = pen.reverse ? pen.paper : ink;
    rgb back = pen.reverse ? ink : pen.paper;
    struct cell cell = {column, row, code == FULL_BLOCK || code == UPPER_HALF_BLOCK ? front : back,
                        code == FULL_BLOCK || code == LOWER_HALF_BLOCK ? front : back};
    if (cell.upper == RGB_NONE && cell.lower == RGB_NONE)
        return;
    reader->cells =
        memory_reserve(reader->cells, &reader->capacity, reader->count + 1, sizeof cell);
    reader->cells[reader->count++] = cell;
    reader->columns = max_int(reader->columns, column + 1);
    reader->rows = row + 1;
}

/* The C library is slow at this, and nearly all of a sprite's characters are blocks. */
static uint32_t next_character(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    if (bytes[0] != 0xe2 || bytes[1] != 0x96 || (bytes[2] & 0xc0) != 0x80)
        return text_next(text);
    *text += 3;
    return UPPER_HALF_BLOCK + (bytes[2] & 0x3f);
}

static bool read_line(struct reader *reader, const char *line, int row, struct error *error)
{
    for (int column = 0; *line;) {
        const char *start = line;
        if (*line == '\033') {
            line += text_escape_length(line);
            apply_escape(&reader->pen, start, (size_t)(line - start));
            continue;
        }
        uint32_t code = next_character(&line);
        if (column >= ANSI_MAX_COLUMNS || row >= ANSI_MAX_LINES)
            return error_set(error, "too large; the limit is %d columns by %d lines",
                             ANSI_MAX_COLUMNS, ANSI_MAX_LINES);
        if (*start == '\t')
            column += TAB_STOP - column % TAB_STOP;
        else if (code == ' ' || is_block(code))
            paint(reader, column++, row, code);
        else
            return error_set(error, "'%.*s' is not a space, a full block or a half block",
                             (int)(line - start), start);
    }
    return true;
}

/* Whether each pixel was drawn as two whole cells, side by side. */
static bool is_doubled(const struct reader *reader)
{
    for (size_t i = 0; i + 1 < reader->count; i += 2) {
        const struct cell *pair = &reader->cells[i];
        if (pair[0].upper != pair[0].lower || pair[1].upper != pair[0].upper ||
            pair[1].lower != pair[0].upper || pair[1].column != pair[0].column + 1 ||
            pair[1].row != pair[0].row || (pair[0].column - reader->cells[0].column) % 2 != 0)
            return false;
    }
    return reader->count % 2 == 0;
}

static struct image picture_of(const struct reader *reader)
{
    int scale = is_doubled(reader) ? 2 : 1;
    struct image image = image_of_pixels(reader->columns / scale, reader->rows * 2 / scale);
    for (size_t i = 0; i < reader->count; i += (size_t)scale) {
        struct cell cell = reader->cells[i];
        image.colors[2 * cell.row / scale * image.width + cell.column / scale] = cell.upper;
        image.colors[(2 * cell.row + 1) / scale * image.width + cell.column / scale] = cell.lower;
    }
    return image;
}

bool ansi_parse(char *text, const char *path, struct image *image, struct error *error)
{
    struct reader reader = {.pen = {RGB_NONE, RGB_NONE}};
    struct lines lines = lines_of(text);
    bool ok = true;
    for (const char *line; ok && (line = lines_next(&lines));)
        ok = read_line(&reader, line, lines.number - 1, error) ||
             error_at(error, path, lines.number, "%s", error->message);
    if (ok && reader.count == 0)
        ok = error_set(error, "%s: nothing is drawn in it", path);
    if (ok)
        *image = picture_of(&reader);
    free(reader.cells);
    return ok;
}

bool ansi_is_sprite(const char *text)
{
    bool has_escapes = false;
    for (text += strspn(text, " \t\r\n"); *text; text += strspn(text, " \t\r\n")) {
        if (*text == '\033') {
            text += text_escape_length(text);
            has_escapes = true;
            continue;
        }
        uint32_t code = next_character(&text);
        if (code != BYTE_ORDER_MARK)
            return is_block(code);
    }
    return has_escapes; /* it may be all coloured spaces */
}
