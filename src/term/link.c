/* Measures the link by its acknowledgements, and predicts its queue. */
#include "ttycade/term/link.h"

#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"

#define LAG_BUDGET_US (60 * MILLISECOND)
#define JITTER_US (40 * MILLISECOND) /* lateness that need not be the bandwidth's doing */
/* Past this, the prediction is wrong: stop adding frames. */
#define OVERDUE_US (120 * MILLISECOND)
#define STALL_US (400 * MILLISECOND)
#define FENCE_US (3 * SECOND)
#define MUTE_US SECOND        /* a terminal that has not answered by now is taken never to */
#define DOUBT_US (2 * SECOND) /* this long with no short trip, and the round trip is in doubt */
#define LONGEST_SSH_PADDING_US (3 * SECOND) /* after a keystroke */
#define RATE_MEMORY_US (400 * MILLISECOND)

/* Each acknowledgement costs a wake-up, so a terminal this close is asked less often. */
#define NEARBY_US (5 * MILLISECOND)
#define NEARBY_INTERVAL_US (250 * MILLISECOND)

enum {
    NEARBY_SIZE = 65536, /* the most that is sent without asking */
    ASSUMED_RATE = 250000,
    SLOWEST_RATE = 1000, /* below this, a slow link cannot be told from a stalled one */

    /* From OpenSSH 9.5, the client takes an acknowledgement for a keystroke, and pads it with 50
     * packets a second. The server's answers to those queue with our frames. */
    SSH_PADDING_RATE = 1800,
    NS_A_MICROSECOND = 1000,
};

static const struct link_mark *mark_at(const struct link *link, int index)
{
    return &link->marks[(link->first + index) % LINK_MAX_MARKS];
}

int64_t link_rate(const struct link *link)
{
    return link->byte_ns ? max_int64(1, SECOND * NS_A_MICROSECOND / link->byte_ns) : ASSUMED_RATE;
}

void link_set_rate(struct link *link, int64_t rate)
{
    link->byte_ns = max_int64(1, SECOND * NS_A_MICROSECOND / max_int64(rate, SLOWEST_RATE));
}

/* When the oldest mark would be acknowledged if it took no time at all to send. */
static int64_t oldest_start_us(const struct link *link)
{
    return later(link->acked_us, mark_at(link, 0)->sent_us + link->round_trip_us);
}

static int64_t oldest_due_us(const struct link *link, int64_t rate)
{
    return oldest_start_us(link) + mark_at(link, 0)->size * SECOND / rate;
}

/* When the last byte in flight will have been sent on. */
static int64_t drained_us(const struct link *link, int64_t now_us)
{
    int64_t rate = link_rate(link);
    int64_t end_us = later(oldest_due_us(link, rate), now_us) - link->round_trip_us;
    for (int i = 1; i < link->count; i++)
        end_us = later(end_us, mark_at(link, i)->sent_us) + mark_at(link, i)->size * SECOND / rate;
    return end_us;
}

bool link_is_mute(const struct link *link, int64_t now_us)
{
    return !link->has_answered && link->count > 0 &&
           (link->count == LINK_MAX_MARKS || now_us - mark_at(link, 0)->sent_us >= MUTE_US);
}

static bool doubts_round_trip(const struct link *link)
{
    return link->late_pings > 0 || link->acked_us - link->confirmed_us > DOUBT_US;
}

bool link_wants_ping(const struct link *link)
{
    return link->count == 0 && doubts_round_trip(link);
}

bool link_ready(const struct link *link, int64_t now_us)
{
    if (link->count == 0 || !link->has_answered)
        return true;
    return link->count < LINK_MAX_MARKS && !doubts_round_trip(link) &&
           now_us < oldest_due_us(link, link_rate(link)) + OVERDUE_US &&
           drained_us(link, now_us) <= now_us + LAG_BUDGET_US;
}

static bool may_go_unasked(const struct link *link, int64_t size, int64_t now_us)
{
    bool is_nearby = link->has_answered && link->latest_round_trip_us < NEARBY_US &&
                     size * SECOND / link_rate(link) < NEARBY_US;
    return is_nearby && link->count == 0 && size > 0 &&
           now_us - link->asked_us < NEARBY_INTERVAL_US &&
           link->sent_size - link->asked_size < NEARBY_SIZE;
}

bool link_sent(struct link *link, size_t size, int64_t now_us)
{
    link->sent_size += (int64_t)size;
    if (link_is_mute(link, now_us) || link->count == LINK_MAX_MARKS ||
        may_go_unasked(link, (int64_t)size, now_us))
        return false;
    link->marks[(link->first + link->count) % LINK_MAX_MARKS] =
        (struct link_mark){now_us, (int64_t)size};
    link->count++;
    link->asked_us = now_us;
    link->asked_size = link->sent_size;
    link->confirmed_us = size == 0 ? now_us : link->confirmed_us;
    return true;
}

