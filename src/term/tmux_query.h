/* Asks tmux, by running it, which terminal its client is in. It never waits for the answer. */
#pragma once

#include <sys/types.h>

#include "ttycade/term/probe.h"

/* A zeroed struct is idle. */
struct tmux_query {
    pid_t child; /* 0 unless an answer is awaited */
    int output;
    int64_t give_up_us;
};

/* `server` is the process of our tmux server, or 0 if that is not known. */
void tmux_query_start(struct tmux_query *query, pid_t server, int64_t now_us);

/* Sets `outer` if the answer has come. */
void tmux_query_check(struct tmux_query *query, struct outer_terminal *outer, int64_t now_us);
void tmux_query_stop(struct tmux_query *query);
