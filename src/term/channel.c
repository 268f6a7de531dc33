/* Runs the probe, follows resizes and reattachments, and decides when the answers are acted on. */
#include "ttycade/term/channel.h"

#include <string.h>

#include "ttycade/core/clock.h"

/* A terminal on this machine answers within this, and so is never shown one look and then another.
 * Over ssh, it keeps the queries out of the first frame's packet, so that their reply times the
 * bare round trip. It is too short to notice where no answer comes. */
#define FIRST_PROBE_WAIT_US (20 * MILLISECOND)

/* Later on, answers are given this much on top of their round trips, up to a limit. */
#define ANSWER_WAIT_US (60 * MILLISECOND)
#define LONGEST_ANSWER_WAIT_US (600 * MILLISECOND)

#define RESET_CHECK_INTERVAL_US SECOND
#define RESIZE_QUIET_US (40 * MILLISECOND)
#define RESIZE_LONGEST_US (250 * MILLISECOND)
#define SAVER_QUIET_US (250 * MILLISECOND)

static struct probe unasked_probe(struct channel_options options)
{
    struct probe probe = probe_environment();
    probe.is_legacy |= options.is_saver && probe.is_blanker;
    probe.is_ascii_only = options.is_ascii_only;
    return probe;
}

/* Trusts only what cannot lead to a costly look. */
static void unsettle(struct channel *channel)
{
    struct probe *trusted = &channel->trusted;
    *trusted = unasked_probe(channel->options);
    trusted->claims_24bit &= !channel->probe.is_remote;
    trusted->narrow_blocks = channel->probe.narrow_blocks;
    trusted->outer.utf8 = channel->probe.outer.utf8;
    trusted->background = channel->probe.background;
    if (channel->probe.known->traits & IS_MULTIPLEXER)
        trusted->known = channel->probe.known;
    channel->is_settled = false;
    channel->changes |= CHANNEL_LEARNT;
}

static void begin_probe(struct channel *channel, int64_t now_us)
{
    channel->probe = unasked_probe(channel->options);
    channel->has_drawn = false;
    unsettle(channel);
    probe_ask(&channel->probe, channel->size, &channel->queries);
    pacer_send(&channel->pacer, &channel->queries, now_us);
}

/* A serial line or a container's terminal may never have been given a size. */
static struct terminal_size read_size(const struct channel *channel)
{
    struct terminal_size size = terminal_size(channel->terminal);
    return size.columns == 0 && size.rows == 0 ? (struct terminal_size){80, 24} : size;
}

bool channel_open(struct channel *channel, struct channel_options options, int64_t now_us,
                  struct error *error)
{
    struct probe probe = unasked_probe(options);
    struct terminal_options terminal_options = {
        .is_legacy = probe.is_legacy,
        .skips_paste_mode = options.is_saver,
        .quiet_us = options.is_saver ? SAVER_QUIET_US : 0,
        .is_one_way = options.is_saver && probe.is_blanker,
    };
    struct terminal *terminal = terminal_open(&terminal_options, error);
    *channel = (struct channel){
        .terminal = terminal,
        .pacer = {terminal, SECOND / options.fps},
        .probe = probe,
        .options = options,
        .answers_by_us = probe.is_legacy ? 0 : now_us + FIRST_PROBE_WAIT_US,
    };
    if (!terminal)
        return false;
    channel->size = read_size(channel);
    begin_probe(channel, now_us);
    return true;
}

int channel_close(struct channel *channel)
{
    multiplexer_close(channel->multiplexer);
    buffer_free(&channel->queries);
    int ending_signal = terminal_close(channel->terminal);
    tmux_close(channel->tmux);
    return ending_signal;
}

static void await_answers(struct channel *channel, int rounds, int64_t now_us)
{
    int64_t wait_us = rounds * channel->pacer.link.round_trip_us + ANSWER_WAIT_US;
    channel->answers_by_us = now_us + earlier(wait_us, LONGEST_ANSWER_WAIT_US);
}

void channel_restart(struct channel *channel, int64_t now_us)
{
    terminal_reset_modes(channel->terminal);
    channel->may_be_in_shortcut = false;
    channel->changes |= CHANNEL_REPAINT;
    if (channel->tmux)
        tmux_notice_redraw(channel->tmux, now_us);

    /* A multiplexer on this machine stays the same terminal, whatever is attached to it. */
    if (channel->probe.is_legacy || channel->client_pid)
        return;
    channel->changes |= CHANNEL_RESTARTED;
    multiplexer_close(channel->multiplexer);
    channel->multiplexer = NULL;
    link_expect_fence(&channel->pacer.link, now_us);
    await_answers(channel, 2, now_us);
    begin_probe(channel, now_us);
}

void channel_suspend(struct channel *channel)
{
    if (!terminal_leave_to_suspend(channel->terminal))
        return;
    if (channel->tmux)
        tmux_suspend(channel->tmux);
    terminal_suspend(channel->terminal);
    link_forget(&channel->pacer.link);
}

