/* Everything between a finished frame and the player's eyes: the terminal, what has been learnt of
 * it, any multiplexer in between, and the pace that the link allows. */
#pragma once

#include "ttycade/term/multiplexer.h"
#include "ttycade/term/pacer.h"
#include "ttycade/term/tmux.h"

struct channel_options {
    int fps;
    bool is_saver;
    bool is_ascii_only;
    bool may_run_programs;
};

/* What channel_update() has to tell. */
enum {
    CHANNEL_LEARNT = 1,    /* `trusted` or `size` has changed */
    CHANNEL_REPAINT = 2,   /* the screen may hold anything */
    CHANNEL_MEASURED = 4,  /* the link has been measured: call quality_skip() */
    CHANNEL_RESTARTED = 8, /* the terminal may be another one from here on */
};

struct channel {
    struct terminal *terminal;
    struct terminal_size size;
    struct pacer pacer;
    struct tmux *tmux;  /* NULL unless we are in tmux, and may run programs */
    struct probe probe; /* all that has been heard */

    /* The part of `probe` to act on. One costly frame could block a slow link for ten seconds, so
     * the answers that lead to such frames are left out until the link has been measured. */
    struct probe trusted;
    bool is_settled; /* `trusted` is all of it now */

    /* Private. */
    struct channel_options options;
    struct multiplexer *multiplexer; /* NULL unless one has answered */
    int client_pid;
    bool is_reattaching; /* frames wait while the multiplexer's own repaint measures the link */
    struct buffer queries;
    unsigned changes;
    bool has_drawn;                    /* since the probe began */
    int64_t answers_by_us;             /* no frame is sent before this, or before they come */
    int64_t resized_us, resize_due_us; /* 0 unless a resize is being waited out */
    bool was_continued;
    bool may_be_in_shortcut; /* the last key was Ctrl or the like, and is still down */
    int64_t reset_check_us;  /* the soonest that the terminal is asked again whether it was reset */
};

/* Opens the terminal and begins to probe it. */
bool channel_open(struct channel *channel, struct channel_options options, int64_t now_us,
                  struct error *error);

/* As terminal_close(). */
int channel_close(struct channel *channel);

/* Takes the TERMINAL_* of a wait. */
void channel_take_signals(struct channel *channel, unsigned events, int64_t now_us);

/* Takes every event. Replies and keys both tell it something. */
void channel_take_event(struct channel *channel, const struct event *event, int64_t now_us);

/* Sets the modes and probes again, as is needed after dtach has attached another terminal. */
void channel_restart(struct channel *channel, int64_t now_us);
void channel_suspend(struct channel *channel);

/* Offers a short text to the terminal's clipboard. False if it cannot even be asked. */
bool channel_copy(struct channel *channel, const char *text);

/* Call at every wake-up, and act on the CHANNEL_* that it returns. `wants_costly_look` is whether
 * `probe` would lead to one. */
unsigned channel_update(struct channel *channel, bool wants_costly_look, int64_t now_us);

/* Ask only when there is something to draw. If true, call channel_send_frame(). */
bool channel_takes_frame(struct channel *channel, int64_t now_us);
void channel_send_frame(struct channel *channel, struct buffer *frame, int64_t now_us);

/* When to look again, if there will be something to draw from `change_us`, which may be NEVER. */
int64_t channel_deadline_us(const struct channel *channel, int64_t change_us, int64_t now_us);
