/* The activity that `ttycade` opens with: a menu of the games, and whichever is started from it. */
#pragma once

#include "../activities/activity.h"

/* It needs every sheet of art, and settings that pass settings_check(). */
struct activity *launcher_start(const struct environment *environment);
