/* The dialog over a game that is standing still, where its look, sound and steering are changed. */
#pragma once

#include "../activities/activity.h"

/* Only the pause key ends a pause that the player asked for. Any key ends one that `is_forced`, by
 * a stall or a loss of focus, and acts as well. `keys` are the game's. */
struct activity *pause_start(const struct game *game, const struct keys *keys, bool is_forced);
