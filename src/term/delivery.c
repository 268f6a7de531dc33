/* Matches acknowledgements to positions in the ssh socket's stream. */
#include "ttycade/term/delivery.h"

#include <string.h>

#include "ttycade/core/clock.h"

#define FORWARDING_US (15 * MILLISECOND) /* from a multiplexer's acknowledgement to its writing */
#define LONGEST_FORWARDING_US (200 * MILLISECOND) /* of a large frame, on a busy machine */
#define POLL_US (15 * MILLISECOND)
#define STALLED_POLL_US (100 * MILLISECOND)

/* TCP may acknowledge in bursts, so a short silence is no sign of a stall. */
#define STALL_US (2 * SECOND)

/* A repaint is written this soon after a start, and a fast link has delivered it that much later,
 * beyond two round trips. */
#define REPAINT_WRITTEN_US (200 * MILLISECOND)
#define REPAINT_DELIVERED_US (150 * MILLISECOND)

/* A frame this late has been queuing. A queue that lasts this long shows the link's rate. */
#define QUEUING_US (150 * MILLISECOND)
#define RATE_SAMPLE_US (400 * MILLISECOND)

enum { SLOW_RATE = 8000 }; /* in bytes a second, for a link that is so far only known to be slow */

static void release_oldest(struct delivery *delivery, struct link *link, int64_t now_us)
{
    delivery->count--;
    memmove(delivery->acks, delivery->acks + 1, (size_t)delivery->count * sizeof *delivery->acks);
    link_acked(link, now_us);
}

void delivery_start(struct delivery *delivery, const struct ssh_socket *ssh, struct link *link,
                    int64_t now_us)
{
    while (delivery->count > 0)
        release_oldest(delivery, link, now_us);
    *delivery = (struct delivery){.progress_us = now_us};
    if (ssh && ssh_socket_read(ssh, &delivery->state)) {
        delivery->ssh = *ssh;
        delivery->is_watching = delivery->is_measuring = true;
        delivery->measuring.due_us = now_us + REPAINT_WRITTEN_US;
    }
    link_reroute(link, ssh ? delivery->state.round_trip_us + FORWARDING_US + POLL_US : 0, now_us);
}

void delivery_take_ack(struct delivery *delivery, struct link *link, int64_t now_us)
{
    if (delivery->count == 0)
        delivery->progress_us = now_us;
    if (delivery->is_watching && delivery->count < LINK_MAX_MARKS)
        delivery->acks[delivery->count++] = (struct held_ack){now_us + FORWARDING_US};
    else
        link_acked(link, now_us);
}

static bool has_arrived(struct held_ack *ack, const struct ssh_socket_state *state, int64_t now_us)
{
    if (!ack->position && now_us >= ack->due_us)
        ack->position = state->written;
    return ack->position && state->delivered >= ack->position;
}

static void measure_repaint(struct delivery *delivery, struct link *link, int64_t now_us)
{
    int64_t limit_us =
        delivery->measuring.due_us + 2 * delivery->state.round_trip_us + REPAINT_DELIVERED_US;
    bool is_delivered = has_arrived(&delivery->measuring, &delivery->state, now_us);
    delivery->is_slow = !is_delivered && now_us >= limit_us;
    delivery->is_measuring = !is_delivered && !delivery->is_slow;
    if (delivery->is_slow)
        link_set_rate(link, SLOW_RATE);
}

/* The link's own estimate is misled by what the multiplexer adds, such as a repaint. */
static void measure_rate(struct delivery *delivery, int64_t now_us)
{
    const struct ssh_socket_state *state = &delivery->state;
    if (delivery->count == 0 ||
        now_us < delivery->acks[0].due_us + 2 * state->round_trip_us + QUEUING_US) {
        delivery->full_since_us = delivery->rate = 0;
        return;
    }
    delivery->queued_us = now_us;
    if (!delivery->full_since_us) {
        delivery->full_since_us = now_us;
        delivery->full_from = state->delivered;
    } else if (now_us - delivery->full_since_us >= RATE_SAMPLE_US &&
               state->delivered > delivery->full_from) {
        delivery->rate =
            (state->delivered - delivery->full_from) * SECOND / (now_us - delivery->full_since_us);
    }
}

void delivery_update(struct delivery *delivery, struct link *link, int64_t now_us)
{
    if (delivery->count == 0 && !delivery->is_measuring)
        return;
    int64_t delivered = delivery->state.delivered;
    if (!ssh_socket_read(&delivery->ssh, &delivery->state)) {
        delivery_start(delivery, NULL, link, now_us);
        return;
    }
    if (delivery->state.delivered > delivered)
        delivery->progress_us = now_us;
    if (delivery->is_measuring)
        measure_repaint(delivery, link, now_us);

    /* Until another frame is sent, what the socket is given belongs to the last one. */
    if (delivery->count > 0 && delivery->count == link->count) {
        struct held_ack *last = &delivery->acks[delivery->count - 1];
        last->position = now_us < last->due_us + LONGEST_FORWARDING_US ? 0 : last->position;
    }
    int arrived = 0;
    for (int i = 0; i < delivery->count; i++)
        arrived += has_arrived(&delivery->acks[i], &delivery->state, now_us);
    while (arrived-- > 0)
        release_oldest(delivery, link, now_us);
    if (delivery->rate)
        link_set_rate(link, delivery->rate);
    measure_rate(delivery, now_us);
}

bool delivery_is_stalled(const struct delivery *delivery, int64_t now_us)
{
    return delivery->count > 0 && now_us - delivery->progress_us >= STALL_US;
}

int64_t delivery_deadline_us(const struct delivery *delivery, int64_t now_us)
{
    if (delivery->count == 0 && !delivery->is_measuring)
        return NEVER;
    return now_us + (delivery_is_stalled(delivery, now_us) ? STALLED_POLL_US : POLL_US);
}
