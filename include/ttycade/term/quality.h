/* Decides how much of the picture to give up when the link is short of bandwidth, and when to take
 * it back. It deals in levels, from 0 for the whole picture; what they mean is the caller's.
 *
 * A link that is not full does not show how much more it could carry, and a return that fails
 * costs two repaints. So before a return, frames are padded with bytes that show nothing, to see
 * whether the link keeps up. */
#pragma once

#include "ttycade/term/link.h"

enum { QUALITY_MAX_LEVELS = 8 };

/* A zeroed struct is at level 0. Rates are in bytes a second. */
struct quality {
    /* The caller's to set. */
    int last_level;
    int64_t least_rates[QUALITY_MAX_LEVELS]; /* below these, a level is not even tried */
    bool cannot_pad; /* a multiplexer would drop the padding: wait much longer, and hold no trial */

    int level;
    int64_t trial_rate; /* what the frames should be padded to; mostly 0 */

    /* Private. The second being watched is made up of the times when frames were flowing. */
    struct {
        int64_t length_us, held_us, sent_size;
    } second;
    int64_t watched_us, sent_size, hold_us; /* as at the last call */
    bool was_held;

    int strain;          /* the percentage of recent time for which frames were held */
    int ease;            /* seconds with little strain, counted towards a return */
    int doublings;       /* of the wait for a return, one or more for each that has failed */
    int proofs;          /* seconds for which the trial has carried the whole rate to be proved */
    int64_t returned_us; /* when a level was last taken back; 0 if one was given up since */
    int64_t failed_rates[QUALITY_MAX_LEVELS]; /* the link's, when each level was given up */
};

/* Goes back to level 0, and forgets every failure. */
void quality_reset(struct quality *quality);

/* Gives up, untried, the levels that a link of this rate is plainly too slow for. */
void quality_skip(struct quality *quality, int64_t rate);

/* Gives up this level, which must not be the last, and any more that are too costly. */
void quality_step_down(struct quality *quality, const struct link *link, int64_t now_us);

/* Call whenever a frame is due, which is at most once in `interval_us` unless it is held back. */
void quality_watch(struct quality *quality, const struct link *link, bool is_held,
                   int64_t interval_us, int64_t now_us);
