/* Steps down when frames keep being held, and up only when the link has proved to be faster. */
#include "ttycade/term/quality.h"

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
    UNTRIED_SECONDS = 240, /* before a return with no trial */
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

static void give_up_level(struct quality *quality, int64_t rate)
{
    quality->failed_rates[quality->level++] = rate;
    quality->strain = quality->ease = 0;
}

void quality_reset(struct quality *quality)
{
    *quality = (struct quality){.cannot_pad = quality->cannot_pad};
}

void quality_skip(struct quality *quality, int64_t rate)
{
    while (quality->level < quality->last_level && rate < quality->least_rates[quality->level])
        give_up_level(quality, rate);
}

void quality_step_down(struct quality *quality, const struct link *link, int64_t now_us)
{
    if (quality->returned_us) {
        bool has_lasted = now_us - quality->returned_us >= LASTING_US;
        quality->doublings =
            has_lasted ? 0 : min_int(quality->doublings + RELAPSE_DOUBLINGS, MAX_DOUBLINGS);
        quality->returned_us = 0;
    }
    give_up_level(quality, link_rate(link));
    quality_skip(quality, link_rate(link));
}

static int64_t rate_to_prove(const struct quality *quality)
{
    int level = quality->level - 1;
    return max_int64(quality->least_rates[level], HEADROOM * quality->failed_rates[level]);
}

static int64_t sent_rate(const struct quality *quality)
{
    return quality->second.sent_size * SECOND / quality->second.length_us;
}

/* The load only doubles each second, so a link that is still slow is never swamped. */
static void raise_trial(struct quality *quality)
{
    quality->proofs = 0;
    quality->trial_rate =
        quality->level ? min_int64(rate_to_prove(quality), 2 * sent_rate(quality)) : 0;
}

static void judge_trial(struct quality *quality, int64_t now_us)
{
    if (sent_rate(quality) * 100 < quality->trial_rate * CARRIED_PERCENT) {
        quality->trial_rate = quality->ease = 0;
        quality->doublings += quality->doublings < TRIAL_DOUBLINGS;
    } else if (quality->trial_rate < rate_to_prove(quality)) {
        raise_trial(quality);
    } else if (++quality->proofs == PROOF_SECONDS) {
        quality->level--;
        quality->returned_us = now_us;
        raise_trial(quality);
    }
}

static void judge_play(struct quality *quality, const struct link *link, int64_t now_us)
{
    int held_percent = (int)(quality->second.held_us * 100 / quality->second.length_us);
    quality->strain += (held_percent - quality->strain) / STRAIN_MEMORY_SECONDS;
    int level = quality->level;
    if (level < quality->last_level &&
        quality->strain >= (level == 0 ? FIRST_STEP_STRAIN : STEP_STRAIN)) {
        quality_step_down(quality, link, now_us);
    } else if (level > 0 && quality->strain < FIRST_STEP_STRAIN) {
        bool is_promising = link_rate(link) >= HEADROOM * quality->failed_rates[level - 1];
        quality->ease += is_promising ? PROMISING_WORTH : 1;
        if (!quality->cannot_pad && quality->ease >= EASY_SECONDS << quality->doublings)
            raise_trial(quality);
        if (quality->cannot_pad && quality->ease >= UNTRIED_SECONDS << quality->doublings &&
            link_rate(link) >= rate_to_prove(quality)) {
            quality->level--;
            quality->ease = 0;
            quality->returned_us = now_us;
        }
    }
}

void quality_watch(struct quality *quality, const struct link *link, bool is_held,
                   int64_t interval_us, int64_t now_us)
{
    int64_t gap_us = now_us - quality->watched_us;
    quality->hold_us = quality->was_held ? quality->hold_us + gap_us : 0;
    if (gap_us <= 3 * interval_us && quality->hold_us <= LONGEST_HOLD_US) {
        quality->second.length_us += gap_us;
        quality->second.held_us += quality->was_held ? gap_us : 0;
        quality->second.sent_size += link->sent_size - quality->sent_size;
    }
    quality->watched_us = now_us;
    quality->sent_size = link->sent_size;
    quality->was_held = is_held;
    quality->level = min_int(quality->level, quality->last_level);
    if (quality->level == 0)
        quality->trial_rate = 0;
    if (quality->second.length_us < SECOND)
        return;

    if (quality->trial_rate)
        judge_trial(quality, now_us);
    else
        judge_play(quality, link, now_us);
    quality->second = (struct quality){0}.second;
}
