/* Joins the terminal, its probe, its link and a display. */
#include "screen.h"

#include <unistd.h>

#include "ttycade/core/clock.h"

/* A terminal on this machine answers within this, and so is never shown one look and then another.
 * Over ssh, it keeps the queries out of the first frame's packet, so that their reply times the
 * bare round trip. It is too short to notice where no answer comes. */
#define PROBE_WAIT_US (20 * MILLISECOND)

#define RESIZE_QUIET_US (40 * MILLISECOND)
#define RESIZE_LONGEST_US (250 * MILLISECOND)
#define BLOCKED_US (500 * MILLISECOND)
#define HELD_RETRY_US (10 * MILLISECOND)
#define SAVER_QUIET_US (250 * MILLISECOND)

/* In bytes a second, what the costly looks need before they are even tried. */
enum { SIXEL_RATE = 60000, DIRECT_COLOR_RATE = 12000 };

/* Fewer bytes than this cross too quickly to tell those rates from jitter. */
enum { MEASURING_SIZE = 4000 };

bool screen_is_usable(struct error *error)
{
    const char *term = probe_environment().term;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, "this needs a terminal, but its input or output is not one; "
                                "over ssh, use ssh -t");
    if (!term)
        return error_set(error, "TERM is not set; try TERM=xterm-256color");
    if (display_term_colors(term) == DISPLAY_TERM_DUMB)
        return error_set(error, "TERM=%s cannot move its cursor; try TERM=xterm-256color", term);
    return true;
}

static void send_frame(struct screen *screen, int64_t now_us)
{
    if (screen->frame.size == 0)
        return;
    terminal_send(screen->terminal, screen->frame.bytes, screen->frame.size);
    if (link_sent(&screen->link, screen->frame.size, now_us))
        terminal_ask_ack(screen->terminal);
    buffer_clear(&screen->frame);
}

bool screen_open(struct screen *screen, const struct settings *settings, bool is_saver,
                 int64_t now_us, struct error *error)
{
    struct probe probe = probe_environment();
    bool is_one_way = is_saver && probe.is_blanker;
    probe.is_legacy |= is_one_way;
    struct terminal_options options = {probe.is_legacy, is_saver, is_saver ? SAVER_QUIET_US : 0,
                                       is_one_way};
    *screen = (struct screen){
        .terminal = terminal_open(&options, error),
        .settings = settings,
        .probe = probe,
        .believed = probe,
        .asked = {settings->look, settings->depth},
        .needs_choosing = true,
        .next_frame_us = probe.is_legacy ? now_us : now_us + PROBE_WAIT_US,
    };
    if (!screen->terminal)
        return false;

    /* Over ssh, 24-bit colour waits until the link has been measured. */
    screen->believed.claims_24bit &= !probe.is_remote;

    /* A serial line or a container's terminal may never have been given a size. */
    screen->size = terminal_size(screen->terminal);
    if (screen->size.columns == 0 && screen->size.rows == 0)
        screen->size = (struct terminal_size){80, 24};
    probe_ask(&probe, &screen->frame);
    send_frame(screen, now_us);
    return true;
}

int screen_close(struct screen *screen)
{
    int ending_signal = terminal_close(screen->terminal);
    display_close(screen->display);
    buffer_free(&screen->frame);
    return ending_signal;
}

void screen_reply(struct screen *screen, const struct reply *reply, int64_t now_us)
{
    probe_take(&screen->probe, reply);
    if (reply->kind == REPLY_STATUS)
        link_acked(&screen->link, now_us);
    else if (reply->kind == REPLY_ATTRIBUTES)
        link_fenced(&screen->link, now_us);
    else if (screen->is_settled)
        screen->needs_choosing = true;
}

void screen_resized(struct screen *screen, int64_t now_us)
{
    screen->resized_us = screen->resized_us ? screen->resized_us : now_us;
    screen->resize_due_us =
        earlier(now_us + RESIZE_QUIET_US, screen->resized_us + RESIZE_LONGEST_US);
}

void screen_repaint(struct screen *screen)
{
    if (screen->display)
        display_repaint(screen->display);
}

void screen_suspend(struct screen *screen)
{
    if (terminal_suspend(screen->terminal))
        link_forget(&screen->link);
}

void screen_next_look(struct screen *screen)
{
    screen->asked.look = looks_next(&screen->choice.mode, &screen->believed, screen->size);
    screen->quality = (struct quality){0};
    screen->needs_choosing = true;
}

static int64_t least_rate(const struct display_mode *mode, struct looks_asked asked)
{
    if (mode->look == LOOK_SIXEL)
        return asked.look == AUTOMATIC ? SIXEL_RATE : 0;
    return mode->depth == DEPTH_24BIT && asked.depth == AUTOMATIC ? DIRECT_COLOR_RATE : 0;
}

/* Tells the quality what its levels are, and takes the one that it is at. */
static void choose(struct screen *screen)
{
    struct quality *quality = &screen->quality;
    screen->believed = screen->is_settled ? screen->probe : screen->believed;
    struct looks_choice step = looks_choose(screen->asked, &screen->believed, screen->size);
    int level = 0;
    do {
        quality->least_rates[level] = least_rate(&step.mode, screen->asked);
        quality->last_level = level;
        if (level++ <= quality->level)
            screen->choice = step;
    } while (looks_economize(&step, screen->asked, &screen->believed));
    screen->level = quality->level;
    screen->needs_choosing = false;
}

