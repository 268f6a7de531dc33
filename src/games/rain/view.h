/* The rain in a window. Each part is in a file of its own. */
#pragma once

#include "house.h"
#include "outdoors.h"
#include "species.h"

/* opening_view.c: the gummi and the banner, which come before either style. */

void opening_draw(const struct house *house, const struct game_window *window, struct scene *scene);

/* For a rain that the user did not start on purpose: says which key leaves it. */
void opening_draw_way_out(const struct game_window *window, struct scene *scene);

/* Whether a click on this cell is a click on the gummi. */
bool opening_gummi_is_at(const struct game_window *window, int column, int row);

/* house_view.c: the crowd of the house style. */

void house_draw(const struct house *house, struct species *species, struct scene *scene);

/* downpour_view.c: its creatures, over the backdrop or in a landscape. */

/* `weather` may be zeroed, and is freed with weather_free(). */
struct downpour_view {
    uint64_t seed;
    const char *backdrop; /* may be NULL */
    struct weather weather;
};

void downpour_draw(struct downpour_view *view, const struct downpour *downpour,
                   struct species *species, struct scene *scene);

/* From a downpour's positions to dots. A replay may have been made in another window. */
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

/* crowd_view.c: a downpour's creatures, with their balloons, their feelings and the saucer. */

void crowd_draw(const struct world *world, struct species *species, struct scene *scene);

/* backdrop.c: the user's own text, as something for the creatures to land on. */

/* Finds the lines that can be walked on: runs of words with only narrow gaps between them, and the
 * tops of coloured bars. Returns how many it has put in `lines`, which are in cells and one row
 * high. A text without any gets an empty one, which tells the downpour that it is not outdoors. */
int backdrop_find_lines(const char *text, const struct stage *stage, struct rect *lines, int limit);
