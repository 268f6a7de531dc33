/* Putting the layers of a downpour together. */
#include "view.h"

enum { RAINBOW_TICKS = 600, LINE_COLOR = 0x585858 };

/* A replay knows where the lines of text were, but not what they said. */
static void draw_blank_lines(const struct world *world, struct scene *scene)
{
    struct viewport view = {world, &scene->stage};
    for (int row = 0; row < world->height / CELL; row++) {
        for (int column = 0; column < world->width / CELL; column++) {
            struct rect dots = {viewport_x(view, column * CELL), viewport_y(view, row * CELL)};
            dots.width = viewport_x(view, (column + 1) * CELL) - dots.x;
            dots.height = max_int(1, viewport_y(view, CELL) / 2);
            if (world_has_text_at(world, column, row))
                scene_hatch(scene, LAYER_FAR, dots, LINE_COLOR, '-');
        }
    }
}

static void draw_outdoors(struct downpour_view *view, const struct downpour *downpour,
                          struct scene *scene)
{
    const struct world *world = &downpour->world;
    struct landscape landscape = {
        view->seed, daylight_at(view->seed, world->tick, &scene->stage),
        viewport_y((struct viewport){world, &scene->stage}, world_ground(world))};
    landscape.has_rainbow = !downpour->is_showering && downpour->showers % 3 == 1 &&
                            !landscape.daylight.is_night && landscape.daylight.season != WINTER &&
                            world->tick - downpour->weather_began < RAINBOW_TICKS;
    uint64_t key = hash_add(hash_add(HASH_START, landscape.daylight.step), landscape.ground);
    if (scene_needs_scenery(scene, hash_add(key, landscape.has_rainbow)))
        landscape_draw(&landscape, scene);
    weather_draw(&view->weather, downpour, &landscape.daylight, scene);
}

void downpour_draw(struct downpour_view *view, const struct downpour *downpour,
                   struct species *species, struct scene *scene)
{
    const struct world *world = &downpour->world;
    if (!world->has_text && world->width > 0) {
        draw_outdoors(view, downpour, scene);
    } else if (scene_needs_scenery(scene, view->backdrop ? 0 : downpour->text_hash)) {
        if (view->backdrop)
            scene_page(scene, view->backdrop);
        else
            draw_blank_lines(world, scene);
    }
    crowd_draw(world, species, scene);
}
