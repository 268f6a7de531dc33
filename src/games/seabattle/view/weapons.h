/* Drawing charges, torpedoes, mines, pickups and the sonar's reach. */
#pragma once

#include "sprites.h"

enum { DANGER_COLOR = 0xd70000, HOMING_COLOR = 0xd700d7, CHARGE_COLOR = 0x5fffff };

extern const struct sea_sprite SPRITE_CHARGE, SPRITE_TORPEDO;

/* By floater_kind; a mine has none. */
extern const struct pickup_look {
    const char *name, *badge;
    rgb color;
} PICKUP_LOOKS[FLOATER_KINDS];

/* For text that warns. */
struct style weapons_danger_style(const struct viewport *viewport);

/* A pickup as it looks in play, over everything else, at the foot of some cells. */
void weapons_draw_crate(const struct viewport *viewport, enum floater_kind kind, struct rect cells);

/* A few dashes down each edge of its reach. */
void weapons_draw_sonar(const struct viewport *viewport, int ship_x);

/* `clock` counts ticks. */
void weapons_draw(const struct viewport *viewport, const struct battle *battle, int clock);
