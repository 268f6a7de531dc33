/* One direction of a simulated link: a queue without limit, a bottleneck, then a delay. It has no
 * clock of its own, so it serves the relay and simulations alike. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/random.h"

/* Zeroed, it is a perfect link. It may be changed at any time. */
struct shape {
    int64_t rate;  /* bytes a second */
    int64_t burst; /* bytes that pass at once after a lull, as through a token bucket */
    int64_t round_trip_us;
    int64_t jitter_us; /* the most that is added to each direction's delay */
    int64_t grid_us;   /* bytes arrive only at multiples of this */
    bool is_stalled;
};

/* In bytes a second. */
#define MODEM_RATE INT64_C(7000)
#define MEGABIT_RATE INT64_C(125000)

#define SHAPE_MODEM ((struct shape){.rate = MODEM_RATE, .round_trip_us = 100 * MILLISECOND})
#define SHAPE_DISTANT                                                                              \
    ((struct shape){.rate = 10 * MEGABIT_RATE, .round_trip_us = 150 * MILLISECOND})

/* The same link with jitter, and the 20 ms grid on which newer ssh clients send their input. */
struct shape shape_roughened(struct shape shape);

/* A zeroed struct is empty. */
struct simulated_link {
    struct buffer queue; /* waiting for the bottleneck */

    /* Private. */
    struct buffer travelling, arrivals;
    int64_t free_us;
    struct random random;
};

void simulated_link_send(struct simulated_link *lane, const struct shape *shape, const char *bytes,
                         size_t size, int64_t now_us);

/* Appends what has arrived. Call it every millisecond or so, unless the lane is empty. */
void simulated_link_receive(struct simulated_link *lane, const struct shape *shape,
                            struct buffer *out, int64_t now_us);
bool simulated_link_is_empty(const struct simulated_link *lane);
void simulated_link_free(struct simulated_link *lane);
