/* One tmux process that prints a report, or a series of them. Nothing here waits for it. */
#pragma once

#include "tmux_command.h"
#include "tmux_report.h"

/* A zeroed struct is idle. */
struct tmux_query {
    pid_t child;         /* 0 unless it is running */
    int64_t interval_us; /* between reports; 0 if there is only one */
    int report_count;    /* so far */

    /* Private. */
    int output;
    struct buffer text;
    int64_t heard_us; /* or when it was started */
};

/* Neither starts a query that is running. */
void tmux_query_start(struct tmux_query *query, struct tmux_target target, int64_t interval_us,
                      int64_t now_us);

/* One report, after which tmux redraws its client, and copy mode copies our pane afresh. */
void tmux_query_start_redraw(struct tmux_query *query, struct tmux_target target, int64_t now_us);

/* True, having brought `report` up to date, if another has come. */
bool tmux_query_check(struct tmux_query *query, struct tmux_report *report, int64_t now_us);
int64_t tmux_query_deadline_us(const struct tmux_query *query, int64_t now_us);

/* The server never frees the commands that were still to run, so do this only on leaving. */
void tmux_query_stop(struct tmux_query *query);
