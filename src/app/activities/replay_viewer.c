/* Follows a replay by the clock, at a speed and from a place of the viewer's choosing. */
#include "replay_viewer.h"

#include <stdlib.h>

#include "dialog.h"
#include "stack.h"
#include "ttycade/core/memory.h"
#include "ttycade/match/ticker.h"

#define SEEK_US (5 * SECOND)

enum { HALT = COMMON_COUNT, BACK, FORWARD, FASTER, SLOWER, RESTART, STEP };

static const struct control CONTROLS[] = {
    {"halt", "Space", "pause"},
    {"back", "Left h", "back 5 seconds", CONTROL_REPEAT},
    {"forward", "Right l", "forward 5 seconds", CONTROL_REPEAT},
    {"faster", "Up + =", "faster", CONTROL_REPEAT},
    {"slower", "Down -", "slower", CONTROL_REPEAT},
    {"restart", "Home 0", "from the start"},
    {"step", ".", "one tick", CONTROL_REPEAT},
    {0},
};

static const int SPEED_PERCENTS[] = {25, 50, 100, 200, 400, 800, 1600};

struct viewer {
    struct activity activity;
    struct match *match;
    struct match own; /* what `match` points to, unless that is borrowed */
    struct keys keys;
    struct ticker ticker;
    struct stack dialogs;
    int64_t first_tick, last_tick;
    bool has_controls, is_paused, is_hidden;

    /* Presses that arrive together make one seek, once time moves on or a frame is drawn. */
    bool is_seeking;
    int64_t wanted_tick, pressed_us;
    struct error failure;
};

static void seek(struct viewer *viewer, int64_t tick)
{
    match_seek(viewer->match, tick, &viewer->failure);
}

static void ask_to_seek(struct viewer *viewer, int64_t tick, int64_t now_us)
{
    viewer->is_seeking = true;
    viewer->wanted_tick = min_int64(max_int64(viewer->first_tick, tick), viewer->last_tick);
    viewer->pressed_us = now_us;
}

static void finish_seeking(struct viewer *viewer)
{
    if (viewer->is_seeking)
        seek(viewer, viewer->wanted_tick);
    viewer->is_seeking = false;
}

/* `percent` need not be in the table. It stays as it is if there is nothing beyond it. */
static int next_speed(int percent, bool is_faster)
{
    int slower = percent;
    for (size_t i = 0; i < COUNT_OF(SPEED_PERCENTS); i++) {
        if (is_faster && SPEED_PERCENTS[i] > percent)
            return SPEED_PERCENTS[i];
        if (!is_faster && SPEED_PERCENTS[i] < percent)
            slower = SPEED_PERCENTS[i];
    }
    return slower;
}

static struct result viewer_event(struct activity *self, const struct environment *environment,
                                  const struct event *event)
{
    struct viewer *viewer = (struct viewer *)self;
    if (!event_is_keystroke(event) ||
        !(stack_event(&viewer->dialogs, environment, event).requests & REQUEST_PASS))
        return (struct result){0};
    int verb = keys_acting_verb(&viewer->keys, event);
    int64_t ticks = viewer->is_seeking ? viewer->wanted_tick : viewer->match->ticks;
    int64_t leap = SEEK_US / viewer->match->game->tick_us;
    if (verb == COMMON_HELP)
        stack_push(&viewer->dialogs, help_start("Replay", NULL, &viewer->keys, true), COVER_PAUSE);
    if (verb == COMMON_PAUSE || verb == HALT || verb == STEP)
        viewer->is_paused = verb == STEP || !viewer->is_paused;
    if (verb == FASTER || verb == SLOWER)
        viewer->ticker.speed_percent = next_speed(viewer->ticker.speed_percent, verb == FASTER);
    if (verb == BACK || verb == FORWARD)
        ask_to_seek(viewer, verb == BACK ? ticks - leap : ticks + leap, environment->now_us);
    if (verb == RESTART || verb == STEP)
        ask_to_seek(viewer, verb == STEP ? ticks + 1 : 0, environment->now_us);
    return (struct result){common_request(verb, event)};
}

static bool is_over(const struct viewer *viewer)
{
    return viewer->match->ticks >= viewer->last_tick || error_is_set(&viewer->failure);
}

static bool is_running(const void *self)
{
    const struct viewer *viewer = self;
    return !viewer->is_paused && !viewer->is_hidden && !is_over(viewer);
}

static void step(void *self, UNUSED int64_t at_us)
{
    struct viewer *viewer = self;
    seek(viewer, viewer->match->ticks + 1);
}

