/* The rain in a window of its own, driven as the engine drives it. */
#pragma once

#include "support/test.h"
#include "ttycade/games/game.h"
#include "ttycade/render/canvas.h"

extern const struct game RAIN;

struct fixture {
    struct art art;
    struct stage stage;
    struct game_window window;
    void *game;
    struct scene scene;
    struct canvas canvas;
    struct buffer text;
};

static inline void send(struct fixture *fixture, const struct event *event)
{
    struct actions actions = {0};
    RAIN.interpret(fixture->game, &fixture->window, event, &actions);
    RAIN.step(fixture->game, &actions);
}

static inline void resize(struct fixture *fixture, struct stage stage)
{
    fixture->stage = stage;
    send(fixture, NULL);
}

static inline void fixture_open(struct fixture *fixture, struct stage stage,
                                struct game_setup setup, const char *pack)
{
    static const char KEY_NAMES[][KEY_NAME_SIZE] = {"Enter", "Space"};
    struct error error;
    *fixture = (struct fixture){.window = {&fixture->art, &fixture->stage, .key_names = KEY_NAMES}};
    assert_true(art_load(&fixture->art, RAIN.sheets, &(struct pack_source){pack}, &error));
    fixture->game = RAIN.create(&setup);
    resize(fixture, stage);
}

static inline void fixture_close(struct fixture *fixture)
{
    RAIN.destroy(fixture->game);
    art_free(&fixture->art);
    scene_free(&fixture->scene);
    canvas_free(&fixture->canvas);
    buffer_free(&fixture->text);
}

static inline void play(struct fixture *fixture, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        struct actions actions = {0};
        RAIN.think(fixture->game, 0, &actions);
        RAIN.step(fixture->game, &actions);
    }
    scene_begin(&fixture->scene, &fixture->stage);
    RAIN.draw(fixture->game, &fixture->window, &fixture->scene);
    canvas_paint(&fixture->canvas, &fixture->scene);
}

static inline const char *screen_text(struct fixture *fixture)
{
    buffer_clear(&fixture->text);
    canvas_text(&fixture->canvas, &fixture->text);
    return fixture->text.bytes;
}

static inline struct stage ascii_stage(int columns, int rows)
{
    struct stage stage = stage_of_cells(columns, rows);
    stage.ascii = true;
    return stage;
}

static inline struct game_setup with_option(const char *name, const char *value)
{
    struct game_setup setup = {.seed = 1};
    assert_true(game_set_option(&RAIN, &setup, name, value, &(struct error){0}));
    return setup;
}
