/* Large words and numbers, set in pixels. */
#include "view.h"

#include <string.h>

static const char DIGIT_FRAMES[] = "0123456789+-x";

struct fitted {
    const struct drawing *drawing;
    int zoom; /* 0 if it does not fit */
};

/* Only real pixels can show the bevels and outlines of the larger drawings, so in cells the
 * smallest is enlarged. */
static struct fitted fit(const struct blocks_view *view, const char *name, int width, int height)
{
    const struct stage *stage = view->window->stage;
    const struct sprite *sprite = sheet_find(&view->window->art->own, name);
    struct stage kind = {.ascii = stage_is_lettered(stage)};
    const struct drawing *drawing =
        sprite_drawing(sprite, &kind, stage_has_pixels(stage) ? width : 0, height);
    int zoom = min_int(width / drawing->width, height / drawing->height);
    return (struct fitted){drawing, clamp_int(zoom, 0, drawing->ascii ? 1 : zoom)};
}

int blocks_draw_lettering(const struct blocks_view *view, const char *name, struct rect room)
{
    struct fitted fitted = fit(view, name, room.width, room.height);
    if (fitted.zoom > 0)
        scene_image_with(view->scene, LAYER_TEXT,
                         room.x + (room.width - fitted.drawing->width * fitted.zoom) / 2, room.y,
                         drawing_image(fitted.drawing, FACING_DOWN, 0),
                         (struct brush){.zoom = fitted.zoom});
    return fitted.drawing->height * fitted.zoom;
}

void blocks_draw_digits(const struct blocks_view *view, struct rect room, const char *text)
{
    int length = (int)strlen(text);
    struct fitted fitted = fit(view, "blocks-digits", room.width / length, room.height);
    int width = fitted.drawing->width * fitted.zoom;
    int left = room.x + (room.width - length * width + fitted.zoom) / 2;
    for (int i = 0; fitted.zoom > 0 && i < length; i++) {
        int frame = (int)(strchr(DIGIT_FRAMES, text[i]) - DIGIT_FRAMES);
        scene_image_with(view->scene, LAYER_EFFECTS, left + i * width, room.y,
                         drawing_image(fitted.drawing, FACING_DOWN, frame),
                         (struct brush){.zoom = fitted.zoom});
    }
}
