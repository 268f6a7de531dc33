/* Follows curses' cursor and pen, and hands each cell that it writes to the sorter. */
#include "curses_relay.h"

#include "page_writer.h"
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

/* Curses knows nothing of a page's palette and rarer attributes, and holds only a few marks. */
static void add_cell(struct curses_relay *relay, const struct grid *grid)
{
    const struct cell *wanted = &grid->cells[relay->row * grid->columns + relay->column];
    struct cell cell = relay->cell;
    if (grid->canvas->page) {
        cell.flags |= wanted->flags;
        cell = page_restyled(cell, page_cell(grid->canvas->page, relay->column, relay->row),
                             grid->depth);
    }
    const char *marks =
        wanted->marks || wanted->flags & LETTER_OF_PAGE ? grid_marks(grid, wanted) : NULL;
    color_sorter_add(relay->sorter, relay->column, relay->row, cell, marks);
}

void curses_relay_send(struct curses_relay *relay, const char *written, const struct grid *grid,
                       bool is_repainting, struct buffer *out)
{
    while (*written) {
        if (*written == '\033') {
            written = follow_sequence(relay, written + 1, out);
            continue;
        }
        relay->cell.code = text_next(&written);
        int width = text_code_width(relay->cell.code);
        if (width > 0 && (is_repainting || cell_set_has(&grid->changed, relay->column, relay->row)))
            add_cell(relay, grid);
        relay->column = min_int(relay->column + width, relay->columns - 1);
    }
    color_sorter_send(relay->sorter, out);
}
