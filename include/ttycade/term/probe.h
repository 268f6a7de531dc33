/* Who the terminal is and what it can do: from the environment, from its answers, and from where
 * its cursor goes. The answers may come late or never.
 *
 * The first round of queries is harmless anywhere, and tells which terminal this is. The second
 * holds those that some terminals would print, and is cut to suit. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/core/color.h"
#include "ttycade/core/event.h"
#include "ttycade/term/known_terminals.h"
#include "ttycade/term/terminal.h"

enum answer { ANSWER_NONE, ANSWER_NO, ANSWER_YES };
enum probe_round { PROBE_FIRST_ROUND, PROBE_SECOND_ROUND, PROBE_DONE };

#define PROBE_ASK_ATTRIBUTES "\033[c" /* every terminal answers it, so it ends a round */
#define PROBE_ASK_KEYBOARD "\033[?u"  /* which flags of the kitty keyboard protocol are on */

enum { PROBE_MAX_CELL_SIDE = 128 }; /* in pixels */

/* Our pane of tmux, as a place for kitty images. */
struct outer_pane {
    enum {
        IMAGES_UNKNOWN,
        IMAGES_WRONG_TERMINAL, /* one of those attached cannot show them */
        IMAGES_MISFIT,         /* their cells differ, or one is too small for the window */
        IMAGES_HIDDEN,
        IMAGES_FORBIDDEN, /* allow-passthrough is off */
        IMAGES_PASS,
    } images;
    char allowing_value[4]; /* the best that allow-passthrough can be set to in this release */
    int id;
    int cell_width, cell_height;
    int central_column, central_row; /* the middle of its window, which may lie outside it */
    int unscrolled_row;              /* a row of the terminal outside that no other pane scrolls */
};

/* The terminal that a multiplexer draws on. Only tmux tells. */
struct outer_terminal {
    const struct known_terminal *known;
    enum answer utf8;
    char limiting_term[32]; /* its TERM, unless tmux gives it 24 bits whatever terminfo lists */
    bool gets_256;          /* whatever terminfo lists */
    struct outer_pane pane;
};

struct probe {
    /* From the environment and the settings. */
    const char *term; /* NULL if unset */
    bool is_legacy;   /* a vt100 or the Linux console, which is asked nothing */
    bool is_remote;
    bool is_blanker;    /* screen's, whose output goes straight to the terminal outside */
    bool is_ascii_only; /* the player has asked for ASCII: send nothing else, even to measure */
    bool wants_no_color, claims_24bit;
    enum answer utf8_locale; /* ANSWER_NONE if it is unset, or is not installed and does not say */
    bool locale_lacks_blocks, locale_lacks_sextants; /* see text_locale_knows() */

    /* A guess from the environment, until the terminal answers. Never NULL. */
    const struct known_terminal *known;
    struct outer_terminal outer;

    /* From replies. Sizes are 0 until reported. */
    enum probe_round round;
    char version[REPLY_TEXT_SIZE];
    enum answer sixel, kitty_graphics, direct_color, synchronized, key_releases, pixel_mouse;
    enum answer narrow_blocks; /* block characters and symbols came out one cell wide */
    enum answer sixel_fits;    /* an image one row high moved the cursor down no more than one */
    int color_registers;
    int max_image_width, max_image_height;
    int cell_width, cell_height;
    rgb background;
};

struct probe probe_environment(void);

/* Appends the first round, which draws on the screen. */
void probe_ask(const struct probe *probe, struct terminal_size size, struct buffer *out);

/* Takes a reply. When that ends the first round, appends the second, which draws on the screen only
 * if `may_draw`. */
void probe_take(struct probe *probe, const struct reply *reply, struct terminal_size size,
                bool may_draw, struct buffer *out);

/* Appends the query to repeat after a resize, which may have been a change of font. False if there
 * is none. */
bool probe_ask_cell_size(const struct probe *probe, struct buffer *out);

/* A cell's size in pixels. False if nothing tells it, or no font could have that shape. */
bool probe_cell_size(const struct probe *probe, struct terminal_size size, int *width, int *height);

bool probe_is(const struct probe *probe, const char *id);
