/* How a game of blocks has gone, for its end card and for friends. */
#pragma once

#include "puzzle.h"

struct game_outcome blocks_outcome(const struct puzzle *puzzle);
