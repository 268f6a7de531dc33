/* The activity of bots playing in the whole window: the screensaver, and attract mode. */
#pragma once

#include "activity.h"

/* Shows one game for ever, or if that is NULL each in turn. While the window is too small for a
 * game, the next that fits stands in, so every game's art is needed. It ignores all events.
 * NULL if a game refuses its options. */
struct activity *saver_start(struct host *host, const struct game *game, struct error *error);
