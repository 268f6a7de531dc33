/* Turns the clock into a match's ticks, for play, replays and previews alike. */
#pragma once

#include "ttycade/core/clock.h"
#include "ttycade/match/match.h"

/* Where a match's actions come from: a player, a bot or a log. */
struct action_source {
    /* False stops the clock: the game is paused or at rest, or the log has run out. */
    bool (*is_ready)(const void *self);

    /* Takes the match through the tick that is due at `at_us`. */
    void (*step)(void *self, int64_t at_us);
};

struct ticker {
    int64_t next_us; /* NEVER while the clock is stopped; it then resumes with no catching up */
    int speed_percent;
};

#define TICKER_STOPPED ((struct ticker){NEVER, 100})

/* Plays every tick that is due, and returns the sounds that they raised. */
unsigned ticker_run(struct ticker *ticker, const struct match *match,
                    const struct action_source *source, void *self, int64_t now_us);
