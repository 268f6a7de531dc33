/* Where things go in a window: the well that holds the boxes, and the sidebar beside it. */
#pragma once

#include "tiles.h"

struct well {
    struct tile tile;
    struct rect dots;    /* the boxes in view */
    struct rect boxes;   /* the same, in columns and rows of the board */
    struct rect frame;   /* in cells: those that `dots` touches, and one more all round */
    struct rect sidebar; /* in cells; empty in a small window */
};

/* Shows as many boxes as possible, then makes them as large as possible. A board that does not fit
 * is scrolled from `*scroll`, its bottom left box in view, just enough to show the cursor. */
struct well well_arrange(const struct game_window *window, const struct board *board,
                         struct spot cursor, struct spot *scroll);

/* The dots of a box, whether or not it is in view. */
struct rect well_box(const struct well *well, struct spot spot);

/* The box under the middle of a cell, whether or not it is in view or on the board. */
struct spot well_spot(const struct well *well, const struct stage *stage, int column, int row);
