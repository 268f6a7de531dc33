/* Measures the link by its acknowledgements, and predicts its queue. */
#include "ttycade/term/link.h"

#include "ttycade/core/clock.h"

#define LAG_BUDGET_US (50 * MILLISECOND)
#define OVERDUE_US (120 * MILLISECOND) /* past this, lateness is not jitter: stop adding frames */
#define STALL_US (400 * MILLISECOND)
#define FENCE_US (3 * SECOND)
#define MUTE_US SECOND /* a terminal that has not answered by now is taken never to */
#define ROUND_TRIP_MEMORY_US (5 * SECOND)
#define RATE_MEMORY_US (500 * MILLISECOND)

/* Each acknowledgement costs a wake-up, so a terminal this close is asked less often. */
#define NEARBY_US (5 * MILLISECOND)
#define NEARBY_INTERVAL_US (250 * MILLISECOND)

enum {
    SMALL_SIZE = 512,
    NEARBY_SIZE = 2048,
    RATE_MEMORY_SIZE = 256 * 1024,
    ASSUMED_RATE = 250000,
    SLOWEST_RATE = 5000, /* below this, a slow link cannot be told from a stalled one */
};

static const struct link_mark *mark_at(const struct link *link, int index)
{
    return &link->marks[(link->first + index) % LINK_MAX_MARKS];
}

int64_t link_rate(const struct link *link)
{
    if (link->recent_size == 0)
        return ASSUMED_RATE;
    return later(1, link->recent_size * SECOND / later(1, link->recent_busy_us));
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

bool link_ready(const struct link *link, int64_t now_us)
{
    if (link->count == 0 || !link->has_answered)
        return true;
    return link->count < LINK_MAX_MARKS &&
           now_us < oldest_due_us(link, link_rate(link)) + OVERDUE_US &&
           drained_us(link, now_us) <= now_us + LAG_BUDGET_US;
}

bool link_sent(struct link *link, size_t size, int64_t now_us)
{
    bool is_nearby = link->has_answered && link->count == 0 && size < NEARBY_SIZE &&
                     link->latest_round_trip_us < NEARBY_US;
    if (link_is_mute(link, now_us) || link->count == LINK_MAX_MARKS ||
        (is_nearby && now_us - link->asked_us < NEARBY_INTERVAL_US))
        return false;
    link->marks[(link->first + link->count) % LINK_MAX_MARKS] =
        (struct link_mark){now_us, (int64_t)size, link->count == 0};
    link->count++;
    link->asked_us = now_us;
    return true;
}

/* The estimate falls at once. It rises, as routes change, only on the word of small frames that
 * met no queue: otherwise our own queue would be mistaken for distance, and grow. */
static void learn_round_trip(struct link *link, const struct link_mark *mark, int64_t now_us)
{
    int64_t trip_us = now_us - mark->sent_us;
    link->latest_round_trip_us = trip_us;
    if (!link->has_answered || trip_us < link->round_trip_us) {
        link->round_trip_us = link->next_round_trip_us = trip_us;
        link->round_trip_since_us = now_us;
    } else if (mark->was_alone && mark->size <= SMALL_SIZE && trip_us < MUTE_US) {
        link->next_round_trip_us = earlier(link->next_round_trip_us, trip_us);
        if (now_us - link->round_trip_since_us >= ROUND_TRIP_MEMORY_US) {
            link->round_trip_us = link->next_round_trip_us;
            link->next_round_trip_us = NEVER;
            link->round_trip_since_us = now_us;
        }
    }
}

static void learn_rate(struct link *link, const struct link_mark *mark, int64_t now_us)
{
    int64_t busy_us = later(0, now_us - oldest_start_us(link));
    while (link->recent_busy_us > RATE_MEMORY_US || link->recent_size > RATE_MEMORY_SIZE) {
        link->recent_busy_us = link->recent_busy_us * 3 / 4;
        link->recent_size = link->recent_size * 3 / 4;
    }
    link->recent_busy_us += busy_us;
    link->recent_size += mark->size;
    link->latest_rate = mark->size * SECOND / (busy_us + MILLISECOND / 2);
    link->acked_frames++;
    link->acked_size += mark->size;
    link->busy_us += busy_us;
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
    bool tells_rate = link->has_answered && !link_stalled(link, now_us);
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
    return oldest_due_us(link, earlier(link_rate(link), SLOWEST_RATE)) + STALL_US;
}

bool link_stalled(const struct link *link, int64_t now_us)
{
    return now_us >= stall_us(link);
}

static int64_t fence_us(const struct link *link)
{
    return stall_us(link) == NEVER ? NEVER : later(stall_us(link), link->fenced_us) + FENCE_US;
}

bool link_wants_fence(struct link *link, int64_t now_us)
{
    if (now_us < fence_us(link))
        return false;
    link->fenced_us = now_us;
    link->marks_before_fence = link->count;
    return true;
}

void link_fenced(struct link *link, int64_t now_us)
{
    while (link->marks_before_fence > 0)
        drop_oldest(link, now_us);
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
