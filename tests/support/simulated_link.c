/* Moves bytes from the queue to the delay, and from the delay to the receiver. */
#include "support/simulated_link.h"

struct arrival {
    int64_t due_us;
    size_t size;
};

struct shape shape_roughened(struct shape shape)
{
    shape.jitter_us = shape.grid_us = 20 * MILLISECOND;
    return shape;
}

void simulated_link_send(struct simulated_link *lane, const struct shape *shape, const char *bytes,
                         size_t size, int64_t now_us)
{
    if (lane->queue.size == 0 && shape->rate)
        lane->free_us = later(lane->free_us, now_us - shape->burst * SECOND / shape->rate);
    buffer_add(&lane->queue, bytes, size);
}

/* How many of the queued bytes have got through by now. */
static size_t pass_bottleneck(struct simulated_link *lane, const struct shape *shape,
                              int64_t now_us)
{
    if (shape->is_stalled || shape->rate == 0) {
        lane->free_us = now_us;
        return shape->is_stalled ? 0 : lane->queue.size;
    }
    int64_t size =
        earlier((int64_t)lane->queue.size, (now_us - lane->free_us) * shape->rate / SECOND);
    lane->free_us += size * SECOND / shape->rate;
    return (size_t)size;
}

static void move(struct buffer *from, struct buffer *to, size_t size)
{
    buffer_add(to, from->bytes, size);
    buffer_consume(from, size);
}

void simulated_link_receive(struct simulated_link *lane, const struct shape *shape,
                            struct buffer *out, int64_t now_us)
{
    struct arrival passed = {now_us + shape->round_trip_us / 2,
                             pass_bottleneck(lane, shape, now_us)};
    if (passed.size > 0) {
        passed.due_us += random_between(&lane->random, 0, (int)shape->jitter_us);
        if (shape->grid_us)
            passed.due_us += shape->grid_us - passed.due_us % shape->grid_us;
        move(&lane->queue, &lane->travelling, passed.size);
        buffer_add(&lane->arrivals, &passed, sizeof passed);
    }
    while (lane->arrivals.size > 0) {
        const struct arrival *first = (const void *)lane->arrivals.bytes;
        if (first->due_us > now_us)
            break;
        move(&lane->travelling, out, first->size);
        buffer_consume(&lane->arrivals, sizeof *first);
    }
}

bool simulated_link_is_empty(const struct simulated_link *lane)
{
    return lane->queue.size == 0 && lane->travelling.size == 0;
}

void simulated_link_free(struct simulated_link *lane)
{
    buffer_free(&lane->queue);
    buffer_free(&lane->travelling);
    buffer_free(&lane->arrivals);
}
