/* Scheduling spans of time, and easing values across them. */
#include "ttycade/core/timeline.h"

#include <stddef.h>

#include "ttycade/core/memory.h"

enum { HURRIED_SPEED = 4 };

/* Progress is in fixed point, so that recordings are the same on every machine. */
#define WHOLE INT64_C(10000)

struct span timeline_then(struct timeline *timeline, int64_t duration_us)
{
    timeline->step_us = timeline->end_us;
    return timeline_with(timeline, 0, duration_us);
}

struct span timeline_with(struct timeline *timeline, int64_t delay_us, int64_t duration_us)
{
    int64_t start_us = timeline->step_us + delay_us;
    timeline->end_us = later(timeline->end_us, start_us + duration_us);
    return (struct span){start_us, start_us + duration_us};
}

void timeline_advance(struct timeline *timeline, int64_t elapsed_us)
{
    int64_t played_us = timeline->hurried ? elapsed_us * HURRIED_SPEED : elapsed_us;
    timeline->now_us = earlier(timeline->now_us + played_us, timeline->end_us);
}

void timeline_hurry(struct timeline *timeline)
{
    timeline->hurried = true;
}

void timeline_skip(struct timeline *timeline)
{
    timeline->now_us = timeline->end_us;
}

bool timeline_finished(const struct timeline *timeline)
{
    return timeline->now_us == timeline->end_us;
}

bool timeline_reached(const struct timeline *timeline, struct span span)
{
    return timeline->now_us >= span.start_us;
}

bool timeline_passed(const struct timeline *timeline, struct span span)
{
    return timeline->now_us >= span.end_us;
}

/* Parabolas that each touch the ground at `lands`. The first is half of one: the fall itself. */
static int64_t bounce(int64_t progress)
{
    static const struct {
        int64_t leaves, lands, height;
    } HOPS[] = {{-5500, 5500, WHOLE}, {5500, 8500, 1500}, {8500, WHOLE, 300}};
    size_t hop = 0;
    while (hop + 1 < COUNT_OF(HOPS) && progress > HOPS[hop].lands)
        hop++;
    int64_t since = progress - HOPS[hop].leaves;
    int64_t until = HOPS[hop].lands - progress;
    return WHOLE - 4 * HOPS[hop].height * since * until / ((since + until) * (since + until));
}

static int64_t ease(enum easing easing, int64_t progress)
{
    switch (easing) {
    case EASE_IN:
        return progress * progress / WHOLE;
    case EASE_OUT:
        return progress * (2 * WHOLE - progress) / WHOLE;
    case EASE_BOUNCE:
        return bounce(progress);
    case EASE_LINEAR:
        break;
    }
    return progress;
}

int timeline_value(const struct timeline *timeline, struct span span, enum easing easing, int from,
                   int to)
{
    if (timeline_passed(timeline, span))
        return to;
    if (!timeline_reached(timeline, span))
        return from;
    int64_t progress = (timeline->now_us - span.start_us) * WHOLE / (span.end_us - span.start_us);
    int64_t moved = ((int64_t)to - from) * ease(easing, progress);
    return (int)(from + (moved + (moved < 0 ? -WHOLE : WHOLE) / 2) / WHOLE);
}
