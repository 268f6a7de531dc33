/* The view of sea battle, in parts from back to front. */
#pragma once

#include "chart.h"
#include "ttycade/games/game.h"

/* The static layers. */
void sea_draw_scenery(const struct chart *chart, const struct battle *battle);

/* Vessels, their weapons and their explosions. */
void sea_draw_combat(const struct chart *chart, const struct battle *battle);

/* The score, the spare ships, the title and the messages. */
void sea_draw_hud(const struct chart *chart, const struct battle *battle,
                  const struct game_window *window);
