/* A game played inside the benchmark on a virtual clock, through the real views and renderers. */
#pragma once

#include "support/virtual_host.h"

struct bench_host {
    struct virtual_host *host;
    struct display *display;
    struct buffer frame; /* the bytes of the latest */
};

/* `slot` is the rain's option, or NULL. */
void bench_host_start(struct bench_host *bench_host, const char *game, bool by_bot,
                      const struct display_mode *mode, const char *slot);

/* Lets some time pass, then draws. */
void bench_host_step(struct bench_host *bench_host, int64_t duration_us);
void bench_host_end(struct bench_host *bench_host);

/* This process's own. */
double cpu_ms_now(void);
