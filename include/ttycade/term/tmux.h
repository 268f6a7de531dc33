/* Keeps up with what tmux knows of our pane and of the terminals outside it, by running tmux. Those
 * terminals are never asked, because a reply could land in another pane.
 *
 * tmux drops what is passed through it whenever it is not drawing the pane, and tells nobody. So
 * while images are possible it is watched, for the signs that some may have been lost. */
#pragma once

#include <sys/types.h>

#include "ttycade/term/probe.h"

struct tmux;

enum tmux_wish {
    TMUX_WISH_CELLS,
    TMUX_WISH_IMAGES, /* if passthrough is allowed */
    TMUX_WISH_ALLOW,  /* the player has asked for images, so allow it for this pane */
};

/* `server` is its process, or 0 if that is not known. NULL if we have no way to reach it. */
struct tmux *tmux_open(const struct outer_terminal *guess, pid_t server, int64_t now_us);

/* These put passthrough back as it was. Call them after the terminal has been given back. */
void tmux_close(struct tmux *tmux);
void tmux_suspend(struct tmux *tmux);

/* Makes a short text a paste buffer, which tmux also offers to the terminal outside. */
void tmux_copy(struct tmux *tmux, const char *text);

/* Call when another client may have attached. */
void tmux_ask(struct tmux *tmux, int64_t now_us);

/* Call when the pane's size or modes have been set, after which tmux redraws it. */
void tmux_notice_redraw(struct tmux *tmux, int64_t now_us);
void tmux_notice_frame(struct tmux *tmux, enum tmux_wish wish, bool has_images, size_t size,
                       int64_t now_us);

/* Call at every wake-up. True if the images must be sent again. */
bool tmux_update(struct tmux *tmux, int64_t now_us);
int64_t tmux_deadline_us(const struct tmux *tmux, int64_t now_us);

const struct outer_terminal *tmux_outer(const struct tmux *tmux);

/* Whether it has been asked, and has yet to answer. */
bool tmux_is_asking(const struct tmux *tmux);
