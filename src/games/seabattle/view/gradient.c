/* Banded gradients. */
#include "parts.h"

enum { TRUE_COLOR_BANDS = 13 };

void gradient_paint(const struct viewport *viewport, const rgb *stops, int top, int bottom, int end)
{
    const struct stage *stage = viewport->stage;
    int bands = stage->depth == DEPTH_24BIT ? TRUE_COLOR_BANDS : LIGHTING_STOPS;

    /* Most cells lie all in one band, and so cost only a blank to draw. */
    int step = stage_has_pixels(stage) ? 2 * viewport->zoom : stage->cell_height;
    bool is_soft = stage_has_pixels(stage) ||
                   (viewport->detail >= DETAIL_RICH && !stage->ascii && bands == LIGHTING_STOPS);
    for (int y = top; y < end; y++) {
        int into_step = (y - top) % step;
        int down = y - top - into_step + step / 2;

        /* Neighbouring bands trade a line, which softens the edge. */
        if (is_soft && into_step < viewport->zoom)
            down += step;
        int band = min_int(down * bands / max_int(1, bottom - top), bands - 1);
        int percent = band * (LIGHTING_STOPS - 1) * 100 / (bands - 1);
        int stop = min_int(percent / 100, LIGHTING_STOPS - 2);
        scene_fill(viewport->scene, LAYER_FAR, (struct rect){0, y, stage->width, 1},
                   rgb_mix(stops[stop], stops[stop + 1], percent - stop * 100));
    }
}
