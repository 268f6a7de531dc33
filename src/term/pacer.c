/* Joins the terminal's output to the link, its delivery behind a multiplexer, and the quality. */
#include "ttycade/term/pacer.h"

#include <string.h>

#include "ttycade/core/clock.h"
#include "ttycade/term/probe.h"

#define BLOCKED_US (500 * MILLISECOND)
#define QUEUE_MEMORY_US (20 * SECOND)
#define HELD_RETRY_US (10 * MILLISECOND)

/* Behind a multiplexer, one frame may keep the link busy for this long. */
#define LONGEST_FRAME_US (1500 * MILLISECOND)

enum { MEASURING_SIZE = 4000 }; /* fewer bytes cross too quickly to tell a rate from jitter */

void pacer_send(struct pacer *pacer, struct buffer *bytes, int64_t now_us)
{
    if (bytes->size == 0)
        return;
    terminal_send(pacer->terminal, bytes->bytes, bytes->size);
    if (link_sent(&pacer->link, bytes->size, now_us))
        terminal_ask_ack(pacer->terminal);
    buffer_clear(bytes);
}

/* Adds what shows nothing: the cursor is hidden already. */
static void pad(struct buffer *bytes, int64_t size)
{
    while ((int64_t)bytes->size < size)
        buffer_add_text(bytes, "\033[?25l");
}

void pacer_send_frame(struct pacer *pacer, struct buffer *frame, int64_t now_us)
{
    pad(frame, pacer->quality.trial_rate * pacer->interval_us / SECOND);
    pacer_send(pacer, frame, now_us);
}

bool pacer_take_reply(struct pacer *pacer, const struct reply *reply, int64_t now_us)
{
    int lost = 0;
    if (reply->kind == REPLY_STATUS)
        delivery_take_ack(&pacer->delivery, &pacer->link, now_us);
    else if (reply->kind == REPLY_ATTRIBUTES && !pacer->delivery.is_watching)
        lost = link_fenced(&pacer->link, now_us);
    terminal_forget_acks(pacer->terminal, lost);
    terminal_set_round_trip(pacer->terminal, pacer->link.round_trip_us);
    return lost > 0;
}

void pacer_follow(struct pacer *pacer, const struct ssh_socket *ssh, int64_t now_us)
{
    delivery_start(&pacer->delivery, ssh, &pacer->link, now_us);
    pacer->quality.cannot_pad = pacer->delivery.is_watching;
    pacer->quality.trial_rate = 0;
}

void pacer_update(struct pacer *pacer, int64_t now_us)
{
    delivery_update(&pacer->delivery, &pacer->link, now_us);
    if (!pacer->delivery.is_watching && link_wants_fence(&pacer->link, now_us))
        terminal_send(pacer->terminal, PROBE_ASK_ATTRIBUTES, strlen(PROBE_ASK_ATTRIBUTES));
}

bool pacer_is_measuring(struct pacer *pacer, int64_t now_us)
{
    const struct link *link = &pacer->link;
    if (pacer->delivery.is_watching)
        return pacer->delivery.is_measuring;
    if (link->sent_size < MEASURING_SIZE) {
        struct buffer padding = {0};
        pad(&padding, MEASURING_SIZE);
        pacer_send(pacer, &padding, now_us);
        buffer_free(&padding);
    }
    return link->acked_size < MEASURING_SIZE / 2 && link->count > 0 && !link_is_mute(link, now_us);
}

bool pacer_refuses_frame(struct pacer *pacer, size_t size, int64_t now_us)
{
    if (!pacer->delivery.is_watching || pacer->quality.level >= pacer->quality.last_level ||
        (int64_t)size * SECOND / link_rate(&pacer->link) <= LONGEST_FRAME_US)
        return false;
    quality_step_down(&pacer->quality, &pacer->link, now_us);
    return true;
}

bool pacer_is_owed_reply(const struct pacer *pacer, int64_t now_us)
{
    return pacer->link.count > pacer->delivery.count && !link_is_mute(&pacer->link, now_us);
}

bool pacer_is_stalled(const struct pacer *pacer, int64_t now_us)
{
    if (terminal_blocked_since_us(pacer->terminal) < now_us - BLOCKED_US)
        return true;
    return pacer->delivery.is_watching ? delivery_is_stalled(&pacer->delivery, now_us)
                                       : link_stalled(&pacer->link, now_us);
}

/* Keeps to the beat after a frame that was a little late, but never hurries to catch up. */
static void schedule_next_frame(struct pacer *pacer, int64_t now_us)
{
    bool is_on_beat = now_us - pacer->next_frame_us < pacer->interval_us / 2;
    pacer->next_frame_us = (is_on_beat ? pacer->next_frame_us : now_us) + pacer->interval_us;
}

/* Where frames are inflated their sizes say nothing, so a slow link is given one at a time. */
static bool must_wait_for_last(const struct pacer *pacer, int64_t now_us)
{
    const struct delivery *delivery = &pacer->delivery;
    bool has_queued = delivery->queued_us && now_us - delivery->queued_us < QUEUE_MEMORY_US;
    return pacer->is_inflated && pacer->link.count > 0 && (delivery->is_measuring || has_queued);
}

bool pacer_takes_frame(struct pacer *pacer, int64_t now_us)
{
    if (now_us < pacer->next_frame_us)
        return false;
    struct link *link = &pacer->link;
    bool is_held = !link_ready(link, now_us) || must_wait_for_last(pacer, now_us) ||
                   terminal_blocked_since_us(pacer->terminal) != NEVER;
    quality_watch(&pacer->quality, link, is_held, pacer->interval_us, now_us);
    if (is_held)
        return false;
    schedule_next_frame(pacer, now_us);
    if (!link_wants_ping(link))
        return true;
    if (link_sent(link, 0, now_us))
        terminal_ask_ack(pacer->terminal);
    return false;
}

int64_t pacer_deadline_us(const struct pacer *pacer, int64_t change_us, int64_t now_us)
{
    int64_t frame_us = later(change_us, pacer->next_frame_us);
    if (frame_us <= now_us) /* held: look again soon, or in a stall, now and then */
        frame_us = now_us + (pacer_is_stalled(pacer, now_us) ? BLOCKED_US : HELD_RETRY_US);
    return earlier(frame_us, pacer->delivery.is_watching
                                 ? delivery_deadline_us(&pacer->delivery, now_us)
                                 : link_deadline_us(&pacer->link, now_us));
}
