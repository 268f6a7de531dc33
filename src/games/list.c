/* The games, in the launcher's order. */
#include "ttycade/games/game.h"

#include "ttycade/core/memory.h"

extern const struct game SEABATTLE, RAIN, BLOCKS;

const struct game *const GAMES[] = {&SEABATTLE, &RAIN, &BLOCKS, NULL};

_Static_assert(COUNT_OF(GAMES) - 1 <= MAX_GAMES, "the launcher has a digit for each game");
