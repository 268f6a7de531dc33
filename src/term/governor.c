/* Steps down when frames keep being held, and up only when the link has proved to be faster. */
#include "ttycade/term/governor.h"

#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"

enum {
    /* The first step costs nothing to take or undo. The others repaint the screen. */
    FIRST_STEP_STRAIN = 15,
    STEP_STRAIN = 55,
    STRAIN_MEMORY_SECONDS = 4,

    /* A trial comes after this many easy seconds, doubled for each failure. While the link seems to
     * be faster than it was, a second counts for more. */
    EASY_SECONDS = 12,
    PROMISING_WORTH = 4,
    TRIAL_DOUBLINGS = 2,
    RELAPSE_DOUBLINGS = 3, /* for a return that did not last */
    MAX_DOUBLINGS = 7,

    HEADROOM = 2, /* how many times faster than when it failed the link must be */
    CARRIED_PERCENT = 80,
    PROOF_SECONDS = 2,
};

#define LASTING_US (60 * SECOND)

/* A longer hold is a stall or a repaint, and the rest of it does not say what play needs. */
#define LONGEST_HOLD_US (400 * MILLISECOND)

static void give_up_level(struct governor *governor, const struct link *link)
{
    governor->failed_rates[governor->level++] = link_rate(link);
    governor->strain = governor->ease = 0;
}

void governor_skip(struct governor *governor, const struct link *link)
{
    while (governor->level < governor->last_level &&
           link_rate(link) < governor->least_rates[governor->level])
        give_up_level(governor, link);
}

static void step_down(struct governor *governor, const struct link *link, int64_t now_us)
{
    if (governor->returned_us) {
        bool has_lasted = now_us - governor->returned_us >= LASTING_US;
        governor->doublings =
            has_lasted ? 0 : min_int(governor->doublings + RELAPSE_DOUBLINGS, MAX_DOUBLINGS);
        governor->returned_us = 0;
    }
    give_up_level(governor, link);
    governor_skip(governor, link);
}

static int64_t rate_to_prove(const struct governor *governor)
{
    int level = governor->level - 1;
    return max_int64(governor->least_rates[level], HEADROOM * governor->failed_rates[level]);
}

static int64_t sent_rate(const struct governor *governor)
{
    return governor->second.sent_size * SECOND / governor->second.length_us;
}

/* The load only doubles each second, so a link that is still slow is never swamped. */
static void raise_trial(struct governor *governor)
{
    governor->proofs = 0;
    governor->trial_rate =
        governor->level ? min_int64(rate_to_prove(governor), 2 * sent_rate(governor)) : 0;
}

static void judge_trial(struct governor *governor, int64_t now_us)
{
    if (sent_rate(governor) * 100 < governor->trial_rate * CARRIED_PERCENT) {
        governor->trial_rate = governor->ease = 0;
        governor->doublings += governor->doublings < TRIAL_DOUBLINGS;
    } else if (governor->trial_rate < rate_to_prove(governor)) {
        raise_trial(governor);
    } else if (++governor->proofs == PROOF_SECONDS) {
        governor->level--;
        governor->returned_us = now_us;
        raise_trial(governor);
    }
}

static void judge_play(struct governor *governor, const struct link *link, int64_t now_us)
{
    int held_percent = (int)(governor->second.held_us * 100 / governor->second.length_us);
    governor->strain += (held_percent - governor->strain) / STRAIN_MEMORY_SECONDS;
    int level = governor->level;
    if (level < governor->last_level &&
        governor->strain >= (level == 0 ? FIRST_STEP_STRAIN : STEP_STRAIN)) {
        step_down(governor, link, now_us);
    } else if (level > 0 && governor->strain < FIRST_STEP_STRAIN) {
        bool is_promising = link_rate(link) >= HEADROOM * governor->failed_rates[level - 1];
        governor->ease += is_promising ? PROMISING_WORTH : 1;
        if (governor->ease >= EASY_SECONDS << governor->doublings)
            raise_trial(governor);
    }
}

void governor_watch(struct governor *governor, const struct link *link, bool is_held,
                    int64_t interval_us, int64_t now_us)
{
    int64_t gap_us = now_us - governor->watched_us;
    governor->hold_us = governor->was_held ? governor->hold_us + gap_us : 0;
    if (gap_us <= 3 * interval_us && governor->hold_us <= LONGEST_HOLD_US) {
        governor->second.length_us += gap_us;
        governor->second.held_us += governor->was_held ? gap_us : 0;
        governor->second.sent_size += link->sent_size - governor->sent_size;
    }
    governor->watched_us = now_us;
    governor->sent_size = link->sent_size;
    governor->was_held = is_held;
    governor->level = min_int(governor->level, governor->last_level);
    if (governor->level == 0)
        governor->trial_rate = 0;
    if (governor->second.length_us < SECOND)
        return;

    if (governor->trial_rate)
        judge_trial(governor, now_us);
    else
        judge_play(governor, link, now_us);
    governor->second = (struct governor){0}.second;
}
