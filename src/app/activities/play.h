/* The activity of playing one game, with its pause, its help, its scores and its save. */
#pragma once

#include "activity.h"
#include "match.h"

struct play_wishes {
    bool by_bot;       /* from the start, and for ever */
    bool may_continue; /* offer the unfinished game, if there is one */
};

/* NULL if the game refuses its options. Leaving it is REQUEST_QUIT. */
struct activity *play_start(struct host *host, const struct game *game, struct play_wishes wishes,
                            struct error *error);
