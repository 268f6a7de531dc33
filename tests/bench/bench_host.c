/* Adds a display to a virtual host. */
#include "bench_host.h"

#include <time.h>

void bench_host_start(struct bench_host *bench_host, const char *game, bool by_bot,
                      const struct display_mode *mode, const char *slot)
{
    struct error error;
    struct virtual_host *host = virtual_new(display_stage(mode));
    host->has_store = false;
    host->settings.seed = 1;
    host->settings.bot = by_bot;
    if (slot)
        virtual_set(host, "slot", slot);
    *bench_host = (struct bench_host){virtual_play(host, game), display_open(mode, &error)};
    if (!bench_host->display)
        fail_msg("%s", error.message);
    bench_host_step(bench_host, 0);
}

void bench_host_step(struct bench_host *bench_host, int64_t duration_us)
{
    struct host *host = &bench_host->host->host;
    host->environment.now_us += duration_us;
    host_advance(host);
    buffer_clear(&bench_host->frame);
    display_draw(bench_host->display, host_draw(host), &bench_host->frame, &(struct error){0});
}

void bench_host_end(struct bench_host *bench_host)
{
    virtual_free(bench_host->host);
    display_close(bench_host->display);
    buffer_free(&bench_host->frame);
}

double cpu_ms_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}
