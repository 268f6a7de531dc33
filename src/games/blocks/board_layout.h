/* Where things go in a window: the board, and the sidebar beside it. */
#pragma once

#include "ttycade/games/blocks.h"
#include "ttycade/games/game.h"

enum { WIDEST_BOX = 120 }; /* in dots */

struct board_layout {
    int scale;             /* the stage's */
    struct rect first_box; /* the top left one in view, in real pixels; without those, in dots */
    struct rect boxes;     /* those in view, in columns and rows of the board */
    struct rect dots;      /* the boxes in view, and any room above them */
    struct rect frame;     /* in cells: those that `dots` touches, and one more all round */
    struct rect sidebar;   /* in cells; empty in a small window */
    int sidebar_zoom;      /* of its text */
};

/* Shows as many boxes as possible, then makes them as large as possible. They are whole cells
 * unless the mouse can point between cells. A board that does not fit is scrolled from `*scroll`,
 * its bottom left box in view, just enough to show the cursor. */
struct board_layout board_layout_new(const struct game_window *window, const struct board *board,
                                     struct spot cursor, struct spot *scroll);

/* The dots of a box, whether or not it is in view. */
struct rect board_layout_box(const struct board_layout *layout, struct spot spot);

/* The box under the mouse, whether or not it is in view or on the board. */
struct spot board_layout_spot(const struct board_layout *layout, const struct stage *stage,
                              struct mouse mouse);
