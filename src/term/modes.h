/* Taking the terminal over and giving it back. Giving it back is safe in a signal handler. */
#pragma once

#include <termios.h>

#include "ttycade/term/terminal.h"

struct modes {
    int tty; /* our own, non-blocking, so that the shell's descriptor is left alone */
    struct terminal_options options;
    struct termios saved;
    bool is_entered;

    /* Acknowledgements asked for and seen, so that leaving can wait for the last one. */
    int64_t asked, answered;
    int64_t first_asked_us;
    int matched; /* bytes of the next one */
};

extern const char MODES_ASK_ACK[];

/* Sets raw mode, and appends the sequences that go with it. */
void modes_enter(struct modes *modes, struct buffer *out);
void modes_set_pointer(const struct modes *modes, enum pointer pointer, struct buffer *out);

/* Counts the acknowledgements among bytes that were read. */
void modes_notice_input(struct modes *modes, const char *bytes, size_t size);

/* Writes `unsent`, undoes every mode, swallows input that was meant for us, and restores termios.
 * Each wait is bounded, so a dead link cannot hold it up for long. */
void modes_leave(struct modes *modes, const char *unsent, size_t size);
