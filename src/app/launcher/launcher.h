/* The activity that `ttycade` opens with: a menu of the games, and whichever is started from it. */
#pragma once

#include "../activities/activity.h"

/* It needs every sheet of art. NULL if a game refuses its options. Leaving a game returns to the
 * menu, and leaving the menu is REQUEST_QUIT. */
struct activity *launcher_start(struct host *host, struct error *error);
