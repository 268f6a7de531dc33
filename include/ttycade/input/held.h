/* Which way the player is steering.
 *
 * That is exact on a terminal that reports releases. Most report only a press, then nothing for a
 * while, then auto-repeats, which any other key ends for good. There a hold is inferred:
 *
 *   - a press steers at full speed for a moment, and then creeps until its first repeat is due, a
 *     delay that is learnt. So a tap goes a short way, and a hold never stands still;
 *   - repeats steer at full speed, which ends soon after they do;
 *   - if another key cuts them off, steering coasts on for a moment, and then creeps to a stop;
 *   - the opposite key reverses at once, and the stop key stops. */
#pragma once

#include "ttycade/core/action.h"
#include "ttycade/core/event.h"

enum { HELD_MAX_KEYS = 8 };

/* A plain value. Its fields are private. */
struct held {
    bool stepwise;

    /* With releases: the steering keys that are down, oldest first. */
    int down_count;
    struct held_key {
        uint32_t code;
        int direction;
    } down[HELD_MAX_KEYS];

    /* Steering that no key is known to be down for: inferred, or the end of a very short tap. */
    int direction;
    int64_t fast_until_us, until_us; /* it creeps from the first time to the second */

    /* The latest steering key, and the run of repeats that it is part of. */
    uint32_t code;
    int64_t arrived_us;
    bool noticed;     /* held_steering() has been asked since */
    int repeats;      /* 0 for a press */
    int64_t pause_us; /* before the run; 0 if that cannot have been the keyboard's delay */

    /* The keyboard's settings, as far as they are known. */
    int64_t delay_us, last_measured_delay_us; /* 0 if not */
    int64_t interval_us;
};

/* `stepwise`: without releases, each press is one short step rather than an inferred hold. */
void held_init(struct held *held, bool stepwise);

/* Takes every key event. Any kind but CONTROL_LEFT, RIGHT and STOP means "another key". */
void held_key(struct held *held, const struct event *event, enum control_kind kind, int64_t now_us);

/* A percentage of full speed, negative for left. Ask once a tick: a tap between two ticks counts
 * for one. */
int held_steering(struct held *held, int64_t now_us);

/* The keyboard's delay before it repeats, to keep for another run; 0 if it is not known. */
int64_t held_delay_us(const struct held *held);

/* Starts from a delay that was kept. One that no keyboard has is ignored. */
void held_set_delay(struct held *held, int64_t delay_us);

/* For when keys may have gone up unseen. Keeps what has been learnt about the keyboard. */
void held_release_all(struct held *held);
