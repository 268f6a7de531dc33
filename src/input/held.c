/* Tracking held keys, and inferring them from auto-repeat where releases are not reported. */
#include "ttycade/input/held.h"

#include <stdlib.h>

#include "ttycade/core/clock.h"

/* X's defaults, the slowest in common use: too long a guess overshoots, but too short stalls. */
#define ASSUMED_DELAY_US (660 * MILLISECOND)
#define ASSUMED_INTERVAL_US (40 * MILLISECOND)
#define LONGEST_DELAY_US (1200 * MILLISECOND)

/* Keyboards repeat faster than this, and fingers tap slower. */
#define REPEAT_GAP_US (120 * MILLISECOND)

/* Keys closer together than this were queued on the way, and say nothing about the keyboard. */
#define BURST_GAP_US (8 * MILLISECOND)

/* How far a link commonly moves a key from when it was due. */
#define JITTER_US (30 * MILLISECOND)

#define STEP_US (100 * MILLISECOND)

/* Two quick keys may be a double tap; one more makes it auto-repeat. */
enum { CONVINCING_REPEATS = 2 };

void held_init(struct held *held, bool stepwise)
{
    *held = (struct held){
        .stepwise = stepwise,
        .delay_us = ASSUMED_DELAY_US,
        .interval_us = ASSUMED_INTERVAL_US,
    };
}

void held_release_all(struct held *held)
{
    held->down_count = 0;
    held->direction = 0;
    held->code = 0;
}

void held_end_cruise(struct held *held)
{
    if (held->until_us == NEVER)
        held->direction = 0;
}

static void steer(struct held *held, int direction, int64_t until_us)
{
    held->direction = direction;
    held->until_us = until_us;
}

/* False if the key was not down. */
static bool lift(struct held *held, uint32_t code)
{
    int before = held->down_count;
    held->down_count = 0;
    for (int i = 0; i < before; i++)
        if (held->down[i].code != code)
            held->down[held->down_count++] = held->down[i];
    return held->down_count < before;
}

static void press(struct held *held, uint32_t code, int direction)
{
    if (!lift(held, code) && held->down_count == HELD_MAX_KEYS)
        lift(held, held->down[0].code);
    held->down[held->down_count++] = (struct held_key){code, direction};
    held->direction = 0;
}

static void release(struct held *held, uint32_t code, int64_t now_us)
{
    if (code == held->code && held->down_count > 0 && !held->noticed)
        steer(held, held->down[held->down_count - 1].direction, now_us + STEP_US);
    else if (code == held->code && held->noticed)
        held->direction = 0;
    lift(held, code);
}

/* The longer of the last two measurements stands, so that one freak cannot cause a stall. */
static void learn_delay(struct held *held, int64_t measured_us)
{
    held->delay_us = later(measured_us, held->last_measured_delay_us);
    held->last_measured_delay_us = measured_us;
}

/* Works out from its timing whether a key is a press or a repeat, and learns from it. */
static void follow_rhythm(struct held *held, int64_t gap_us)
{
    if (gap_us > REPEAT_GAP_US) {
        bool may_be_delay = held->repeats == 0 && gap_us <= LONGEST_DELAY_US;
        held->pause_us = may_be_delay ? gap_us : 0;
        held->repeats = 0;
        return;
    }
    if (gap_us < BURST_GAP_US)
        held->pause_us = 0;
    else
        held->interval_us += (gap_us - held->interval_us) / 4;
    if (held->repeats < CONVINCING_REPEATS && ++held->repeats == CONVINCING_REPEATS &&
        held->pause_us)
        learn_delay(held, held->pause_us);
}

/* Steering outlasts the repeats a little, to ride out jitter; but if one is overdue, the next key
 * is taken to come after a release. */
static bool seems_held(const struct held *held, int64_t now_us)
{
    if (held->direction == 0 || now_us >= held->until_us)
        return false;
    return held->until_us == NEVER || held->repeats == 0 ||
           now_us - held->arrived_us <= held->interval_us + JITTER_US;
}

static void infer(struct held *held, uint32_t code, int direction, int64_t now_us)
{
    bool brakes = direction == -held->direction && seems_held(held, now_us);
    follow_rhythm(held, code == held->code ? now_us - held->arrived_us : NEVER);
    bool is_first_repeat = held->pause_us && llabs(held->pause_us - held->delay_us) <= JITTER_US;
    if (brakes)
        held->direction = 0;
    else if (held->repeats > 0 || is_first_repeat)
        steer(held, direction, now_us + REPEAT_GAP_US);
    else
        steer(held, direction, now_us + held->delay_us + 2 * JITTER_US);
}

static void take_steering(struct held *held, const struct event *event, int direction,
                          int64_t now_us)
{
    if (event->phase != PHASE_TYPED)
        press(held, event->key.code, direction);
    else if (held->stepwise)
        steer(held, direction, now_us + STEP_US);
    else
        infer(held, event->key.code, direction, now_us);
    held->code = event->key.code;
    held->arrived_us = now_us;
    held->noticed = event->phase != PHASE_PRESS;
}

void held_key(struct held *held, const struct event *event, enum control_kind kind, int64_t now_us)
{
    if (event->phase == PHASE_RELEASE)
        release(held, event->key.code, now_us);
    else if (kind == CONTROL_LEFT || kind == CONTROL_RIGHT)
        take_steering(held, event, kind == CONTROL_LEFT ? -1 : 1, now_us);
    else if (kind == CONTROL_STOP)
        held_release_all(held);
    else if (event->phase == PHASE_TYPED && !held->stepwise && seems_held(held, now_us))
        held->until_us = NEVER;
}

int held_direction(struct held *held, int64_t now_us)
{
    int direction = now_us < held->until_us ? held->direction : 0;
    if (!held->noticed)
        held->direction = 0;
    held->noticed = true;
    return held->down_count > 0 ? held->down[held->down_count - 1].direction : direction;
}
