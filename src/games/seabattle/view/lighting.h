/* The colours of a place's scenery under one sky, chosen for each kind of stage. */
#pragma once

#include "../battle.h"
#include "ttycade/core/stage.h"

enum { LIGHTING_STOPS = 5 };

struct tint {
    rgb color;
    int percent;
};

/* The colours that shapes are drawn in. Each group goes from dark to light. */
enum paint {
    LAND_SHADOW,
    LAND_FACE,
    LAND_LIT,
    LAND_PEAK,
    SUNKEN_SHADOW,
    SUNKEN_FACE,
    SUNKEN_LIT,
    VAPOR_SHADOW, /* smoke or aurora */
    VAPOR_FACE,
    VAPOR_LIT,
    LAVA_CRUST,
    LAVA_CORE,
    PAINT_KINDS,
};

/* The water always stays dark enough for weapons to stand out. All that can be behind the ship is
 * either dark, or else light with the ship tinted dark. */
struct lighting {
    rgb air[LIGHTING_STOPS], water[LIGHTING_STOPS], ground[LIGHTING_STOPS]; /* from the top down */
    rgb far_sea, swell, far_ridge, near_ridge, surf;
    rgb light;                                 /* of the sun or moon, and its glints */
    struct tint cloud, land, ship, lighthouse; /* the sprites are drawn for the night */
    struct tint ornaments;                     /* what lies on the floor */
    rgb paints[PAINT_KINDS];

    /* lighting_of() fills in the rest. */
    const struct scenery *scenery;
    enum sky sky;
    int light_x, light_y;
};

/* One sky of one place. */
struct sky_colors {
    int light_x, light_y; /* of the sun or moon, in units of the field; y is 0 if it is hidden */
    rgb behind_letters;   /* the sky's one colour, on an ASCII stage with few */
    struct lighting true_color;
    struct lighting xterm; /* all are among xterm's 256, and fall well among the basic 8 */
};

struct lighting lighting_of(const struct scenery *scenery, enum sky sky, const struct stage *stage);

/* At the coast, part of the way from one sky to another. With few colours it is the nearer. */
struct lighting lighting_between(enum sky from, enum sky to, int percent,
                                 const struct stage *stage);
