/* The activity of bots playing in the whole window: the screensaver, and attract mode. */
#pragma once

#include "activity.h"

/* Shows one game for ever, or if that is NULL each in turn. While the window is too small for a
 * game, the next that fits stands in, so every game's art is needed. It passes on every event. */
struct activity *saver_start(const struct settings *settings, const struct game *game);

/* The text that it shows behind a game, or NULL. `game` may be NULL. */
const char *saver_backdrop(const struct settings *settings, const struct game *game);

/* As game_find(), but it knows the saver's own scenes too. */
const struct game *saver_find(const char *name, struct error *error);
