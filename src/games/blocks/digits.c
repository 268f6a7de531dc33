/* Large numbers, set in pixels. */
#include "view.h"

#include <string.h>

static const char FRAMES[] = "0123456789+-x";

bool blocks_draw_digits(const struct blocks_view *view, enum layer layer, int x, int y,
                        int most_width, int most_height, const char *text)
{
    const struct stage *stage = view->window->stage;
    if (stage_is_lettered(stage))
        return false;
    int length = (int)strlen(text);
    const struct sprite *sprite = sheet_find(&view->window->art->own, "blocks-digits");
    const struct drawing *drawing = sprite_drawing(sprite, stage, most_width / length, most_height);
    int zoom = min_int(most_width / length / drawing->width, most_height / drawing->height);
    x -= (length * drawing->width - 1) * zoom / 2;
    for (int i = 0; zoom > 0 && i < length; i++) {
        int frame = (int)(strchr(FRAMES, text[i]) - FRAMES);
        scene_image_with(view->scene, layer, x + i * drawing->width * zoom, y,
                         drawing_image(drawing, FACING_DOWN, frame), (struct brush){.zoom = zoom});
    }
    return zoom > 0;
}
