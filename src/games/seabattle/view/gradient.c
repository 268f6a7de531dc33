/* Banded gradients. */
#include "gradient.h"

static int band_at(const struct gradient *gradient, int y)
{
    int band = (y - gradient->top) * gradient->bands / max_int(1, gradient->bottom - gradient->top);
    return clamp_int(band, 0, gradient->bands - 1);
}

static rgb color_at(const struct gradient *gradient, const struct viewport *viewport, int y)
{
    /* Bands are made of pairs of lines, so that a cell is all in one and costs a blank to draw. */
    int pair = 2 * viewport->zoom;
    int line = divide_down(y, pair) * pair;
    if (gradient->interleaved && y - line < viewport->zoom)
        line += pair;
    int percent = band_at(gradient, line) * (GRADIENT_STOPS - 1) * 100 / (gradient->bands - 1);
    int stop = min_int(percent / 100, GRADIENT_STOPS - 2);
    return rgb_mix(gradient->stops[stop], gradient->stops[stop + 1], percent - stop * 100);
}

void gradient_paint(const struct gradient *gradient, const struct viewport *viewport, int from,
                    int to)
{
    for (int y = from; y < to; y++)
        scene_fill(viewport->scene, LAYER_FAR, (struct rect){0, y, viewport->stage->width, 1},
                   color_at(gradient, viewport, y));
}
