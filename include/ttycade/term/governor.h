/* Decides how much of the picture to give up when the link is short of bandwidth, and when to try
 * for it again. It deals in levels of thrift, from 0 for none; what they mean is the caller's. */
#pragma once

#include "ttycade/term/link.h"

enum { GOVERNOR_MAX_LEVELS = 8 };

/* A zeroed struct is at level 0. */
struct governor {
    int level;

    /* The second being watched. */
    int64_t since_us;
    int64_t frames_before, size_before, busy_before_us;
    int64_t held_since_us, held_us; /* how long frames waited for the link */
    int64_t peak_rate;

    int starved_seconds, easy_seconds;
    int64_t returned_us;
    int64_t demand[GOVERNOR_MAX_LEVELS]; /* bytes a second that each level was seen to need */
    int failures[GOVERNOR_MAX_LEVELS];   /* returns to each that did not last */
};

/* Call whenever a frame is due, saying whether the link held it back. Leaves `level` at most
 * `last_level`. */
void governor_watch(struct governor *governor, const struct link *link, bool is_held, int fps,
                    int last_level, int64_t now_us);

/* Gives up the present level without trying it, until the link shows it has `demand` to spare. */
void governor_skip(struct governor *governor, int64_t demand);
