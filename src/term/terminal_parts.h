/* What terminal.c is made of. */
#pragma once

#include <termios.h>

#include "ttycade/term/terminal.h"

/* wait.c: waiting for descriptors, one of which may be /dev/tty. */

/* Like poll(), which macOS cannot use on /dev/tty. A hang-up may show only as POLLIN or POLLOUT,
 * and then as a failure to read or write. It is safe in a signal handler. */
int wait_for_descriptors(struct pollfd *watched, size_t count, int64_t deadline_us);

/* pending_input.c: follows the terminal's input just closely enough to leave none of it for the
 * shell. It counts acknowledgements, and notices a key that has come only in part. It is safe in a
 * signal handler, which the real parser is not. */

/* A zeroed struct has seen nothing. */
struct pending_input {
    int64_t ack_count;

    /* Private. */
    enum { WITHIN_NOTHING, WITHIN_ESCAPE, WITHIN_CONTROL, WITHIN_STRING } sequence;
    int ack_matched;     /* bytes of the next acknowledgement */
    int missing_bytes;   /* of a UTF-8 character */
    bool is_interrupted; /* by a reply, which a multiplexer may put in the middle of a key */
};

/* False if the bytes were nothing but acknowledgements. */
bool pending_input_take(struct pending_input *input, const char *bytes, size_t size);

/* Whether the rest of a key or a reply may be on its way. */
bool pending_input_is_open(const struct pending_input *input);

/* modes.c: taking the terminal over, and giving it back, which is safe in a signal handler. */

struct modes {
    int tty; /* non-blocking while entered */
    struct terminal_options options;
    const char *cleanup;
    struct termios saved;
    int saved_flags;
    bool is_entered, has_used_pixel_pointer;

    /* What leaving has to wait for. */
    struct pending_input input;
    int64_t asked_count;
    int64_t first_asked_us, round_trip_us;
    int64_t heard_us, key_heard_us; /* any input, and input other than acknowledgements */
};

extern const char MODES_ASK_ACK[];

/* Sets raw mode, and appends the sequences that go with it. */
void modes_enter(struct modes *modes, struct buffer *out);
void modes_set_pointer(struct modes *modes, enum pointer pointer, struct buffer *out);

/* Call with all bytes that are read. */
void modes_notice_input(struct modes *modes, const char *bytes, size_t size);

/* Writes `unsent`, undoes every mode, swallows input that was meant for us, and restores termios.
 * Each wait is bounded, so a dead link cannot hold it up for long. */
void modes_leave(struct modes *modes, const char *unsent, size_t size);

/* signals.c: turns signals into events for a poll loop, and gives the terminal back on a crash. */

/* Returns a descriptor that is readable while there are events, or -1. */
int signals_catch(struct modes *modes);

/* Puts the earlier handlers back. Returns the signal that asked the program to end, or 0. */
int signals_release(void);

/* The TERMINAL_* since last time. */
unsigned signals_take(void);

/* False if SIGTSTP was ignored when we started: then nobody is there to continue us. */
bool signals_may_stop(void);

/* If the terminal is another job's, stops our job, and returns true once it is continued. That
 * posts TERMINAL_CONTINUED again. Setting the terminal's modes would stop the job too, but the call
 * would then be retried for ever, and `kill` could not end it. */
bool signals_stop_in_background(int tty);

/* Stops our job, and returns when it is continued. */
void signals_stop(void);
