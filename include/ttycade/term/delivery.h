/* A multiplexer acknowledges a frame at once, and only then sends it on over ssh. This holds each
 * such acknowledgement back until the ssh socket shows that the frame has really arrived. */
#pragma once

#include "ttycade/term/link.h"
#include "ttycade/term/ssh_socket.h"

/* A zeroed struct watches nothing. */
struct delivery {
    bool is_watching;
    int count; /* of acknowledgements held back */

    /* After a start, until it is known whether the link keeps up with a repaint. */
    bool is_measuring;
    bool is_slow;
    int64_t queued_us; /* when a queue was last seen; 0 if never */

    /* Private. */
    struct ssh_socket ssh;
    struct ssh_socket_state state;
    struct held_ack {
        int64_t due_us;   /* when the multiplexer will have written the frame */
        int64_t position; /* how much the socket had been given by then; 0 before that */
    } acks[LINK_MAX_MARKS], measuring;
    int64_t progress_us;              /* when something last arrived, or nothing was waiting to */
    int64_t full_since_us, full_from; /* since when, and from what position, bytes have queued */
    int64_t rate; /* in bytes a second, over that time; 0 if it has been too short */
};

/* Watches another socket, or with NULL none. What was held back is given to the link. */
void delivery_start(struct delivery *delivery, const struct ssh_socket *ssh, struct link *link,
                    int64_t now_us);

/* Takes an acknowledgement. It reaches the link now, or in a later update. */
void delivery_take_ack(struct delivery *delivery, struct link *link, int64_t now_us);
void delivery_update(struct delivery *delivery, struct link *link, int64_t now_us);
bool delivery_is_stalled(const struct delivery *delivery, int64_t now_us);

/* When to update again; NEVER if nothing is on its way. */
int64_t delivery_deadline_us(const struct delivery *delivery, int64_t now_us);
