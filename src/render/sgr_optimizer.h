/* Shortens curses' colour changes. It sets both colours whenever either differs, in two sequences,
 * and resets them after every frame. We pass on only what the next character needs, in one. */
#pragma once

#include "ttycade/core/buffer.h"

/* SGR parameters as curses wrote them, such as "38;5;17"; empty for the default. */
struct pen_state {
    char ink[20], paper[20];
    bool bold, reverse, underline;
};

/* A zeroed struct knows nothing of the terminal. */
struct sgr_optimizer {
    struct pen_state wanted; /* what curses believes */
    struct pen_state actual; /* what the terminal has */
    bool is_known;
    bool inverts_sextants; /* a sextant may be sent inverted, with its colours swapped */
    bool owes_home;        /* curses ends each frame at the top left, and mostly jumps away again */
};

/* For when something else has written to the terminal. */
void sgr_optimizer_forget(struct sgr_optimizer *optimizer);

/* Appends bytes that draw the same as these, which are whole sequences and end with a NUL. */
void sgr_optimizer_relay(struct sgr_optimizer *optimizer, const char *bytes, size_t size,
                         struct buffer *out);
