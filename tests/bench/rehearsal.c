/* The least that a host can be. */
#include "rehearsal.h"

#include <time.h>

#include "support/test.h"

void rehearsal_start(struct rehearsal *rehearsal, const char *game, bool by_bot,
                     const struct display_mode *mode, const char *slot)
{
    *rehearsal = (struct rehearsal){0};
    settings_init(&rehearsal->settings);
    rehearsal->settings.has_seed = true;
    rehearsal->settings.seed = 1;
    struct host *host = &rehearsal->host;
    *host = (struct host){.settings = &rehearsal->settings, .stage = display_stage(mode)};

    struct error error;
    const struct game *found = game_find(game, &error);
    if (slot)
        settings_set_option(&rehearsal->settings, found, game_option_index(found, "slot"), slot,
                            &error);
    rehearsal->activity = play_start(host, found, by_bot, &error);
    rehearsal->display = display_open(mode, &error);
    if (!rehearsal->activity || !rehearsal->display ||
        !art_load(&host->art, found->sheets, &rehearsal->settings.pack, &error))
        fail_msg("%s", error.message);
    rehearsal_step(rehearsal, 0);
}

void rehearsal_step(struct rehearsal *rehearsal, int64_t duration_us)
{
    rehearsal->now_us += duration_us;
    activity_advance(rehearsal->activity, &rehearsal->host, rehearsal->now_us);
    activity_draw(rehearsal->activity, &rehearsal->host, &rehearsal->scene);
    buffer_clear(&rehearsal->frame);
    display_draw(rehearsal->display, &rehearsal->scene, &rehearsal->frame, &(struct error){0});
}

void rehearsal_end(struct rehearsal *rehearsal)
{
    rehearsal->activity->end(rehearsal->activity);
    display_close(rehearsal->display);
    art_free(&rehearsal->host.art);
    scene_free(&rehearsal->scene);
    buffer_free(&rehearsal->frame);
    settings_free(&rehearsal->settings);
}

double cpu_ms_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}
