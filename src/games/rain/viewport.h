/* From a downpour's positions to dots. A replay may have been made in another window. */
#pragma once

#include "ttycade/core/stage.h"
#include "world.h"

struct viewport {
    const struct world *world; /* its window is known */
    const struct stage *stage;
};

/* Without pixels it is the left edge of a cell, so that art keeps its look as it moves. */
static inline int viewport_x(struct viewport view, int x)
{
    int64_t real_width = (int64_t)view.stage->columns * view.stage->cell_width;
    int step = stage_has_pixels(view.stage) ? view.stage->scale : view.stage->cell_width;
    return divide_down((int)(x * real_width / view.world->width), step) * step / view.stage->scale;
}

/* In sextants it is the top edge of a cell. */
static inline int viewport_y(struct viewport view, int y)
{
    int64_t real_height = (int64_t)view.stage->rows * view.stage->cell_height;
    int step = stage_has_sextants(view.stage) ? view.stage->cell_height : view.stage->scale;
    return divide_down((int)(y * real_height / view.world->height), step) * step /
           view.stage->scale;
}
