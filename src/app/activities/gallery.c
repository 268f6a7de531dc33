/* Shows one drawing of one sprite, animated, in every facing that it has. */
#include "gallery.h"

#include <stdlib.h>

#include "dialog.h"
#include "stack.h"
#include "ttycade/core/memory.h"

#define REDRAW_US (30 * MILLISECOND)

enum { PAGE_MS = 1500, LEAP = 25, LABEL_COLUMNS = 11, PIXEL_ZOOM = 2 };
enum { NEXT = COMMON_COUNT, PREVIOUS, LEAP_ON, LEAP_BACK, RESIZE };

static const struct control CONTROLS[] = {
    {"next", "Right l Space", "next sprite", CONTROL_REPEAT},
    {"previous", "Left h", "previous sprite", CONTROL_REPEAT},
    {"leap-on", "PageDown", "25 sprites on", CONTROL_REPEAT},
    {"leap-back", "PageUp", "25 sprites back", CONTROL_REPEAT},
    {"resize", "Up Down", "another size"},
    {0},
};

static const struct style PLAIN = {.ink = RGB_NONE, .paper = RGB_NONE};
static const struct style BOLD = {.ink = RGB_NONE, .paper = RGB_NONE, .bold = true};

struct gallery {
    struct activity activity;
    struct keys keys;
    int index;
    int resizes; /* how many times another size has been asked for */
    struct stack dialogs;
};

static struct result gallery_event(struct activity *self, const struct environment *environment,
                                   const struct event *event)
{
    static const int STEPS[] = {[NEXT] = 1, [PREVIOUS] = -1, [LEAP_ON] = LEAP, [LEAP_BACK] = -LEAP};
    struct gallery *gallery = (struct gallery *)self;
    if (!event_is_keystroke(event) ||
        !(stack_event(&gallery->dialogs, environment, event).requests & REQUEST_PASS))
        return (struct result){0};
    int verb = keys_acting_verb(&gallery->keys, event);
    if (verb == COMMON_HELP)
        stack_push(&gallery->dialogs, help_start("Sprites", NULL, &gallery->keys, true),
                   COVER_PANEL);
    else if (verb == RESIZE)
        gallery->resizes++;
    else if (verb >= NEXT)
        gallery->index =
            clamp_int(gallery->index + STEPS[verb], 0, (int)environment->art->pack.count - 1);
    return (struct result){common_request(verb, event)};
}

static struct result gallery_advance(UNUSED struct activity *self,
                                     const struct environment *environment)
{
    return (struct result){.next_us = (environment->now_us / REDRAW_US + 1) * REDRAW_US};
}

/* Starts from the drawing of which two fit side by side, and goes round those of this look. */
static const struct drawing *chosen_drawing(const struct gallery *gallery,
                                            const struct sprite *sprite, const struct stage *stage)
{
    int index = (int)(sprite_drawing(sprite, stage, stage->width / 2 - 2, stage->height * 3 / 4) -
                      sprite->drawings);
    for (int left = gallery->resizes; left > 0;
         left -= sprite->drawings[index].ascii == stage->ascii)
        index = (index + 1) % sprite->drawing_count;
    return &sprite->drawings[index];
}

/* Facings that do not all fit in the window take turns. */
static void draw_facings(const struct drawing *drawing, int frame, int64_t now_ms,
                         struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    enum facing facings[FACING_COUNT];
    int count = 0;
    for (int facing = 0; facing < FACING_COUNT; facing++)
        if (drawing->frames[facing])
            facings[count++] = (enum facing)facing;

    int zoom = stage_has_pixels(stage) && drawing->width <= stage->width / 10 ? PIXEL_ZOOM : 1;
    int columns = max_int(LABEL_COLUMNS, stage_column(stage, drawing->width * zoom) + 2);
    int rows = stage_row(stage, drawing->height * zoom - 1) + 2;
    int across = clamp_int(stage->columns / columns, 1, min_int(count, FACING_COUNT / 2));
    int down = clamp_int((stage->rows - 2) / rows, 1, divide_up(count, across));
    int first = (int)(now_ms / PAGE_MS % divide_up(count, across * down)) * across * down;
    for (int i = 0; i < across * down && first + i < count; i++) {
        int column = (stage->columns - across * columns) / 2 + i % across * columns;
        int row = max_int(1, (stage->rows - down * rows) / 2) + i / across * rows;
        struct rect dots = stage_dots(stage, (struct rect){column, row, columns, rows});
        scene_image_with(scene, LAYER_SPRITES, dots.x + (dots.width - drawing->width * zoom) / 2,
                         dots.y, drawing_image(drawing, facings[first + i], frame),
                         (struct brush){.zoom = zoom});
        scene_text_centered(scene, LAYER_TEXT, column + columns / 2, row + rows - 1, PLAIN, "%s",
                            FACING_NAMES[facings[first + i]]);
    }
}

static void gallery_draw(struct activity *self, const struct environment *environment,
                         struct scene *scene)
{
    struct gallery *gallery = (struct gallery *)self;
    const struct stage *stage = &scene->stage;
    const struct sheet *pack = &environment->art->pack;
    int64_t now_ms = environment->now_us / MILLISECOND;
    const struct sprite *sprite = &pack->sprites[gallery->index];
    const struct drawing *drawing = chosen_drawing(gallery, sprite, stage);
    const char *animation = sprite->animation_count > 0 ? sprite->animations->name : "";
    draw_facings(drawing, sprite_frame(sprite, animation, now_ms), now_ms, scene);
    scene_text_centered(scene, LAYER_TEXT, stage->columns / 2, 0, BOLD, "%s  %dx%d  (%d of %zu)",
                        sprite->name, drawing->width,
                        image_rows(drawing_image(drawing, FACING_DOWN, 0)), gallery->index + 1,
                        pack->count);
    scene_text_centered(scene, LAYER_TEXT, stage->columns / 2, stage->rows - 1, PLAIN,
                        "Left Right sprite   Up size   %s look   %s quit",
                        gallery->keys.names[COMMON_LOOK], gallery->keys.names[COMMON_QUIT]);
    stack_draw(&gallery->dialogs, environment, scene);
}

static void gallery_end(struct activity *self, const struct environment *environment,
                        struct report *report)
{
    stack_end(&((struct gallery *)self)->dialogs, environment, report);
    free(self);
}

struct activity *gallery_start(const struct settings *settings)
{
    struct gallery *gallery = memory_new(1, sizeof *gallery);
    gallery->activity =
        (struct activity){gallery_event, gallery_advance, gallery_draw, gallery_end};
    keys_init_beside(&gallery->keys, CONTROLS, &settings->keys);
    return &gallery->activity;
}
