/* What only the saver shows. */
#include "ttycade/games/game.h"

const struct game *const SAVER_SCENES[] = {NULL};
