/* Paces frames to what the terminal has acknowledged, so a slow link drops frames instead of
 * falling behind. The kernel cannot tell us: ssh buffers a megabyte before a write blocks.
 *
 * From the acknowledgements it learns the round trip and the throughput, and from those it
 * predicts when the frames in flight will have left the queue. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LINK_MAX_MARKS = 64 };

/* A frame, and the request for an acknowledgement that follows it. */
struct link_mark {
    int64_t sent_us;
    int64_t size;
};

/* A zeroed struct is a link about which nothing is known. */
struct link {
    struct link_mark marks[LINK_MAX_MARKS]; /* a ring, oldest at `first` */
    int first, count;
    bool has_answered;
    int64_t asked_us, acked_us, fenced_us; /* the latest of each */
    int marks_before_fence;

    int64_t round_trip_us; /* with no queue */
    int64_t confirmed_us;  /* when a trip last took about that long */
    int64_t latest_round_trip_us;
    int late_pings;             /* in a row */
    int64_t most_round_trip_us; /* unless 0: it is known to be no longer than this */
    int64_t byte_ns;            /* how long each byte takes; 0 until measured */

    int64_t sent_size, asked_size, acked_size; /* totals */
};

/* False while the frames in flight would take longer to arrive than the lag budget. */
bool link_ready(const struct link *link, int64_t now_us);

/* Trips that stay long may mean a queue or a longer route. To find out, the link lets itself empty;
 * then this is true, and the next frame should be an empty one. */
bool link_wants_ping(const struct link *link);

/* Notes a frame. True if an acknowledgement must be asked for after it. */
bool link_sent(struct link *link, size_t size, int64_t now_us);
void link_acked(struct link *link, int64_t now_us);

/* True when the terminal is taken to give no acknowledgements. Frames then flow unpaced. */
bool link_is_mute(const struct link *link, int64_t now_us);

/* True when a terminal that has been answering has fallen too far behind to play on. */
bool link_stalled(const struct link *link, int64_t now_us);

/* An acknowledgement may be lost, which must not hold frames up for ever. So in a long stall the
 * caller is told, once in a while, to send a fence: a different query, whose reply shows that any
 * acknowledgement still owed from before it will never come. */
bool link_wants_fence(struct link *link, int64_t now_us);

/* For when a fence is about to be sent for some other reason. */
void link_expect_fence(struct link *link, int64_t now_us);

/* Takes a fence's reply, and returns how many acknowledgements were lost. */
int link_fenced(struct link *link, int64_t now_us);

/* Forgets what was measured, because frames now go another way. If its round trip is known, that is
 * given; otherwise 0. */
void link_reroute(struct link *link, int64_t round_trip_us, int64_t now_us);

/* For when the answers to everything in flight have been swallowed elsewhere. */
void link_forget(struct link *link);

/* When one of the answers above could change with no acknowledgement coming; otherwise NEVER. */
int64_t link_deadline_us(const struct link *link, int64_t now_us);

/* In bytes a second. Until it has been measured, the link is taken to be fast. */
int64_t link_rate(const struct link *link);

/* For a rate that was measured in some other way. */
void link_set_rate(struct link *link, int64_t rate);