static struct result viewer_advance(struct activity *self, const struct environment *environment)
{
    static const struct action_source LOG = {is_running, step};
    struct viewer *viewer = (struct viewer *)self;
    if (viewer->is_seeking && environment->now_us == viewer->pressed_us)
        return (struct result){.next_us = environment->now_us + 1};
    finish_seeking(viewer);
    viewer->is_hidden = viewer->dialogs.count > 0 || environment->is_too_small;
    unsigned sounds = ticker_run(&viewer->ticker, viewer->match, &LOG, viewer, environment->now_us);
    bool closes = error_is_set(&viewer->failure) || (is_over(viewer) && !viewer->has_controls);
    return (struct result){
        .requests = closes ? REQUEST_CLOSE : 0,
        .next_us = viewer->ticker.next_us,
        .sounds = sounds,
        .music = is_running(viewer) ? viewer->match->status.music : MUSIC_NONE,
    };
}

static void draw_progress(const struct viewer *viewer, struct scene *scene)
{
    static const struct style BAR = {.ink = PANEL_BORDER_LIGHT, .paper = PANEL_PAPER};
    const struct match *match = viewer->match;
    int at = (int)(match->ticks * match->game->tick_us / SECOND);
    int length = (int)(viewer->last_tick * match->game->tick_us / SECOND);
    const char *state = is_over(viewer) ? "end" : viewer->is_paused ? "paused" : "replay";
    scene_text_centered(scene, LAYER_OVERLAY, scene->stage.columns / 2, scene->stage.rows - 1, BAR,
                        " %s %d:%02d/%d:%02d %gx  %s help  %s quit ", state, at / 60, at % 60,
                        length / 60, length % 60, viewer->ticker.speed_percent / 100.0,
                        viewer->keys.names[COMMON_HELP], viewer->keys.names[COMMON_QUIT]);
}

static void viewer_draw(struct activity *self, const struct environment *environment,
                        struct scene *scene)
{
    struct viewer *viewer = (struct viewer *)self;
    finish_seeking(viewer);
    const struct game *game = viewer->match->game;
    struct game_window window = window_for_onlooker(environment, game);
    window.is_covered = viewer->dialogs.count > 0;
    game->draw(viewer->match->state, &window, scene);
    if (viewer->has_controls)
        draw_progress(viewer, scene);
    stack_draw(&viewer->dialogs, environment, scene);
}

static void viewer_end(struct activity *self, const struct environment *environment,
                       struct report *report)
{
    struct viewer *viewer = (struct viewer *)self;
    if (viewer->match != &viewer->own)
        report_merge(report, &(struct report){.failure = viewer->failure});
    else if (error_is_set(&viewer->failure))
        report_warn(report, viewer->failure.message);
    match_free(&viewer->own);
    stack_end(&viewer->dialogs, environment, report);
    free(viewer);
}

static int64_t nearest_tick(const struct match *match, int64_t time_us)
{
    int64_t tick_us = match->game->tick_us;
    return (earlier(time_us, match->log.ticks * tick_us) + tick_us / 2) / tick_us;
}

struct activity *replay_viewer_start(const struct settings *settings, struct match *match,
                                     struct replay_view view)
{
    match_seek(match, 0, &(struct error){0});
    struct game_setup own = settings_setup(settings, match->game);
    match_set_view_options(match, &own);
    struct viewer *viewer = memory_new(1, sizeof *viewer);
    *viewer = (struct viewer){
        .activity = {viewer_event,
                     viewer_advance,
                     viewer_draw,
                     viewer_end,
                     {match->game->min_columns, match->game->min_rows}},
        .match = match,
        .ticker = {NEVER, (int)(view.speed_us * 100 / SECOND)},
        .first_tick = nearest_tick(match, view.from_us),
        .last_tick = nearest_tick(match, view.to_us),
        .has_controls = view.has_controls,
    };
    seek(viewer, viewer->first_tick);
    keys_init_beside(&viewer->keys, CONTROLS, &settings->keys);
    return &viewer->activity;
}

struct activity *replay_viewer_open(const struct settings *settings, char *text)
{
    struct match match;
    if (!match_parse(&match, text, "the replay", &(struct error){0}))
        return NULL;
    struct viewer *viewer = (struct viewer *)replay_viewer_start(
        settings, &match, (struct replay_view){0, NEVER, SECOND, true});
    viewer->own = match;
    viewer->match = &viewer->own;
    return &viewer->activity;
}
