/* Running tmux, on the server and the pane that we are in. */
#pragma once

#include <sys/types.h>

#include "tmux_report.h"

struct tmux_target {
    pid_t server; /* 0 if it is not known */
    int pane;     /* -1 if it is not known */
};

/* As child_start(). `words[0]` is filled in with the program. */
pid_t tmux_command_start(struct tmux_target target, char **words, int input, int output);

/* Waits, though not for long, until it has ended. `child` may be 0. */
void tmux_command_wait(pid_t child);

/* Passthrough, allowed for one pane. A tmux process waits for the end of a pipe from us and then
 * puts the option back, so that happens however we end. A zeroed struct holds none. */
struct tmux_permission {
    pid_t child;
    int pipe;
};

/* `value` is for allow-passthrough. A pane that has a value of its own is left as it is. */
void tmux_permission_take(struct tmux_permission *permission, struct tmux_target target,
                          const char *value);

/* Waits, though not for long, until the option is back. */
void tmux_permission_return(struct tmux_permission *permission);

/* One tmux process that prints a report, or a series of them. Nothing waits for it. A zeroed struct
 * is idle. */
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
