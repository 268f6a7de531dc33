/* What the rain's two styles share: their tick, and what they can be told. */
#pragma once

#include "ttycade/core/action.h"

enum { RAIN_TICK_MS = 30, RAIN_LINE_ROW = 10000, RAIN_LAST_SPECIES = (1 << 30) - 1 };

enum rain_verb {
    /* Any of the first four answers the gummi. */
    RAIN_START,
    RAIN_AGAIN,
    RAIN_CLICK,   /* on the gummi */
    RAIN_DECLINE, /* any key that does nothing else */
    RAIN_GRID,    /* x columns and y rows of slots */

    /* For a downpour. */
    RAIN_WINDOW, /* x columns and y rows of cells, with no text in them yet */
    RAIN_BODY,   /* a creature is x 256ths of a column wide, and y 256ths of a row high */
    RAIN_LINE,   /* y cells of text begin at x, which is row * RAIN_LINE_ROW + column */
    RAIN_DROP,   /* a creature, at column x and row y */
};
