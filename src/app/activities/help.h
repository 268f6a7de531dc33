/* The dialog that lists an activity's rules and keys. Any key closes it. */
#pragma once

#include "activity.h"

/* `rules` are lines to show first, or NULL. All must outlive it. If it `passes_keys`, the key that
 * closes it acts as well. */
struct activity *help_start(const char *title, const char *rules, const struct keys *keys,
                            bool passes_keys);
