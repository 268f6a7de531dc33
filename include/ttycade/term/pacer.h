/* Decides when a frame may be sent: no faster than the frame rate, and no faster than the link
 * carries them. It tells the quality how that is going. */
#pragma once

#include "ttycade/core/event.h"
#include "ttycade/term/delivery.h"
#include "ttycade/term/quality.h"
#include "ttycade/term/terminal.h"

/* Set the first three; the rest starts zeroed. */
struct pacer {
    struct terminal *terminal;
    int64_t interval_us;
    int64_t next_frame_us;

    bool is_inflated; /* a multiplexer makes even a small frame large */
    struct link link;
    struct quality quality;
    struct delivery delivery;
};

/* Sends the bytes, if there are any, and empties the buffer. */
void pacer_send(struct pacer *pacer, struct buffer *bytes, int64_t now_us);

/* The same for a frame, which is padded while the quality holds a trial. */
void pacer_send_frame(struct pacer *pacer, struct buffer *frame, int64_t now_us);

/* True if the reply shows that acknowledgements were lost, as they are while dtach is detached. */
bool pacer_take_reply(struct pacer *pacer, const struct reply *reply, int64_t now_us);

/* For a new client of a multiplexer: paces to its ssh connection, or with NULL to none. */
void pacer_follow(struct pacer *pacer, const struct ssh_socket *ssh, int64_t now_us);

/* Call at every wake-up. */
void pacer_update(struct pacer *pacer, int64_t now_us);

/* Sends what it takes to measure the link, and is true until that is done. */
bool pacer_is_measuring(struct pacer *pacer, int64_t now_us);

/* True, having given up a level of quality, if a frame of this size should be drawn again more
 * cheaply. This is for multiplexers, which send all of a costly picture to each new client. */
bool pacer_refuses_frame(struct pacer *pacer, size_t size, int64_t now_us);

/* Whether an acknowledgement is expected from the terminal. */
bool pacer_is_owed_reply(const struct pacer *pacer, int64_t now_us);

/* True when the player can no longer see what happens. */
bool pacer_is_stalled(const struct pacer *pacer, int64_t now_us);

/* Ask only when there is something to draw. If true, send a frame. */
bool pacer_takes_frame(struct pacer *pacer, int64_t now_us);

/* When to look again, if there will be something to draw from `change_us`, which may be NEVER. */
int64_t pacer_deadline_us(const struct pacer *pacer, int64_t change_us, int64_t now_us);
