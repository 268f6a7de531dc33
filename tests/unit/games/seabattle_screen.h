/* Drawing a battle on a canvas, and reading back what shows. */
#pragma once

#include "games/seabattle/view/view.h"
#include "support/test.h"
#include "ttycade/core/text.h"
#include "ttycade/render/canvas.h"

struct screen {
    struct art art;
    struct scene scene;
    struct canvas canvas;
    struct buffer text;
    struct game_window window;
    struct sea_view view;
};

static inline struct screen open_screen(void)
{
    static const char KEYS[][KEY_NAME_SIZE] = {"Left", "Right", "Down", "Space",
                                               "F5",   "",      "w",    "s"};
    struct screen screen = {.window = {.best_score = 300, KEYS, "F1", ""}};
    text_use_utf8();
    assert_true(art_load(&screen.art, "seabattle", NULL, &(struct error){0}));
    return screen;
}

static inline void close_screen(struct screen *screen)
{
    art_free(&screen->art);
    scene_free(&screen->scene);
    canvas_free(&screen->canvas);
    buffer_free(&screen->text);
}

/* Returns the text on the screen. */
static inline const char *show(struct screen *screen, const struct battle *battle,
                               struct stage stage)
{
    screen->window.art = &screen->art;
    screen->window.stage = &stage;
    scene_begin(&screen->scene, &stage);
    sea_view_draw(&screen->view, battle, &screen->window, &screen->scene);
    screen->window.stage = NULL;
    canvas_paint(&screen->canvas, &screen->scene);
    buffer_clear(&screen->text);
    canvas_text(&screen->canvas, &screen->text);
    return screen->text.bytes;
}

/* Sums up all that is on the screen. */
static inline uint64_t picture_of(struct screen *screen, const struct battle *battle,
                                  struct stage stage)
{
    uint64_t hash = HASH_START;
    for (const char *letter = show(screen, battle, stage); *letter; letter++)
        hash = hash_add(hash, *letter);
    for (int i = 0; i < stage.width * stage.height; i++)
        hash = hash_add(hash, screen->canvas.dots[i]);
    return hash;
}

/* How many dots nothing was painted on. */
static inline int bare_dots(const struct canvas *canvas)
{
    int count = 0;
    for (int i = 0; i < canvas->stage.width * canvas->stage.height; i++)
        count += (canvas->dots[i] & RGB_NONE) != 0;
    return count;
}
