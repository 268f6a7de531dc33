/* What a process has used. The figures of a running one come from Linux's /proc. */
#pragma once

#include "support/pty.h"

struct usage {
    double cpu_ms; /* user and system */
    double peak_mb;
    double wake_ups;
    double own_cpu_ms; /* of a command: without the programs that it ran */
};

struct usage usage_so_far(pid_t pid);

/* Its memory, with each page divided among the processes that share it. */
double usage_share_mb(pid_t pid);

/* This process's own. */
double cpu_ms_now(void);

/* Runs a shell command, which must succeed, to its end. It begins with `exec`. */
PRINTF_LIKE(1) struct usage usage_of_command(const char *format, ...);

/* A program on a terminal. The first three are for each second. */
struct cost {
    double kilobytes, cpu_ms;
    double frames; /* counted only on a terminal with synchronised output */
    double peak_mb;
};

/* Lets it warm up, watches it, then closes the terminal. */
struct cost cost_of(struct pty *pty, int64_t warm_up_us, int64_t duration_us);

double ms_since(int64_t start_us);

/* Plays many terminals at once for a while. */
void serve_for(struct pty **terminals, int count, int64_t span_us);
void close_all(struct pty **terminals, int count);

/* The median of nine starts, from before the fork until some text is on the screen. */
double first_frame_ms(struct pty_features features, const char *arguments, const char *shown);
