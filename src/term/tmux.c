/* Decides when tmux is asked, and when the images are sent again. */
#include "ttycade/term/tmux.h"

#include <limits.h>
#include <stdlib.h>

#include "tmux_command.h"
#include "ttycade/core/child.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* Between reports. They are frequent only while the picture moves and somebody is there. */
#define FREQUENT_INTERVAL_US (250 * MILLISECOND)
#define SELDOM_INTERVAL_US (2 * SECOND)
#define STILL_AFTER_US SECOND
#define UNATTENDED_AFTER_US (20 * SECOND)

/* A new client's terminal has to answer tmux before tmux can say what it is. */
#define SECOND_QUERY_DELAY_US SECOND

/* By then, tmux has read the cells that replace the images. */
#define REDRAW_DELAY_US (50 * MILLISECOND)

#define LEAST_REPAINT_INTERVAL_US (3 * SECOND)

/* Each runs to its end, so several may be running. Of those, the first in this order is heeded. */
enum { QUERY_FREQUENT, QUERY_ONCE, QUERY_SELDOM, QUERY_COUNT };

struct tmux {
    struct tmux_target target;
    struct tmux_query queries[QUERY_COUNT];
    struct tmux_report report;
    struct tmux_permission permission;
    int64_t query_due_us, redraw_due_us;

    enum tmux_wish wish;
    bool has_images;
    int64_t drawn_us, attended_us;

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
    for (int i = 0; i < QUERY_COUNT; i++)
        tmux_query_stop(&tmux->queries[i]);
    tmux_permission_return(&tmux->permission);
}

void tmux_close(struct tmux *tmux)
{
    if (tmux)
        tmux_suspend(tmux);
    free(tmux);
}

void tmux_copy(struct tmux *tmux, const char *text)
{
    char *words[] = {NULL, "set-buffer", "-w", "--", (char *)text, NULL};
    tmux_command_wait(tmux_command_start(tmux->target, words, CHILD_NOWHERE, CHILD_NOWHERE));
}

static bool needs_watching(const struct tmux *tmux)
{
    return tmux->wish != TMUX_WISH_CELLS && tmux->report.has_client_for_images &&
           (tmux->report.is_allowed || tmux->wish == TMUX_WISH_ALLOW);
}

static bool is_attended(const struct tmux *tmux, int64_t now_us)
{
    return now_us - tmux->attended_us < UNATTENDED_AFTER_US;
}

static void keep_watching(struct tmux *tmux, int64_t now_us)
{
    if (!needs_watching(tmux) || tmux->queries[QUERY_FREQUENT].child)
        return;
    bool is_moving = now_us - tmux->drawn_us < STILL_AFTER_US;
    if ((is_moving && is_attended(tmux, now_us)) || tmux->may_have_lost)
        tmux_query_start(&tmux->queries[QUERY_FREQUENT], tmux->target, FREQUENT_INTERVAL_US,
                         now_us);
    else
        tmux_query_start(&tmux->queries[QUERY_SELDOM], tmux->target, SELDOM_INTERVAL_US, now_us);
}

static void ask_unless_watching(struct tmux *tmux, int64_t now_us)
{
    if (!tmux->queries[QUERY_FREQUENT].child)
        tmux_query_start(&tmux->queries[QUERY_ONCE], tmux->target, 0, now_us);
}

void tmux_ask(struct tmux *tmux, int64_t now_us)
{
    ask_unless_watching(tmux, now_us);
    tmux->query_due_us = now_us + SECOND_QUERY_DELAY_US;
}

void tmux_notice_redraw(struct tmux *tmux, int64_t now_us)
{
    tmux->may_have_lost = tmux->has_images;
    tmux->next_repaint_us = now_us + FREQUENT_INTERVAL_US;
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
    keep_watching(tmux, now_us);
}

/* Between two seldom reports, somebody may have left the window and come back. */
static void notice_keys(struct tmux *tmux, int64_t now_us)
{
    tmux->may_have_lost |= tmux->sent > 0 && tmux->has_images && !is_attended(tmux, now_us);
    tmux->attended_us = now_us;
}

/* While a prompt or a message is up, tmux writes none of what we send. Our count and its own are
 * not taken at the same moment, so each of ours is set against two of its. */
static bool judge_report(struct tmux *tmux, const struct tmux_report *last, int64_t now_us)
{
    if (tmux->report.activity != last->activity)
        notice_keys(tmux, now_us);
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

/* True if there is a new report. */
static bool check_queries(struct tmux *tmux, int64_t now_us)
{
    bool is_heeded = true;
    bool has_news = false;
    for (int i = 0; i < QUERY_COUNT; i++) {
        struct tmux_query *query = &tmux->queries[i];
        if (!query->child)
            continue;
        struct tmux_report unheeded = {0};
        has_news |=
            tmux_query_check(query, is_heeded ? &tmux->report : &unheeded, now_us) && is_heeded;
        is_heeded = false;
        if (!query->child && !query->report_count) { /* tmux could not be asked */
            tmux->report.has_client_for_images = false;
            tmux->report.outer.pane.images = IMAGES_UNKNOWN;
        }
    }
    return has_news;
}

bool tmux_update(struct tmux *tmux, int64_t now_us)
{
    struct tmux_report last = tmux->report;
    bool must_repaint = check_queries(tmux, now_us) && judge_report(tmux, &last, now_us);
    if (now_us >= tmux->redraw_due_us) {
        struct tmux_query *once = &tmux->queries[QUERY_ONCE];
        tmux->redraw_due_us = once->child ? now_us + REDRAW_DELAY_US : NEVER;
        tmux_query_start_redraw(once, tmux->target, now_us);
    }
    if (now_us >= tmux->query_due_us) {
        tmux->query_due_us = NEVER;
        ask_unless_watching(tmux, now_us);
    }
    keep_watching(tmux, now_us);
    return must_repaint;
}

int64_t tmux_deadline_us(const struct tmux *tmux, int64_t now_us)
{
    int64_t deadline_us = earlier(tmux->query_due_us, tmux->redraw_due_us);
    for (int i = 0; i < QUERY_COUNT; i++)
        deadline_us = earlier(deadline_us, tmux_query_deadline_us(&tmux->queries[i], now_us));
    return deadline_us;
}

const struct outer_terminal *tmux_outer(const struct tmux *tmux)
{
    return &tmux->report.outer;
}

bool tmux_is_asking(const struct tmux *tmux)
{
    return tmux->queries[QUERY_ONCE].child && !tmux->queries[QUERY_ONCE].report_count;
}
