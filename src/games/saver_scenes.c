/* What only the saver shows. */
#include "ttycade/games/game.h"

extern const struct game AQUARIUM;

const struct game *const SAVER_SCENES[] = {&AQUARIUM, NULL};
