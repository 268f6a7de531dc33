/* Where things go in a window: the board, and the sidebar beside it. */
#pragma once

#include "tiles.h"

struct board_layout {
    struct tile tile;
    struct rect dots;    /* the boxes in view */
    struct rect boxes;   /* the boxes in view, in columns and rows of the board */
    struct rect frame;   /* in cells: those that `dots` touches, and one more all round */
    struct rect sidebar; /* in cells; empty in a small window */
};

/* Shows as many boxes as possible, then makes them as large as possible. A board that does not fit
 * is scrolled from `*scroll`, its bottom left box in view, just enough to show the cursor. */
struct board_layout board_layout_new(const struct game_window *window, const struct board *board,
                                     struct spot cursor, struct spot *scroll);

/* The dots of a box, whether or not it is in view. */
struct rect board_layout_box(const struct board_layout *layout, struct spot spot);

/* The box under the middle of a cell, whether or not it is in view or on the board. */
struct spot board_layout_spot(const struct board_layout *layout, const struct stage *stage,
                              int column, int row);
