/* Decides when tmux is asked, and when the images are sent again. */
#include "ttycade/term/tmux.h"

#include <limits.h>
#include <stdlib.h>

#include "tmux_query.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* Between reports, while the picture moves and once it has been still for a while. */
#define MOVING_INTERVAL_US (250 * MILLISECOND)
#define STILL_INTERVAL_US (2 * SECOND)
#define STILL_AFTER_US SECOND

/* A new client's terminal has to answer tmux before tmux can say what it is. */
#define SECOND_QUERY_DELAY_US SECOND

/* By then, tmux has read the cells that replace the images. */
#define REDRAW_DELAY_US (50 * MILLISECOND)

#define LEAST_REPAINT_INTERVAL_US (3 * SECOND)

struct tmux {
    struct tmux_target target;
    struct tmux_query query;
    struct tmux_report report;
    struct tmux_permission permission;
    int64_t query_due_us, redraw_due_us;

    enum tmux_wish wish;
    bool has_images;
    int64_t drawn_us;

    /* Bytes of images that we have sent since the last report; and between the two before that,
     * those that we sent and those that tmux wrote. */
    int64_t sent, sent_before, written_before;
    bool may_have_lost;
    int64_t next_repaint_us;
};

struct tmux *tmux_open(const struct outer_terminal *guess, pid_t server, int64_t now_us)
{
    if (!getenv("TMUX"))
        return NULL;
    struct tmux *tmux = memory_new(1, sizeof *tmux);
    *tmux = (struct tmux){{server, -1}, .report.outer = *guess, .redraw_due_us = NEVER};
    const char *pane = getenv("TMUX_PANE");
    if (text_starts_with(pane, "%"))
        text_to_int(pane + 1, 0, INT_MAX, &tmux->target.pane);
    tmux_ask(tmux, now_us);
    return tmux;
}

void tmux_suspend(struct tmux *tmux)
{
    tmux_query_stop(&tmux->query);
    tmux_permission_return(&tmux->permission);
}

void tmux_close(struct tmux *tmux)
{
    if (tmux)
        tmux_suspend(tmux);
    free(tmux);
}

/* How often reports are needed; 0 if they are not. */
static int64_t needed_interval_us(const struct tmux *tmux, int64_t now_us)
{
    if (tmux->wish == TMUX_WISH_CELLS || !tmux->report.has_client_for_images ||
        !(tmux->report.is_allowed || tmux->wish == TMUX_WISH_ALLOW))
        return 0;
    bool is_moving = now_us - tmux->drawn_us < STILL_AFTER_US || tmux->may_have_lost;
    return is_moving ? MOVING_INTERVAL_US : STILL_INTERVAL_US;
}

static void ask_unless_watching(struct tmux *tmux, int64_t now_us)
{
    if (!tmux->query.child || tmux->query.interval_us > MOVING_INTERVAL_US)
        tmux_query_start(&tmux->query, tmux->target, needed_interval_us(tmux, now_us), now_us);
}

void tmux_ask(struct tmux *tmux, int64_t now_us)
{
    ask_unless_watching(tmux, now_us);
    tmux->query_due_us = now_us + SECOND_QUERY_DELAY_US;
}

void tmux_notice_redraw(struct tmux *tmux, int64_t now_us)
{
    tmux->may_have_lost = tmux->has_images;
    tmux->next_repaint_us = now_us + MOVING_INTERVAL_US;
    ask_unless_watching(tmux, now_us);
}

/* Copy mode goes on showing images from its copy of the pane, and would scroll them out of it. A
 * terminal that has just attached may have printed their commands as text. */
static bool needs_redraw(const struct tmux_report *report)
{
    return report->is_in_mode || report->outer.pane.images == IMAGES_WRONG_TERMINAL;
}

void tmux_notice_frame(struct tmux *tmux, enum tmux_wish wish, bool has_images, size_t size,
                       int64_t now_us)
{
    if (tmux->has_images && !has_images && needs_redraw(&tmux->report))
        tmux->redraw_due_us = now_us + REDRAW_DELAY_US;
    if (wish == TMUX_WISH_ALLOW && tmux->report.outer.pane.images == IMAGES_FORBIDDEN)
        tmux_permission_take(&tmux->permission, tmux->target,
                             tmux->report.outer.pane.allowing_value);
    tmux->wish = wish;
    tmux->has_images = has_images;
    tmux->may_have_lost &= has_images;
    tmux->sent += has_images ? (int64_t)size : 0;
    tmux->drawn_us = size > 0 ? now_us : tmux->drawn_us;
    if (needed_interval_us(tmux, now_us) == MOVING_INTERVAL_US)
        ask_unless_watching(tmux, now_us);
}

/* While a prompt or a message is up, tmux writes none of what we send. Our count and its own are
 * not taken at the same moment, so each of ours is set against two of its. */
static bool judge_report(struct tmux *tmux, const struct tmux_report *last, int64_t now_us)
{
    int64_t written = tmux->report.written - last->written;
    bool is_dropping = tmux->written_before + written < tmux->sent_before / 2;
    tmux->sent_before = tmux->sent;
    tmux->written_before = written;
    tmux->sent = 0;
    tmux->may_have_lost |= tmux->has_images && (is_dropping || tmux->report.hash != last->hash);
    if (!tmux->may_have_lost || is_dropping || now_us < tmux->next_repaint_us)
        return false;
    tmux->may_have_lost = false;
    tmux->next_repaint_us = now_us + LEAST_REPAINT_INTERVAL_US;
    return true;
}

bool tmux_update(struct tmux *tmux, int64_t now_us)
{
    struct tmux_report last = tmux->report;
    bool must_repaint =
        tmux_query_check(&tmux->query, &tmux->report, now_us) && judge_report(tmux, &last, now_us);
    if (now_us >= tmux->redraw_due_us) {
        tmux->redraw_due_us = NEVER;
        tmux_query_start_redraw(&tmux->query, tmux->target, now_us);
    }
    if (now_us >= tmux->query_due_us) {
        tmux->query_due_us = NEVER;
        ask_unless_watching(tmux, now_us);
    }
    if (!tmux->query.child && !tmux->query.report_count) { /* tmux could not be asked */
        tmux->report.has_client_for_images = false;
        tmux->report.outer.pane.images = IMAGES_UNKNOWN;
    }
    if (!tmux->query.child && needed_interval_us(tmux, now_us))
        ask_unless_watching(tmux, now_us);
    return must_repaint;
}

int64_t tmux_deadline_us(const struct tmux *tmux, int64_t now_us)
{
    return earlier(tmux_query_deadline_us(&tmux->query, now_us),
                   earlier(tmux->query_due_us, tmux->redraw_due_us));
}

const struct outer_terminal *tmux_outer(const struct tmux *tmux)
{
    return &tmux->report.outer;
}

bool tmux_is_asking(const struct tmux *tmux)
{
    return tmux->query.child && !tmux->query.report_count;
}
