/* Spells out colours and cursor moves. printf() would take most of a frame's time. */
#include "cell_writer.h"

#include <stdlib.h>
#include <string.h>

enum { INK = 30, PAPER = 40, EXTENDED = 8, DEFAULT = 9, BRIGHT = 60, BASIC_COLORS = 8 };

static const struct cell_style PLAIN = {PEN_DEFAULT, PEN_DEFAULT};

/* Each of these writes at `end`, and returns the new end. */

static char *add_number(char *end, int number, char after)
{
    int digits = 1;
    for (int rest = number; rest >= 10; rest /= 10)
        digits++;
    for (int i = digits; i-- > 0; number /= 10)
        end[i] = (char)('0' + number % 10);
    end[digits] = after;
    return end + digits + 1;
}

static char *add_color(char *end, int layer, pen color, enum depth depth)
{
    if (color == PEN_DEFAULT)
        return add_number(end, layer + DEFAULT, ';');
    int index = color & 0xff;
    if (color & SGR_NAMED || (depth != DEPTH_24BIT && color < BASIC_COLORS))
        return add_number(end, layer + index / BASIC_COLORS * BRIGHT + index % BASIC_COLORS, ';');
    end = add_number(end, layer + EXTENDED, ';');
    if (color & SGR_INDEXED || depth != DEPTH_24BIT)
        return add_number(stpcpy(end, "5;"), index, ';');
    end = add_number(stpcpy(end, "2;"), rgb_red((rgb)color), ';');
    return add_number(add_number(end, rgb_green((rgb)color), ';'), rgb_blue((rgb)color), ';');
}

static char *add_counted_move(char *end, int count, char letter)
{
    if (count == 0)
        return end;
    end = stpcpy(end, "\033[");
    *end = letter;
    return count == 1 ? end + 1 : add_number(end, count, letter);
}

static char *add_move_across(char *end, int right)
{
    enum { MOST_BACKSPACES = 3 };
    if (right >= 0)
        return add_counted_move(end, right, 'C');
    if (-right > MOST_BACKSPACES)
        return add_counted_move(end, -right, 'D');
    return (char *)memset(end, '\b', (size_t)-right) - right;
}

/* Down is ESC D, since a line feed may gain a carriage return on the way. */
static char *add_move(char *end, const struct cell_writer *writer, int column, int row)
{
    int right = column - writer->column;
    int down = row - writer->row;
    if (writer->knows_cursor && (right == 0 || abs(down) <= 1)) {
        end = down == 1 ? stpcpy(end, "\033D")
                        : add_counted_move(end, abs(down), down < 0 ? 'A' : 'B');
        return add_move_across(end, right);
    }
    return add_number(add_number(stpcpy(end, "\033["), row + 1, ';'), column + 1, 'H');
}

void cell_writer_clear_screen(struct cell_writer *writer, struct buffer *out)
{
    buffer_add_text(out, "\033[m\033[H\033[2J");
    writer->style = PLAIN;
    writer->knows_cursor = false;
}

void cell_writer_set_style(struct cell_writer *writer, struct cell_style style, struct buffer *out)
{
    char sequence[80];
    char *end = stpcpy(sequence, "\033[");
    if (writer->style.flags & ~style.flags) {
        end = stpcpy(end, "0;");
        writer->style = PLAIN;
    }
    uint32_t new_flags = style.flags & ~writer->style.flags;
    for (const struct sgr_attribute *each = SGR_ATTRIBUTES; new_flags && each->flag; each++)
        if (new_flags & each->flag)
            end = add_number(end, each->on, ';');
    if (style.paper != writer->style.paper)
        end = add_color(end, PAPER, style.paper, writer->depth);
    if (style.ink != writer->style.ink)
        end = add_color(end, INK, style.ink, writer->depth);
    writer->style = style;
    if (end > sequence + 2) {
        end[-1] = 'm';
        buffer_add(out, sequence, (size_t)(end - sequence));
    }
}

void cell_writer_put(struct cell_writer *writer, int column, int row, uint32_t code,
                     const char *marks, struct buffer *out)
{
    char bytes[96];
    char *end = add_move(bytes, writer, column, row);
    writer->column = column + text_code_width(code);
    writer->row = row;

    /* Terminals differ on the widths of emoji sequences and of characters newer than our locale,
     * and on where the last column leaves the cursor. Some scroll at the corner. */
    bool is_unsure = marks && (*marks || !text_locale_knows(code));
    writer->knows_cursor = writer->column < writer->columns && !is_unsure;
    bool must_not_wrap = !writer->knows_cursor && row == writer->rows - 1;
    if (must_not_wrap)
        end = stpcpy(end, "\033[?7l");
    end += text_encode(code, end);
    if (is_unsure)
        end = stpcpy(end, marks);
    if (must_not_wrap)
        end = stpcpy(end, "\033[?7h");
    buffer_add(out, bytes, (size_t)(end - bytes));
}
