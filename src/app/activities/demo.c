/* Steps a match by its bot alone, in a window of its own. */
#include "demo.h"

bool demo_start(struct demo *demo, const struct game *game, const struct settings *settings,
                struct error *error)
{
    demo_free(demo);
    demo_hold(demo);
    return match_start(&demo->match, game, settings, true, error);
}

void demo_free(struct demo *demo)
{
    match_free(&demo->match);
    scene_free(&demo->scene);
    *demo = (struct demo){0};
}

static struct game_window window_of(const struct demo *demo)
{
    struct game_window window = match_window(&demo->match, demo->art, &demo->stage, 0);
    window.is_preview = demo->is_preview;
    return window;
}

void demo_fit(struct demo *demo, const struct host *host, int columns, int rows)
{
    const struct game *game = demo->match.game;
    if (!demo->is_preview) {
        columns = max_int(columns, game->min_columns);
        rows = max_int(rows, game->min_rows);
    }
    struct stage stage = stage_resized(&host->stage, columns, rows);
    if (stage_equals(&stage, &demo->stage))
        return;
    demo->art = &host->art;
    demo->stage = stage;
    demo->actions.count = 0;
    struct game_window window = window_of(demo);
    if (game->interpret)
        game->interpret(demo->match.state, &window, NULL, &demo->actions);
}

static void tick(struct demo *demo)
{
    struct match *match = &demo->match;
    if (match->game->think)
        match->game->think(match->state, true, &demo->actions);
    match_step(match, &demo->actions);
    demo->actions.count = 0;
    demo->sounds |= match->status.sounds;
}

void demo_skip(struct demo *demo, int64_t span_us)
{
    for (; span_us > 0; span_us -= demo->match.game->tick_us)
        tick(demo);
}

int64_t demo_advance(struct demo *demo, int64_t now_us)
{
    if (demo->next_tick_us == NEVER)
        demo->next_tick_us = now_us;
    for (; demo->next_tick_us <= now_us; demo->next_tick_us += demo->match.game->tick_us)
        tick(demo);
    return demo->next_tick_us;
}

void demo_hold(struct demo *demo)
{
    demo->next_tick_us = NEVER;
}

static void describe(struct demo *demo, struct scene *scene)
{
    struct game_window window = window_of(demo);
    demo->match.game->draw(demo->match.state, &window, scene);
}

void demo_draw_part(struct demo *demo, struct scene *scene, struct rect cells)
{
    scene_begin(&demo->scene, &demo->stage);
    describe(demo, &demo->scene);
    scene_inset(scene, LAYER_SPRITES, cells, &demo->scene, (demo->stage.columns - cells.width) / 2,
                (demo->stage.rows - cells.height) / 2);
}

void demo_draw(struct demo *demo, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    if (stage_equals(&demo->stage, stage))
        describe(demo, scene);
    else
        demo_draw_part(demo, scene, (struct rect){0, 0, stage->columns, stage->rows});
}
