/* The least that a host can be. */
#include "bench_host.h"

#include <time.h>

#include "support/test.h"

void bench_host_start(struct bench_host *bench_host, const char *game, bool by_bot,
                      const struct display_mode *mode, const char *slot)
{
    *bench_host = (struct bench_host){0};
    settings_init(&bench_host->settings);
    bench_host->settings.has_seed = true;
    bench_host->settings.seed = 1;
    struct host *host = &bench_host->host;
    *host = (struct host){.settings = &bench_host->settings, .stage = display_stage(mode)};

    struct error error;
    const struct game *found = game_find(game, &error);
    if (slot)
        settings_set_option(&bench_host->settings, found, game_option_index(found, "slot"), slot,
                            &error);
    bench_host->activity = play_start(host, found, by_bot, &error);
    bench_host->display = display_open(mode, &error);
    if (!bench_host->activity || !bench_host->display ||
        !art_load(&host->art, found->sheets, &bench_host->settings.pack, &error))
        fail_msg("%s", error.message);
    bench_host_step(bench_host, 0);
}

void bench_host_step(struct bench_host *bench_host, int64_t duration_us)
{
    bench_host->now_us += duration_us;
    activity_advance(bench_host->activity, &bench_host->host, bench_host->now_us);
    activity_draw(bench_host->activity, &bench_host->host, &bench_host->scene);
    buffer_clear(&bench_host->frame);
    display_draw(bench_host->display, &bench_host->scene, &bench_host->frame, &(struct error){0});
}

void bench_host_end(struct bench_host *bench_host)
{
    bench_host->activity->end(bench_host->activity);
    display_close(bench_host->display);
    art_free(&bench_host->host.art);
    scene_free(&bench_host->scene);
    buffer_free(&bench_host->frame);
    settings_free(&bench_host->settings);
}

double cpu_ms_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}