/* Adds to the frame what shows nothing: the cursor is hidden already. */
static void pad_frame(struct screen *screen, int64_t size)
{
    while ((int64_t)screen->frame.size < size)
        buffer_add_text(&screen->frame, "\033[?25l");
}

/* One sixel frame could block a slow link for ten seconds. So a terminal that is over ssh, or did
 * not answer before the first frame, gets no costly look until the link has been measured. */
static bool is_measuring_link(struct screen *screen, int64_t now_us)
{
    const struct link *link = &screen->link;
    struct looks_choice best = looks_choose(screen->asked, &screen->probe, screen->size);
    bool is_far = screen->probe.is_remote || screen->display;
    if (!is_far || least_rate(&best.mode, screen->asked) == 0)
        return false;
    if (link->sent_size < MEASURING_SIZE) {
        pad_frame(screen, MEASURING_SIZE);
        send_frame(screen, now_us);
    }
    return link->acked_size < MEASURING_SIZE / 2 && link->count > 0 && !link_is_mute(link, now_us);
}

static void settle(struct screen *screen, int64_t now_us)
{
    if (screen->probe.sixel == ANSWER_NONE || is_measuring_link(screen, now_us))
        return;
    screen->is_settled = true;
    screen->next_frame_us = screen->display ? screen->next_frame_us : now_us;
    choose(screen);
    quality_skip(&screen->quality, &screen->link);
    screen->needs_choosing = true;
}

bool screen_update(struct screen *screen, int64_t now_us)
{
    if (!screen->is_settled)
        settle(screen, now_us);
    if (screen->resize_due_us && now_us >= screen->resize_due_us) {
        screen->resized_us = screen->resize_due_us = 0;
        screen->size = terminal_size(screen->terminal);
        screen->needs_choosing = true;
        screen_repaint(screen);
        /* A frame that was on its way may have set scrolling margins for the old size. */
        buffer_add_text(&screen->frame, "\033[r");
        probe_ask_again(&screen->probe, &screen->frame);
        send_frame(screen, now_us);
    }
    if (link_wants_fence(&screen->link, now_us))
        terminal_send(screen->terminal, "\033[c", 3);
    if (!screen->needs_choosing && screen->level == screen->quality.level)
        return false;
    choose(screen);
    return true;
}

struct stage screen_stage(const struct screen *screen)
{
    struct stage stage = display_stage(&screen->choice.mode);
    stage.slow_link = screen->choice.slow_link;
    stage.reduced_motion = screen->settings->reduced_motion;
    return stage;
}

bool screen_is_stalled(const struct screen *screen, int64_t now_us)
{
    return link_stalled(&screen->link, now_us) ||
           terminal_blocked_since_us(screen->terminal) < now_us - BLOCKED_US;
}

/* Keeps to the beat after a frame that was a little late, but never hurries to catch up. */
static void await_next_frame(struct screen *screen, int64_t now_us)
{
    int64_t interval_us = SECOND / screen->settings->fps;
    bool is_on_beat = now_us - screen->next_frame_us < interval_us / 2;
    screen->next_frame_us = (is_on_beat ? screen->next_frame_us : now_us) + interval_us;
}

bool screen_takes_frame(struct screen *screen, int64_t now_us)
{
    if (now_us < screen->next_frame_us || screen->resize_due_us)
        return false;
    struct link *link = &screen->link;
    bool is_held =
        !link_ready(link, now_us) || terminal_blocked_since_us(screen->terminal) != NEVER;
    quality_watch(&screen->quality, link, is_held, SECOND / screen->settings->fps, now_us);
    if (is_held)
        return false;
    await_next_frame(screen, now_us);
    if (!link_wants_ping(link))
        return true;
    if (link_sent(link, 0, now_us))
        terminal_ask_ack(screen->terminal);
    return false;
}

bool screen_draw(struct screen *screen, const struct scene *scene, int64_t now_us,
                 struct error *error)
{
    if (!screen->display || !display_adapt(screen->display, &screen->choice.mode)) {
        display_close(screen->display);
        screen->display = display_open(&screen->choice.mode, error);
    }
    if (!screen->display || !display_draw(screen->display, scene, &screen->frame, error))
        return false;
    pad_frame(screen, screen->quality.trial_rate / screen->settings->fps);
    send_frame(screen, now_us);
    return true;
}

int64_t screen_deadline_us(const struct screen *screen, int64_t change_us, int64_t now_us)
{
    int64_t frame_us = later(change_us, screen->next_frame_us);
    if (frame_us <= now_us) /* held: look again soon, or in a stall, now and then */
        frame_us = now_us + (screen_is_stalled(screen, now_us) ? BLOCKED_US : HELD_RETRY_US);
    if (screen->level != screen->quality.level)
        frame_us = now_us;
    int64_t resize_us = screen->resize_due_us ? screen->resize_due_us : NEVER;
    return earlier(earlier(frame_us, resize_us), link_deadline_us(&screen->link, now_us));
}
