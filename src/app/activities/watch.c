/* Follows a replay by the clock, at a speed and from a place of the viewer's choosing. */
#include "watch.h"

#include <stdlib.h>

#include "note.h"
#include "ttycade/core/memory.h"

#define SEEK_US (5 * SECOND)

enum { WATCH_PAUSE = COMMON_COUNT, BACK, FORWARD, FASTER, SLOWER, RESTART, STEP };

static const struct control CONTROLS[] = {
    {"halt", "Space", "pause"},
    {"back", "Left h", "back 5 seconds"},
    {"forward", "Right l", "forward 5 seconds"},
    {"faster", "Up + =", "faster"},
    {"slower", "Down -", "slower"},
    {"restart", "Home 0", "from the start"},
    {"step", ".", "one tick"},
    {0},
};

static const struct {
    const char *name;
    int percent;
} SPEEDS[] = {{"1/4x", 25}, {"1/2x", 50}, {"1x", 100},  {"2x", 200},
              {"4x", 400},  {"8x", 800},  {"16x", 1600}};

enum { NORMAL_SPEED = 2 };

struct watch {
    struct activity activity;
    struct host *host;
    struct match *match;
    struct keys keys;
    bool with_controls, is_paused, is_helping;
    int speed;
    int64_t next_tick_us; /* NEVER while the clock is stopped */
};

static void seek(struct watch *watch, int64_t tick)
{
    struct error error;
    if (!match_seek(watch->match, max_int64(0, tick), &error))
        host_fail(watch->host, &error);
}

static void watch_event(struct activity *self, const struct event *event,
                        __attribute__((unused)) int64_t now_us)
{
    struct watch *watch = (struct watch *)self;
    int verb = keys_verb(&watch->keys, event);
    if (host_request(watch->host, verb, event) || !event_is_keystroke(event))
        return;
    int64_t ticks = watch->match->ticks;
    int64_t leap = SEEK_US / watch->match->game->tick_us;
    watch->is_helping = verb == COMMON_HELP && !watch->is_helping;
    if (verb == COMMON_PAUSE || verb == WATCH_PAUSE || verb == STEP)
        watch->is_paused = verb == STEP || !watch->is_paused;
    if (verb == FASTER || verb == SLOWER)
        watch->speed = clamp_int(watch->speed + (verb == FASTER ? 1 : -1), 0, COUNT_OF(SPEEDS) - 1);
    if (verb == BACK || verb == FORWARD)
        seek(watch, verb == BACK ? ticks - leap : ticks + leap);
    if (verb == RESTART || verb == STEP)
        seek(watch, verb == STEP ? ticks + 1 : 0);
}

static bool is_over(const struct watch *watch)
{
    return watch->match->ticks >= watch->match->log.ticks || error_is_set(&watch->host->failure);
}

static int64_t watch_advance(struct activity *self, int64_t now_us)
{
    struct watch *watch = (struct watch *)self;
    struct match *match = watch->match;
    bool is_running = !watch->is_paused && !watch->is_helping && !host_is_cramped(watch->host);
    watch->next_tick_us = watch->next_tick_us == NEVER ? now_us : watch->next_tick_us;
    while (is_running && !is_over(watch) && watch->next_tick_us <= now_us) {
        seek(watch, match->ticks + 1);
        watch->host->sounds |= match->status.sounds;
        watch->next_tick_us += match->game->tick_us * 100 / SPEEDS[watch->speed].percent;
    }
    if (!is_running || is_over(watch))
        watch->next_tick_us = NEVER;
    if (is_over(watch) && !watch->with_controls)
        watch->host->requests |= REQUEST_QUIT;
    watch->host->music = match->status.music && watch->next_tick_us != NEVER;
    return watch->next_tick_us;
}

static void draw_progress(const struct watch *watch, struct scene *scene)
{
    static const struct style BAR = {.ink = PANEL_BORDER_LIGHT, .paper = PANEL_PAPER};
    const struct match *match = watch->match;
    int at = (int)(match->ticks * match->game->tick_us / SECOND);
    int length = (int)(match->log.ticks * match->game->tick_us / SECOND);
    char help_key[KEYS_TEXT_SIZE];
    char quit_key[KEYS_TEXT_SIZE];
    const char *state = is_over(watch) ? "end" : watch->is_paused ? "paused" : "replay";
    scene_text_centered(scene, LAYER_OVERLAY, scene->stage.columns / 2, scene->stage.rows - 1, BAR,
                        " %s %d:%02d/%d:%02d %s  %s help  %s quit ", state, at / 60, at % 60,
                        length / 60, length % 60, SPEEDS[watch->speed].name,
                        keys_text(&watch->keys, COMMON_HELP, 1, help_key),
                        keys_text(&watch->keys, COMMON_QUIT, 1, quit_key));
}

static void watch_draw(struct activity *self, struct scene *scene)
{
    struct watch *watch = (struct watch *)self;
    struct game_window window = match_window(watch->match, &watch->host->art, &scene->stage, 0);
    window.is_covered = watch->is_helping;
    watch->match->game->draw(watch->match->state, &window, scene);
    if (watch->with_controls)
        draw_progress(watch, scene);
    if (watch->is_helping) {
        struct note note = {0};
        note_add_keys(&note, "Replay", &watch->keys, false, &scene->stage);
        note_draw(&note, scene);
    }
}

static void watch_end(struct activity *self)
{
    free(self);
}

struct activity *watch_start(struct host *host, struct match *match, bool with_controls)
{
    struct watch *watch = memory_new(1, sizeof *watch);
    *watch = (struct watch){
        .activity = {watch_event, watch_advance, watch_draw, watch_end},
        .host = host,
        .match = match,
        .with_controls = with_controls,
        .speed = NORMAL_SPEED,
        .next_tick_us = NEVER,
    };
    keys_init_beside(&watch->keys, CONTROLS, &host->settings->keys);
    host->min_columns = match->game->min_columns;
    host->min_rows = match->game->min_rows;
    return &watch->activity;
}
