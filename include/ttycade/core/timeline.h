/* Animations composed one after another and side by side, with one end to wait for or skip to.
 *
 * A timeline only keeps time. Adding a step returns its span, which the caller keeps beside the
 * thing that moves and asks about when drawing:
 *
 *     struct span burst = timeline_then(&timeline, 100 * MILLISECOND);
 *     struct span drop = timeline_then(&timeline, 500 * MILLISECOND);
 *     struct span count = timeline_with(&timeline, 0, 300 * MILLISECOND);
 *     int y = timeline_value(&timeline, drop, EASE_BOUNCE, top, bottom);
 */
#pragma once

#include <stdbool.h>

#include "ttycade/core/clock.h"

/* A zeroed struct is empty, and so finished. */
struct timeline {
    int64_t now_us, end_us;
    int64_t step_us; /* when the latest serial step starts */
    bool hurried;
};

/* A zeroed span is over from the start. */
struct span {
    int64_t start_us, end_us;
};

enum easing {
    EASE_LINEAR,
    EASE_IN,     /* gathers speed */
    EASE_OUT,    /* slows to a stop */
    EASE_BOUNCE, /* falls, and rebounds twice */
};

/* Adds a step that starts once everything added so far has ended. */
struct span timeline_then(struct timeline *timeline, int64_t duration_us);

/* Adds a step beside the latest serial one, starting `delay_us` after it does. */
struct span timeline_with(struct timeline *timeline, int64_t delay_us, int64_t duration_us);

void timeline_advance(struct timeline *timeline, int64_t elapsed_us);

/* Plays the rest several times as fast. */
void timeline_hurry(struct timeline *timeline);
void timeline_skip(struct timeline *timeline);
bool timeline_finished(const struct timeline *timeline);

bool timeline_reached(const struct timeline *timeline, struct span span);
bool timeline_passed(const struct timeline *timeline, struct span span);

/* A position or a counting number: `from` until the span starts, and `to` once it is over. */
int timeline_value(const struct timeline *timeline, struct span span, enum easing easing, int from,
                   int to);
