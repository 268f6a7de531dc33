/* The dialog that lists an activity's keys. Any key closes it. */
#pragma once

#include "activity.h"

/* `keys` must outlive it. If it `passes_keys`, the key that closes it acts as well. */
struct activity *help_start(const char *title, const struct keys *keys, bool passes_keys);
