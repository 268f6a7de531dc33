/* The view of sea battle, in parts from back to front. A `clock` counts ticks. */
#pragma once

#include "chart.h"
#include "ttycade/games/game.h"

enum { MOON_X = 640, MOON_Y = 58 };
enum { FOAM = 0xd7ffff, SURF = 0x5fafd7, MOONLIGHT = 0xffffd7 };

/* The static layers: what is above the waterline, and what is below. */
void sea_draw_sky(const struct chart *chart);
void sea_draw_depths(const struct chart *chart, const struct battle *battle);

/* The top of the sea floor under a dot, as it is drawn. */
int sea_floor_under(const struct chart *chart, const struct battle *battle, int x);

/* What moves only for atmosphere. */
void sea_draw_ambience(const struct chart *chart, const struct battle *battle, int clock);

/* Vessels, their weapons and their explosions. */
void sea_draw_combat(const struct chart *chart, const struct battle *battle, int clock);

/* The score, the spare ships, the title and the messages. */
void sea_draw_hud(const struct chart *chart, const struct battle *battle,
                  const struct game_window *window);