/* The estimate falls at once, but rises only on the word of pings: otherwise our own queue would be
 * mistaken for distance, and grow. A late ping may have waited behind the answers to ssh's padding,
 * so it is repeated until the trips stop getting shorter. Frames follow only the first. */
static void learn_round_trip(struct link *link, const struct link_mark *mark, int64_t now_us)
{
    int64_t trip_us = now_us - mark->sent_us;
    bool is_route_longer = mark->size == 0 && link->late_pings >= 2 &&
                           trip_us >= link->latest_round_trip_us - JITTER_US / 2;
    if (!link->has_answered || is_route_longer || trip_us < link->round_trip_us)
        link->round_trip_us = trip_us;
    if (mark->size == 0)
        link->late_pings = trip_us > link->round_trip_us + JITTER_US ? link->late_pings + 1 : 0;
    link->latest_round_trip_us = trip_us;
    if (link->most_round_trip_us)
        link->round_trip_us = earlier(link->round_trip_us, link->most_round_trip_us);
    if (trip_us <= link->round_trip_us + JITTER_US)
        link->confirmed_us = now_us;
}

/* Jitter hides how long a frame took to send, but gives bounds, and the estimate is moved only as
 * far as they require. A large frame says more than a small one, and a very late one the most. */
static void learn_rate(struct link *link, const struct link_mark *mark, int64_t now_us)
{
    int64_t late_us = now_us - mark->sent_us - link->round_trip_us;
    int64_t most_us = later(0, now_us - oldest_start_us(link));
    int64_t expected_us = mark->size * SECOND / link_rate(link);
    int64_t busy_us = earlier(most_us, later(expected_us, late_us - JITTER_US));

    int64_t seen_ns = busy_us * NS_A_MICROSECOND / mark->size;
    int64_t weight_us = late_us > OVERDUE_US ? later(busy_us, expected_us) : expected_us;
    weight_us = earlier(weight_us, RATE_MEMORY_US);
    int64_t change_ns = (seen_ns - link->byte_ns) * weight_us / RATE_MEMORY_US;
    link->byte_ns = max_int64(1, link->byte_ns ? link->byte_ns + change_ns : seen_ns);
    link->acked_size += mark->size;
}

static void drop_oldest(struct link *link, int64_t now_us)
{
    link->first = (link->first + 1) % LINK_MAX_MARKS;
    link->count--;
    link->marks_before_fence -= link->marks_before_fence > 0;
    link->acked_us = now_us;
}

void link_acked(struct link *link, int64_t now_us)
{
    if (link->count == 0)
        return;
    bool tells_rate = link->has_answered && mark_at(link, 0)->size > 0 &&
                      now_us < oldest_due_us(link, SLOWEST_RATE) + STALL_US;
    learn_round_trip(link, mark_at(link, 0), now_us);
    if (tells_rate)
        learn_rate(link, mark_at(link, 0), now_us);
    link->has_answered = true;
    drop_oldest(link, now_us);
}

static int64_t stall_us(const struct link *link)
{
    if (!link->has_answered || link->count == 0)
        return NEVER;
    /* The answers to ssh's padding that gathered behind the last frame may be ahead of this one. */
    int64_t queued_us = link->latest_round_trip_us - link->round_trip_us;
    int64_t padding_us =
        earlier(queued_us, LONGEST_SSH_PADDING_US) * SSH_PADDING_RATE / link_rate(link);
    return oldest_due_us(link, link->byte_ns ? link_rate(link) : SLOWEST_RATE) + padding_us +
           STALL_US;
}

bool link_stalled(const struct link *link, int64_t now_us)
{
    return now_us >= stall_us(link);
}

static int64_t fence_us(const struct link *link)
{
    return stall_us(link) == NEVER ? NEVER : later(stall_us(link), link->fenced_us) + FENCE_US;
}

void link_expect_fence(struct link *link, int64_t now_us)
{
    link->fenced_us = now_us;
    link->marks_before_fence = link->count;
}

bool link_wants_fence(struct link *link, int64_t now_us)
{
    if (now_us < fence_us(link))
        return false;
    link_expect_fence(link, now_us);
    return true;
}

int link_fenced(struct link *link, int64_t now_us)
{
    int lost = link->marks_before_fence;
    while (link->marks_before_fence > 0)
        drop_oldest(link, now_us);
    return lost;
}

void link_reroute(struct link *link, int64_t round_trip_us, int64_t now_us)
{
    link->round_trip_us = link->latest_round_trip_us = round_trip_us;
    link->most_round_trip_us = round_trip_us ? round_trip_us + JITTER_US : 0;
    link->confirmed_us = now_us;
    link->late_pings = 0;
    link->byte_ns = 0;
}

void link_forget(struct link *link)
{
    if (link->has_answered)
        link->count = link->marks_before_fence = 0;
}

int64_t link_deadline_us(const struct link *link, int64_t now_us)
{
    return link_stalled(link, now_us) ? fence_us(link) : stall_us(link);
}
