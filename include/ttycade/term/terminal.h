/* The terminal: its modes, its signals and its bytes. Whatever ends the program, short of SIGKILL,
 * the terminal is put back as it was and no stray reply is left for the shell. */
#pragma once

#include <poll.h>
#include <stdint.h>

#include "ttycade/core/buffer.h"

struct terminal_options {
    bool is_legacy;        /* a vt100 or the Linux console: send it no modern modes */
    bool skips_paste_mode; /* leave bracketed paste as it is, for a shell that is mid-prompt */
    int64_t quiet_us;      /* on closing, swallow input until it has been silent this long */

    /* For screen's blanker. It takes any reply for a key, and a key cuts us off before we can undo
     * anything. So ask for no acknowledgement, and stay on the screen that is showing. */
    bool is_one_way;
};

/* POINTER_PIXELS is motion too, but with positions in pixels instead of cells. */
enum pointer { POINTER_OFF, POINTER_CLICKS, POINTER_MOTION, POINTER_PIXELS };

struct terminal_size {
    int columns, rows;
    int width, height; /* in pixels; 0 if unknown */
};

enum {
    TERMINAL_INPUT = 1,
    TERMINAL_RESIZE = 2,
    TERMINAL_SUSPEND = 4,   /* SIGTSTP: call terminal_suspend() */
    TERMINAL_CONTINUED = 8, /* after a stop: the modes are back, but the screen may hold anything */
    TERMINAL_END = 16,      /* a signal to end, or the terminal has gone */
    TERMINAL_OTHER = 32,    /* one of the caller's own descriptors is ready */
};

/* There is only one: signal handlers belong to the process. */
struct terminal;

/* Enters raw mode and the alternate screen. */
struct terminal *terminal_open(const struct terminal_options *options, struct error *error);

/* Restores everything. Returns the signal that asked the program to end, or 0. */
int terminal_close(struct terminal *terminal);

struct terminal_size terminal_size(const struct terminal *terminal);
void terminal_set_pointer(struct terminal *terminal, enum pointer pointer);
enum pointer terminal_pointer(const struct terminal *terminal);

/* Queues bytes, and never blocks. They are written by the next wait. */
void terminal_send(struct terminal *terminal, const char *bytes, size_t size);

/* Queues a request that the terminal answers, with a REPLY_STATUS, once it has shown all before. */
void terminal_ask_ack(struct terminal *terminal);

/* Tells closing what to wait for: not for acknowledgements that were lost, and longer on a link
 * with a long round trip. */
void terminal_forget_acks(struct terminal *terminal, int count);
void terminal_set_round_trip(struct terminal *terminal, int64_t round_trip_us);

/* Sets what is sent whenever the terminal is given back, to remove images. It is not copied, and
 * may be NULL. */
void terminal_set_cleanup(struct terminal *terminal, const char *sequence);

/* Sets every mode again, for a terminal that may have been replaced by another, as dtach does. */
void terminal_reset_modes(struct terminal *terminal);

/* Since when bytes have been waiting to be written; NEVER if none are. */
int64_t terminal_blocked_since_us(const struct terminal *terminal);

/* Sleeps until something happens, blocked output has drained or clock_now_us() reaches the
 * deadline, and returns the TERMINAL_* that happened. `others`, which may be NULL, are polled too,
 * and have their `revents` set. */
unsigned terminal_wait(struct terminal *terminal, struct pollfd *others, size_t count,
                       int64_t deadline_us);
size_t terminal_read(struct terminal *terminal, char *bytes, size_t capacity);

/* Hands the terminal back, and swallows the answers to earlier requests. False, having done
 * nothing, if SIGTSTP was ignored when we started. */
bool terminal_leave_to_suspend(struct terminal *terminal);

/* Call after that. It stops, and TERMINAL_CONTINUED follows. */
void terminal_suspend(struct terminal *terminal);
