/* How a game for one has gone, in words. */
#pragma once

#include "ruleset.h"

struct game_outcome battle_outcome(const struct battle *battle);
