/* Drawing charges, torpedoes, mines, pickups and the marks of the boss's next attack. */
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

/* `clock` counts ticks. */
void weapons_draw(const struct viewport *viewport, const struct battle *battle, int clock);
