/* The activity of playing one game, with its pause, its help, its scores and its save. */
#pragma once

#include "activity.h"
#include "match.h"

/* NULL if the game refuses its options. Leaving it is REQUEST_QUIT. */
struct activity *play_start(struct host *host, const struct game *game, bool by_bot,
                            struct error *error);
