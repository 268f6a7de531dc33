/* The activity of playing one game, with its pause, its help, its scores and its save. */
#pragma once

#include "activity.h"
#include "match.h"

struct play_wishes {
    bool by_bot;       /* from the start, and for ever */
    bool may_continue; /* offer the unfinished game, if there is one */
    bool keeps_log;    /* even if neither a save nor --record needs it */
};

/* NULL if the game refuses its options. Leaving it is REQUEST_QUIT. */
struct activity *play_start(struct host *host, const struct game *game, struct play_wishes wishes,
                            struct error *error);

/* These take what play_start() returned. The first hands over to the bot, or takes back. */
void play_set_bot(struct activity *self, bool is_playing);
struct match *play_match(struct activity *self);
