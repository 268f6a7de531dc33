/* What is written over the battle: scores, stores, the title and messages. */
#pragma once

#include "ttycade/games/game.h"
#include "viewport.h"

void hud_draw(const struct viewport *viewport, const struct battle *battle,
              const struct game_window *window);
