/* The sender, the terminal and the lanes between them, a millisecond at a time. */
#include "support/traffic.h"

enum { ASK = '?', ACK = '!', PADDING = '.', REPAINT_SECONDS = 1 };

/* From OpenSSH's clientloop.c and readconf.h. The size is that of the server's answer. */
enum {
    PADDING_INTERVAL_MS = 20,
    LEAST_PADDING_MS = 1024,
    MOST_PADDING_MS = 3071,
    PADDING_SIZE = 36
};

#define INTERVAL_US (SECOND / TRAFFIC_FPS)

static void send_frame(struct traffic *traffic, int64_t size)
{
    for (int64_t i = 0; i < size; i++)
        simulated_link_send(&traffic->down, &traffic->shape, " ", 1, traffic->now_us);
    if (link_sent(&traffic->link, (size_t)size, traffic->now_us))
        simulated_link_send(&traffic->down, &traffic->shape, &(char){ASK}, 1, traffic->now_us);
}

static int64_t frame_size(struct traffic *traffic)
{
    int level = traffic->quality.level;
    int demand = traffic->demands[level];
    bool is_repaint = level != traffic->painted_level && level + traffic->painted_level > 1;
    traffic->painted_level = level;
    int usual = demand / TRAFFIC_FPS;
    int size = is_repaint ? demand * REPAINT_SECONDS
                          : random_between(&traffic->random, usual / 2, usual * 3 / 2);
    return later(size, traffic->quality.trial_rate / TRAFFIC_FPS);
}

/* True if one was sent. */
static bool offer_frame(struct traffic *traffic)
{
    int64_t now_us = traffic->now_us;
    if (now_us < traffic->next_frame_us)
        return false;
    bool is_held = !link_ready(&traffic->link, now_us);
    quality_watch(&traffic->quality, &traffic->link, is_held, INTERVAL_US, now_us);
    if (is_held)
        return false;
    bool is_ping = link_wants_ping(&traffic->link);
    send_frame(traffic, is_ping ? 0 : frame_size(traffic));
    traffic->next_frame_us = now_us + INTERVAL_US - INTERVAL_US % MILLISECOND;
    return !is_ping;
}

/* A client that pads sends a packet at every beat, until it has had nothing to send for a while. */
static void send_acks(struct traffic *traffic)
{
    int64_t now_us = traffic->now_us;
    bool is_padding = now_us < traffic->padded_until_us;
    if (is_padding && now_us % (PADDING_INTERVAL_MS * MILLISECOND) != 0)
        return;
    if (is_padding && traffic->unsent_acks == 0)
        simulated_link_send(&traffic->up, &traffic->shape, &(char){PADDING}, 1, now_us);
    if (traffic->is_padded && traffic->unsent_acks > 0)
        traffic->padded_until_us =
            now_us +
            random_between(&traffic->random, LEAST_PADDING_MS, MOST_PADDING_MS) * MILLISECOND;
    for (; traffic->unsent_acks > 0; traffic->unsent_acks--)
        simulated_link_send(&traffic->up, &traffic->shape, &(char){ACK}, 1, now_us);
}

static void deliver(struct traffic *traffic, struct buffer *arrived)
{
    static const char ANSWER[PADDING_SIZE];
    int64_t now_us = traffic->now_us;
    buffer_clear(arrived);
    simulated_link_receive(&traffic->down, &traffic->shape, arrived, now_us);
    for (size_t i = 0; i < arrived->size; i++)
        traffic->unsent_acks += arrived->bytes[i] == ASK;
    send_acks(traffic);
    buffer_clear(arrived);
    simulated_link_receive(&traffic->up, &traffic->shape, arrived, now_us);
    for (size_t i = 0; i < arrived->size; i++) {
        if (arrived->bytes[i] == ACK)
            link_acked(&traffic->link, now_us);
        else
            simulated_link_send(&traffic->down, &traffic->shape, ANSWER, sizeof ANSWER, now_us);
    }
}

struct traffic_summary traffic_run(struct traffic *traffic, int seconds)
{
    struct traffic_summary summary = {0};
    struct buffer arrived = {0};
    int frames = 0;
    if (traffic->now_us == 0)
        send_frame(traffic, 1); /* the opening queries */
    for (int64_t end_us = traffic->now_us + seconds * SECOND; traffic->now_us < end_us;) {
        int level = traffic->quality.level;
        traffic->now_us += MILLISECOND;
        frames += offer_frame(traffic);
        deliver(traffic, &arrived);
        summary.level_changes += traffic->quality.level != level;
        summary.has_stalled |= link_stalled(&traffic->link, traffic->now_us);
        if (traffic->shape.rate)
            summary.longest_queue_us =
                later(summary.longest_queue_us,
                      (int64_t)traffic->down.queue.size * SECOND / traffic->shape.rate);
    }
    summary.fps = frames / seconds;
    buffer_free(&arrived);
    return summary;
}

void traffic_free(struct traffic *traffic)
{
    simulated_link_free(&traffic->down);
    simulated_link_free(&traffic->up);
}
