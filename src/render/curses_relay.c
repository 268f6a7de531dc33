/* Follows curses' cursor and pen, and hands each cell that it writes to the sorter. */
#include "curses_relay.h"

#include "terminfo.h"

struct curses_relay curses_relay_new(int columns, int rows, enum depth depth)
{
    return (struct curses_relay){color_sorter_new(columns, rows, depth), columns,
                                 .cell = {0, PEN_DEFAULT, PEN_DEFAULT}};
}

void curses_relay_free(struct curses_relay *relay)
{
    color_sorter_free(relay->sorter);
}

/* Reads one of the sequences in ttycade.terminfo, from after its ESC, and returns its end. */
static const char *follow_sequence(struct curses_relay *relay, const char *bytes,
                                   struct buffer *out)
{
    int before = 0;
    int number = 0;
    for (; (*bytes >= '0' && *bytes <= '9') || *bytes == ';'; bytes++) {
        before = *bytes == ';' ? number : before;
        number = *bytes == ';' ? 0 : number * 10 + *bytes - '0';
    }
    switch (*bytes) {
    case 'J':
        color_sorter_clear_screen(relay->sorter, out);
        relay->row = relay->column = 0;
        break;
    case 'H':
        relay->row = before;
        relay->column = number;
        break;
    case 'P':
        relay->cell.ink = relay->cell.paper = PEN_DEFAULT;
        if (number > 0)
            extended_pair_content(number, &relay->cell.ink, &relay->cell.paper);
        break;
    case 'N':
        relay->cell = (struct cell){0, PEN_DEFAULT, PEN_DEFAULT};
        break;
    default:
        relay->cell.flags |= *bytes == 'B'   ? LETTER_BOLD
                             : *bytes == 'R' ? LETTER_REVERSE
                                             : LETTER_UNDERLINE;
    }
    return bytes + 1;
}

void curses_relay_send(struct curses_relay *relay, const char *written,
                       const struct cell_set *changed, struct buffer *out)
{
    while (*written) {
        if (*written == '\033') {
            written = follow_sequence(relay, written + 1, out);
            continue;
        }
        relay->cell.code = text_next(&written);
        if (!changed || cell_set_has(changed, relay->column, relay->row))
            color_sorter_add(relay->sorter, relay->column, relay->row, relay->cell);
        relay->column =
            min_int(relay->column + text_code_width(relay->cell.code), relay->columns - 1);
    }
    color_sorter_send(relay->sorter, out);
}