void channel_take_signals(struct channel *channel, unsigned events, int64_t now_us)
{
    if (!(events & (TERMINAL_RESIZE | TERMINAL_CONTINUED)))
        return;
    channel->was_continued |= events & TERMINAL_CONTINUED;
    channel->resized_us = channel->resized_us ? channel->resized_us : now_us;
    channel->resize_due_us =
        earlier(now_us + RESIZE_QUIET_US, channel->resized_us + RESIZE_LONGEST_US);
}

/* A terminal's reset key drops the picture and tells nobody, but it also ends the reports of key
 * releases, and that can be asked about. */
static bool can_notice_reset(const struct channel *channel)
{
    return channel->probe.round == PROBE_DONE && channel->probe.key_releases == ANSWER_YES;
}

static void check_for_reset(struct channel *channel, int64_t now_us)
{
    if (!can_notice_reset(channel) || now_us < channel->reset_check_us)
        return;
    channel->reset_check_us = now_us + RESET_CHECK_INTERVAL_US;
    terminal_send(channel->terminal, PROBE_ASK_KEYBOARD, strlen(PROBE_ASK_KEYBOARD));
}

static void take_reply(struct channel *channel, const struct reply *reply, int64_t now_us)
{
    if (reply->kind == REPLY_KEYBOARD && can_notice_reset(channel)) {
        if (reply->values[0] == 0)
            channel_restart(channel, now_us);
        return;
    }
    bool was_done = channel->probe.round == PROBE_DONE;
    enum answer narrow_blocks = channel->probe.narrow_blocks;
    probe_take(&channel->probe, reply, channel->size, !channel->has_drawn, &channel->queries);
    bool has_lost_acks = pacer_take_reply(&channel->pacer, reply, now_us);
    pacer_send(&channel->pacer, &channel->queries, now_us);
    if (has_lost_acks && was_done) {
        channel_restart(channel, now_us);
    } else if (!channel->is_settled && channel->probe.narrow_blocks != narrow_blocks) {
        unsettle(channel);
    } else if (channel->is_settled && reply->kind != REPLY_STATUS) {
        channel->trusted = channel->probe;
        channel->changes |= CHANNEL_LEARNT;
        channel->answers_by_us = 0;
    }
}

void channel_take_event(struct channel *channel, const struct event *event, int64_t now_us)
{
    if (event->kind == EVENT_REPLY) {
        take_reply(channel, &event->reply, now_us);
        return;
    }
    channel->may_be_in_shortcut = can_notice_reset(channel) && event->kind == EVENT_KEY &&
                                  event->key.code == KEYCODE_MODIFIER &&
                                  event->key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT) &&
                                  event->phase != PHASE_RELEASE;
    if (event->kind == EVENT_KEY && channel->multiplexer)
        multiplexer_notice_key(channel->multiplexer, now_us);
    if (event->kind == EVENT_FOCUS && event->focused && channel->tmux)
        tmux_ask(channel->tmux, now_us);
}

/* dtach and abduco announce a new terminal with a resize, which may be to the same size. */
static void finish_resize(struct channel *channel, int64_t now_us)
{
    struct terminal_size size = read_size(channel);
    const struct link *link = &channel->pacer.link;
    bool may_be_replaced = memcmp(&size, &channel->size, sizeof size) == 0 ||
                           link_stalled(link, now_us) || link_is_mute(link, now_us);
    may_be_replaced &= !channel->was_continued;
    channel->size = size;
    channel->resized_us = channel->resize_due_us = 0;
    channel->was_continued = false;
    channel->changes |= CHANNEL_LEARNT | CHANNEL_REPAINT;
    if (channel->tmux)
        tmux_notice_redraw(channel->tmux, now_us);

    /* A frame that was on its way may have set scrolling margins for the old size. */
    buffer_add_text(&channel->queries, "\033[r");
    if (may_be_replaced)
        channel_restart(channel, now_us);
    else if (probe_ask_cell_size(&channel->probe, &channel->queries))
        await_answers(channel, 1, now_us);
    pacer_send(&channel->pacer, &channel->queries, now_us);
}

static void open_multiplexer(struct channel *channel, int64_t now_us)
{
    channel->multiplexer = multiplexer_open(now_us);
    if (channel->tmux || !channel->options.may_run_programs || !probe_is(&channel->probe, "tmux"))
        return;
    channel->tmux =
        tmux_open(&channel->probe.outer, multiplexer_server(channel->multiplexer), now_us);
    if (!channel->has_drawn)
        await_answers(channel, 0, now_us);
}

static bool is_same_outer(const struct outer_terminal *a, const struct outer_terminal *b)
{
    return a->known == b->known && a->utf8 == b->utf8 && a->gets_256 == b->gets_256 &&
           strcmp(a->limiting_term, b->limiting_term) == 0 &&
           memcmp(&a->pane, &b->pane, sizeof a->pane) == 0;
}

