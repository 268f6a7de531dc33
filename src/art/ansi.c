/* Reading a picture back from the escapes and blocks that would paint it on a terminal. */
#include "ansi.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/sgr.h"
#include "ttycade/core/text.h"

enum { BYTE_ORDER_MARK = 0xfeff };
enum { DEFAULT_INK = 0xa8a8a8 };

struct ansi_cell {
    int column, row;
    rgb upper, lower;
};

struct reader {
    struct sgr pen;
    struct ansi_cell *cells; /* those that are not blank */
    size_t count, capacity;
    int columns, rows;
};

static bool is_block(uint32_t code)
{
    return code == UPPER_HALF_BLOCK || code == LOWER_HALF_BLOCK || code == FULL_BLOCK;
}

static void paint(struct reader *reader, int column, int row, uint32_t code)
{
    struct sgr pen = reader->pen;
    rgb ink = pen.ink == RGB_NONE ? DEFAULT_INK : sgr_rgb(pen.ink);
    rgb paper = sgr_rgb(pen.paper);
    rgb front = pen.flags & LETTER_REVERSE ? paper : ink;
    rgb back = pen.flags & LETTER_REVERSE ? ink : paper;
    struct ansi_cell cell = {column, row,
                             code == FULL_BLOCK || code == UPPER_HALF_BLOCK ? front : back,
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
            sgr_apply(&reader->pen, start, (size_t)(line - start));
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
        const struct ansi_cell *pair = &reader->cells[i];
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
        struct ansi_cell cell = reader->cells[i];
        image.colors[2 * cell.row / scale * image.width + cell.column / scale] = cell.upper;
        image.colors[(2 * cell.row + 1) / scale * image.width + cell.column / scale] = cell.lower;
    }
    return image;
}

bool ansi_parse(char *text, const char *path, struct image *image, struct error *error)
{
    struct reader reader = {SGR_PLAIN};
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
