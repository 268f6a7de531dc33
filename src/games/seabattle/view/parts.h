/* The view of sea battle, in parts from back to front. A `clock` counts ticks. */
#pragma once

#include "ttycade/games/game.h"
#include "viewport.h"

enum { MOON_X = 640, MOON_Y = 58 };
enum { FOAM = 0xd7ffff, SURF = 0x5fafd7, MOONLIGHT = 0xffffd7 };

/* The static layers: what is above the waterline, and what is below. */
void sea_draw_sky(const struct viewport *viewport);
void sea_draw_underwater(const struct viewport *viewport, const struct battle *battle);

/* The top of the sea floor under a dot, as it is drawn. */
int sea_floor_under(const struct viewport *viewport, const struct battle *battle, int x);

/* What moves only for atmosphere. */
void sea_draw_ambience(const struct viewport *viewport, const struct battle *battle, int clock);

/* Vessels, their weapons and their explosions. */
void sea_draw_combat(const struct viewport *viewport, const struct battle *battle, int clock);

/* The score, the spare ships, the title and the messages. */
void sea_draw_hud(const struct viewport *viewport, const struct battle *battle,
                  const struct game_window *window);
