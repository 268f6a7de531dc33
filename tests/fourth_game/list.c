/* src/games/list.c, with one more game. */
#include "ttycade/games/game.h"

extern const struct game SEABATTLE, RAIN, BLOCKS, TAPPER;

const struct game *const GAMES[] = {&SEABATTLE, &RAIN, &BLOCKS, &TAPPER, NULL};
