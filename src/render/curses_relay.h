/* Turns what curses writes for ttycade.terminfo into bytes for a terminal in the xterm line. */
#pragma once

#include "color_sorter.h"

/* A zeroed struct can be freed. */
struct curses_relay {
    struct color_sorter *sorter;
    int columns;

    /* Where curses believes that it is writing, and in what. */
    int column, row;
    struct cell cell;
};

struct curses_relay curses_relay_new(int columns, int rows, enum depth depth);
void curses_relay_free(struct curses_relay *relay);

/* Curses gets past a few unchanged cells by writing them again, which would cost their colours. So
 * only those that the grid has changed are sent, unless it is repainting. */
void curses_relay_send(struct curses_relay *relay, const char *written, const struct grid *grid,
                       bool is_repainting, struct buffer *out);
