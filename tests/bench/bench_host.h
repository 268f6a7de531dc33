/* A game played inside the benchmark on a virtual clock, through the real views and renderers. */
#pragma once

#include "app/activities/play.h"

/* Not to be copied. */
struct bench_host {
    struct settings settings;
    struct host host;
    struct activity *activity;
    struct display *display;
    struct scene scene;
    struct buffer frame; /* the bytes of the latest */
    int64_t now_us;
};

/* `slot` is the rain's option, or NULL. */
void bench_host_start(struct bench_host *bench_host, const char *game, bool by_bot,
                      const struct display_mode *mode, const char *slot);

/* Lets some time pass, then draws. */
void bench_host_step(struct bench_host *bench_host, int64_t duration_us);
void bench_host_end(struct bench_host *bench_host);

/* This process's own. */
double cpu_ms_now(void);