static void follow_tmux(struct channel *channel, int64_t now_us)
{
    if (tmux_update(channel->tmux, now_us))
        channel->changes |= CHANNEL_REPAINT;
    const struct outer_terminal *outer = tmux_outer(channel->tmux);
    struct probe *probe = &channel->probe;
    if (!probe_is(probe, "tmux") || is_same_outer(outer, &probe->outer))
        return;
    probe->outer = *outer;
    channel->trusted.outer.utf8 = outer->utf8;
    if (channel->is_settled)
        channel->trusted = *probe;
    bool is_measured = channel->is_settled && probe->is_remote && !channel->is_reattaching;
    channel->changes |= CHANNEL_LEARNT | (is_measured ? CHANNEL_MEASURED : 0);
}

static void follow_client(struct channel *channel, int64_t now_us)
{
    multiplexer_update(channel->multiplexer, now_us);
    const struct multiplexer_client *client = multiplexer_client(channel->multiplexer);
    struct probe *probe = &channel->probe;
    if (!client->pid || client->pid == channel->client_pid)
        return;
    if (channel->tmux)
        tmux_ask(channel->tmux, now_us);
    channel->client_pid = client->pid;
    probe->is_remote = client->is_remote;
    channel->pacer.is_inflated = probe->known->traits & RESENDS_ROWS;
    pacer_follow(&channel->pacer, client->is_remote ? &client->ssh : NULL, now_us);
    channel->is_reattaching = channel->is_settled;
    if (!channel->is_settled)
        unsettle(channel);
}

static void finish_reattaching(struct channel *channel)
{
    channel->is_reattaching = false;
    if (!channel->pacer.delivery.is_slow)
        quality_reset(&channel->pacer.quality);
    channel->changes |= channel->pacer.delivery.is_slow ? CHANNEL_MEASURED : CHANNEL_LEARNT;
}

/* A terminal that did not answer before the first frame may be far away, whatever the variables
 * say. */
static void try_to_settle(struct channel *channel, bool wants_costly_look, int64_t now_us)
{
    if (channel->tmux && tmux_is_asking(channel->tmux) && now_us < channel->answers_by_us)
        return;
    bool is_far = channel->probe.is_remote || (channel->has_drawn && !channel->client_pid);
    if (channel->pacer.delivery.is_watching)
        channel->answers_by_us = 0; /* there, frames are what measures the link */
    if (is_far && wants_costly_look && pacer_is_measuring(&channel->pacer, now_us))
        return;
    channel->is_settled = true;
    channel->trusted = channel->probe;
    channel->answers_by_us = 0;
    channel->changes |= CHANNEL_LEARNT | (is_far ? CHANNEL_MEASURED : 0);
}

unsigned channel_update(struct channel *channel, bool wants_costly_look, int64_t now_us)
{
    if (channel->resize_due_us && now_us >= channel->resize_due_us)
        finish_resize(channel, now_us);
    if (channel->may_be_in_shortcut)
        check_for_reset(channel, now_us);
    const struct probe *probe = &channel->probe;
    if (probe->round == PROBE_DONE && probe->known->traits & IS_MULTIPLEXER &&
        !channel->multiplexer)
        open_multiplexer(channel, now_us);
    if (channel->tmux)
        follow_tmux(channel, now_us);
    if (channel->multiplexer)
        follow_client(channel, now_us);
    pacer_update(&channel->pacer, now_us);
    if (channel->is_reattaching && !channel->pacer.delivery.is_measuring)
        finish_reattaching(channel);

    /* Which look is wanted behind a multiplexer is not known until tmux has answered. */
    if (probe->round == PROBE_DONE && !channel->is_settled)
        try_to_settle(channel, wants_costly_look || channel->pacer.delivery.is_watching, now_us);
    unsigned changes = channel->changes;
    channel->changes = 0;
    return changes;
}

bool channel_takes_frame(struct channel *channel, int64_t now_us)
{
    return !channel->resize_due_us && !channel->changes && !channel->is_reattaching &&
           now_us >= channel->answers_by_us && pacer_takes_frame(&channel->pacer, now_us);
}

void channel_send_frame(struct channel *channel, struct buffer *frame, int64_t now_us)
{
    channel->has_drawn = true;
    if (frame->size > 0)
        check_for_reset(channel, now_us);
    pacer_send_frame(&channel->pacer, frame, now_us);
}

int64_t channel_deadline_us(const struct channel *channel, int64_t change_us, int64_t now_us)
{
    if (channel->changes)
        return now_us;
    int64_t deadline_us =
        pacer_deadline_us(&channel->pacer, later(change_us, channel->answers_by_us), now_us);
    if (channel->tmux)
        deadline_us = earlier(deadline_us, tmux_deadline_us(channel->tmux, now_us));
    if (channel->may_be_in_shortcut)
        deadline_us = earlier(deadline_us, channel->reset_check_us);
    return channel->resize_due_us ? earlier(deadline_us, channel->resize_due_us) : deadline_us;
}
