/* Steps a match by its bot alone, in a window of its own. */
#include "demo.h"

void demo_start(struct demo *demo, const struct game *game, struct game_setup setup)
{
    demo_free(demo);
    demo_hold(demo);
    setup.unattended = true;
    match_start(&demo->match, game, &setup);
}

void demo_free(struct demo *demo)
{
    match_free(&demo->match);
    scene_free(&demo->scene);
    *demo = (struct demo){0};
}

static struct game_window window_of(const struct demo *demo, const struct environment *environment)
{
    struct game_window window = window_for_onlooker(environment, demo->match.game);
    window.stage = &demo->stage;
    window.is_preview = demo->is_preview;
    return window;
}

void demo_fit(struct demo *demo, const struct environment *environment, int columns, int rows)
{
    const struct game *game = demo->match.game;
    if (!demo->is_preview) {
        columns = max_int(columns, game->min_columns);
        rows = max_int(rows, game->min_rows);
    }
    struct stage stage = stage_resized(&environment->stage, columns, rows);
    if (stage_equals(&stage, &demo->stage))
        return;
    demo->stage = stage;
    demo->actions.count = 0;
    struct game_window window = window_of(demo, environment);
    if (game->interpret)
        game->interpret(demo->match.state, &window, NULL, &demo->actions);
}

static bool is_ready(UNUSED const void *self)
{
    return true;
}

static void step(void *self, UNUSED int64_t at_us)
{
    struct demo *demo = self;
    unsigned players = demo->match.rules.is_versus ? 3 : 1; /* a bit for each */
    if (demo->match.game->think)
        demo->match.game->think(demo->match.state, players, &demo->actions);
    match_step(&demo->match, &demo->actions);
    demo->actions.count = 0;
}

void demo_skip(struct demo *demo, int64_t span_us)
{
    for (; span_us > 0; span_us -= demo->match.game->tick_us)
        step(demo, 0);
}

struct result demo_advance(struct demo *demo, int64_t now_us)
{
    static const struct action_source BOT = {is_ready, step};
    unsigned sounds = ticker_run(&demo->ticker, &demo->match, &BOT, demo, now_us);
    return (struct result){
        .next_us = demo->ticker.next_us, .sounds = sounds, .music = demo->match.status.music};
}

void demo_hold(struct demo *demo)
{
    demo->ticker = TICKER_STOPPED;
}

static void describe(struct demo *demo, const struct environment *environment, struct scene *scene)
{
    struct game_window window = window_of(demo, environment);
    demo->match.game->draw(demo->match.state, &window, scene);
}

void demo_draw_part(struct demo *demo, const struct environment *environment, struct scene *scene,
                    struct rect cells)
{
    scene_begin(&demo->scene, &demo->stage);
    describe(demo, environment, &demo->scene);
    scene_inset(scene, LAYER_SPRITES, cells, &demo->scene, (demo->stage.columns - cells.width) / 2,
                (demo->stage.rows - cells.height) / 2);
}

void demo_draw(struct demo *demo, const struct environment *environment, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    if (stage_equals(&demo->stage, stage))
        describe(demo, environment, scene);
    else
        demo_draw_part(demo, environment, scene, (struct rect){0, 0, stage->columns, stage->rows});
}
