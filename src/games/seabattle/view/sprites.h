/* Choosing the drawing of a sprite that suits the stage, and putting it there. */
#pragma once

#include "viewport.h"

/* A sprite, and how large it may be. */
struct sea_sprite {
    const char *name; /* with "-sextant" added, it names any drawings for sextants */
    int room;         /* the widest that a drawing may be, in units of the field */
    int headroom;     /* the tallest; 0 for any height */
    rgb highlight;    /* for a threat, the background of its characters in ASCII; otherwise 0 */
};

/* One frame of a sprite, and where it goes. */
struct figure {
    struct sea_sprite sprite;
    int frame;
    bool leftwards;
    int x, y;      /* of its middle, in dots */
    bool standing; /* `y` is just under its foot instead */

    /* What keeps to the edges of cells looks the same wherever it is, and changes fewer. */
    bool snaps_to_rows, snaps_to_columns;
    struct tint tint;
    int floor_y; /* in LAYER_SPRITES, it is cut off from this row of dots down; or 0 */
};

const struct drawing *sea_sprite_drawing(const struct viewport *viewport, struct sea_sprite sprite);

/* Returns the dots that the figure covers. What moves is cut off at the field's sides. */
struct rect figure_put(const struct viewport *viewport, enum layer layer, struct figure figure);
