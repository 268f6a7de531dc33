/* The colours of the scenery under each sky, chosen for each kind of stage. */
#pragma once

#include "../battle.h"
#include "ttycade/core/stage.h"

enum { LIGHTING_STOPS = 5 };

struct tint {
    rgb color;
    int percent;
};

struct lighting {
    rgb air[LIGHTING_STOPS], water[LIGHTING_STOPS], ground[LIGHTING_STOPS]; /* from the top down */
    rgb far_sea, far_ridge, near_ridge, surf;
    rgb light;                     /* of the sun or moon */
    struct tint cloud, land, ship; /* the sprites are drawn for the night */
    struct tint ornaments;         /* the lighthouse, and what lies on the floor */
    enum sky sky;
    int light_x, light_y; /* where the sun or moon is, in units of the field */
};

struct lighting lighting_of(enum sky sky, const struct stage *stage);

/* Part of the way from one sky to another. With few colours it is whichever is nearer. */
struct lighting lighting_between(enum sky from, enum sky to, int percent,
                                 const struct stage *stage);
