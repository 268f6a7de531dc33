/* Taking the terminal over and giving it back. Giving it back is safe in a signal handler. */
#pragma once

#include <termios.h>

#include "pending_input.h"
#include "ttycade/term/terminal.h"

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
