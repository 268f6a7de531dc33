/* What is written over a game for two: who is who, the countdown and who has won. */
#pragma once

#include "ttycade/games/game.h"
#include "viewport.h"

void versus_hud_draw(const struct viewport *viewport, const struct battle *battle,
                     const struct game_window *window);
