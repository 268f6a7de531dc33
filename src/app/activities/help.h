/* The dialog that lists an activity's rules and keys. Any key closes it. */
#pragma once

#include "activity.h"
#include "ttycade/games/game.h"

/* Unless `rules` is NULL, their text and legend come first. The title and the keys must outlive it.
 * If it `passes_keys`, the key that closes it acts as well. */
struct activity *help_start(const char *title, const struct game_rules *rules,
                            const struct keys *keys, bool passes_keys);
