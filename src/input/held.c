/* Tracking held keys, and inferring them from auto-repeat where releases are not reported. */
#include "ttycade/input/held.h"

#include "keyboard.h"
#include "ttycade/core/clock.h"

/* X's defaults, the slowest in common use: too long a guess creeps on, too short stalls. */
#define ASSUMED_DELAY_US (660 * MILLISECOND)
#define ASSUMED_INTERVAL_US (40 * MILLISECOND)

/* Keyboards repeat faster than this, and fingers tap slower. */
#define REPEAT_GAP_US (120 * MILLISECOND)

/* Keys closer together than this were queued on the way, and say nothing about the keyboard. */
#define BURST_GAP_US (8 * MILLISECOND)

/* How far a link commonly moves a key from when it was due. */
#define JITTER_US (30 * MILLISECOND)

#define STEP_US (100 * MILLISECOND)

/* The benchmark's simulated player judges these. One press must clear a torpedo. Further presses
 * are shorter, so that tapping can stop near a place. */
#define PRESS_FAST_US (280 * MILLISECOND)
#define RETAP_FAST_US (170 * MILLISECOND)
#define COAST_FAST_US (200 * MILLISECOND)
#define COAST_US (580 * MILLISECOND)
#define CREEP_PERCENT 10

/* Two quick keys may be a double tap; one more makes it auto-repeat. */
enum { CONVINCING_REPEATS = 2 };

void held_init(struct held *held, bool stepwise)
{
    *held = (struct held){
        .stepwise = stepwise,
        .interval_us = ASSUMED_INTERVAL_US,
    };
}

void held_release_all(struct held *held)
{
    held->down_count = 0;
    held->direction = 0;
    held->code = 0;
}

int64_t held_delay_us(const struct held *held)
{
    return held->delay_us;
}

void held_set_delay(struct held *held, int64_t delay_us)
{
    if (delay_us > REPEAT_GAP_US && delay_us <= KEYBOARD_LONGEST_DELAY_US)
        held->delay_us = delay_us;
}

static void steer(struct held *held, int direction, int64_t fast_until_us, int64_t until_us)
{
    held->direction = direction;
    held->fast_until_us = fast_until_us;
    held->until_us = until_us;
}

static void step(struct held *held, int direction, int64_t now_us)
{
    steer(held, direction, now_us + STEP_US, now_us + STEP_US);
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
        step(held, held->down[held->down_count - 1].direction, now_us);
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
        bool may_be_delay = held->repeats == 0 && gap_us <= KEYBOARD_LONGEST_DELAY_US;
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

static void infer(struct held *held, uint32_t code, int direction, int64_t now_us)
{
    int64_t gap_us = code == held->code ? now_us - held->arrived_us : NEVER;
    int64_t overdue_us = earlier(held->interval_us + JITTER_US, REPEAT_GAP_US);
    bool is_under_way = direction == held->direction && now_us < held->until_us;
    follow_rhythm(held, gap_us);
    int64_t wait_us =
        held->delay_us ? held->delay_us + JITTER_US : ASSUMED_DELAY_US + 2 * JITTER_US;
    if (gap_us <= overdue_us)
        steer(held, direction, now_us + overdue_us, now_us + REPEAT_GAP_US);
    else
        steer(held, direction, now_us + (is_under_way ? RETAP_FAST_US : PRESS_FAST_US),
              now_us + wait_us);
}

/* Another key has ended the repeats, so there is no telling when the steering key goes up. Only a
 * hold that was seen to be repeating earns more time at full speed. */
static void coast(struct held *held, int64_t now_us)
{
    if (now_us >= held->until_us)
        return;
    if (held->repeats > 0 && now_us < held->fast_until_us)
        held->fast_until_us = now_us + COAST_FAST_US;
    held->until_us = now_us + COAST_US;
    held->repeats = 0;
    held->code = 0;
}

static void take_steering(struct held *held, const struct event *event, int direction,
                          int64_t now_us)
{
    if (event->phase != PHASE_TYPED)
        press(held, event->key.code, direction);
    else if (held->stepwise)
        step(held, direction, now_us);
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
    else if (event->phase == PHASE_TYPED && !held->stepwise)
        coast(held, now_us);
}

int held_steering(struct held *held, int64_t now_us)
{
    int percent = now_us >= held->until_us ? 0 : now_us < held->fast_until_us ? 100 : CREEP_PERCENT;
    int inferred = held->direction * percent;
    if (!held->noticed)
        held->direction = 0;
    held->noticed = true;
    return held->down_count > 0 ? held->down[held->down_count - 1].direction * 100 : inferred;
}
