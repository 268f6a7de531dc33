/* The activity of playing one game, with its dialogs, its score and its save. */
#pragma once

#include "../activities/activity.h"

/* `setup` is one that the game accepts. `initials` are those typed in an earlier game, or "". */
struct activity *play_start(const struct environment *environment, const struct game *game,
                            struct game_setup setup, const char *initials);
