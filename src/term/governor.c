/* Steps down quickly when frames are being held, and up slowly, more so after each failure. */
#include "ttycade/term/governor.h"

#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"

enum {
    /* The first step costs nothing to take or undo. The others repaint the screen. */
    FIRST_STEP_HELD_PERCENT = 20,
    HELD_PERCENT = 55,
    STARVED_SECONDS = 2,

    EASY_BUSY_PERCENT = 40,
    EASY_SECONDS = 4,
    MAX_FAILURES = 4,
};

#define LASTING_US (30 * SECOND)

void governor_skip(struct governor *governor, int64_t demand)
{
    governor->demand[governor->level++] = demand;
}

static void change_level(struct governor *governor, int step, int64_t now_us)
{
    governor->level += step;
    governor->starved_seconds = governor->easy_seconds = 0;
    governor->returned_us = step < 0 ? now_us : 0;
}

static void step_down(struct governor *governor, int64_t demand, int64_t now_us)
{
    int *failures = &governor->failures[governor->level];
    bool had_just_returned = governor->returned_us && now_us - governor->returned_us < LASTING_US;
    *failures = had_just_returned ? min_int(*failures + 1, MAX_FAILURES) : 0;
    governor->demand[governor->level] = demand;
    change_level(governor, 1, now_us);
}

static void judge_second(struct governor *governor, const struct link *link, int fps,
                         int last_level, int64_t now_us)
{
    int64_t span_us = now_us - governor->since_us;
    int64_t frames = link->acked_frames - governor->frames_before;
    if (frames == 0)
        return; /* a stall, a pause or one long repaint: none says what play needs */
    int64_t held_percent = governor->held_us * 100 / span_us;
    int64_t busy_percent = (link->busy_us - governor->busy_before_us) * 100 / span_us;
    int level = governor->level;

    bool is_starved = busy_percent > EASY_BUSY_PERCENT &&
                      held_percent > (level == 0 ? FIRST_STEP_HELD_PERCENT : HELD_PERCENT);
    bool is_easy = level > 0 && held_percent == 0 && busy_percent < EASY_BUSY_PERCENT &&
                   governor->peak_rate > governor->demand[level - 1] * 3 / 2;
    governor->starved_seconds = is_starved ? governor->starved_seconds + 1 : 0;
    governor->easy_seconds = is_easy ? governor->easy_seconds + 1 : 0;

    if (level < last_level && governor->starved_seconds >= (level == 0 ? 1 : STARVED_SECONDS)) {
        /* Frames sent more often are smaller, so the size of these few overstates the need. */
        int64_t size = link->acked_size - governor->size_before;
        step_down(governor, earlier(size / frames * fps, 4 * size * SECOND / span_us), now_us);
    } else if (is_easy && governor->easy_seconds >= EASY_SECONDS
                                                        << 2 * governor->failures[level - 1]) {
        change_level(governor, -1, now_us);
    }
}

void governor_watch(struct governor *governor, const struct link *link, bool is_held, int fps,
                    int last_level, int64_t now_us)
{
    if (governor->held_since_us)
        governor->held_us += now_us - governor->held_since_us;
    governor->held_since_us = is_held ? now_us : 0;
    governor->peak_rate = later(governor->peak_rate, link->latest_rate);
    governor->level = min_int(governor->level, last_level);
    if (now_us - governor->since_us < SECOND)
        return;

    judge_second(governor, link, fps, last_level, now_us);
    governor->since_us = now_us;
    governor->frames_before = link->acked_frames;
    governor->size_before = link->acked_size;
    governor->busy_before_us = link->busy_us;
    governor->held_us = governor->peak_rate = 0;
}
