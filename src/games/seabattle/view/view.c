/* Puts the parts of the view together, from back to front. */
#include "view.h"

#include "parts.h"
#include "scenery.h"

enum { CLOCK_WRAP = 1 << 24 };

void sea_view_step(struct sea_view *view, const struct battle *battle)
{
    view->clock = (view->clock + 1) % CLOCK_WRAP;
    effects_step(&view->effects, battle);
}

bool sea_view_is_still(const struct sea_view *view)
{
    return view->effects.count == 0;
}

static struct viewport draw_sea(const struct sea_view *view, const struct battle *battle,
                                const struct art *art, struct scene *scene)
{
    struct viewport viewport = viewport_of(
        scene, art, lighting_of(scenery_of(battle->place), battle->sky, &scene->stage), WATERLINE);
    if (scene_needs_scenery(scene, hash_add(hash_add(view->seed, battle->place), battle->sky))) {
        sky_draw(&viewport);
        underwater_draw(&viewport, battle->floor);
    }
    ambience_draw(&viewport, battle->floor, view->clock);
    return viewport;
}

void sea_view_draw(const struct sea_view *view, const struct battle *battle,
                   const struct game_window *window, struct scene *scene)
{
    bool is_ending = ending_is_shown(battle);
    struct viewport viewport = is_ending ? ending_draw(battle, view->seed, window->art, scene)
                                         : draw_sea(view, battle, window->art, scene);

    scene_zoom_text(scene, stage_text_zoom(&scene->stage));
    if (!is_ending) {
        vessels_draw(&viewport, battle, view->clock);
        if (!window->is_preview)
            effects_draw(&view->effects, &viewport);
        marks_draw(&viewport, battle, view->clock);
        weapons_draw(&viewport, battle, view->clock);
    }
    if (!window->is_preview)
        hud_draw(&viewport, battle, window);
    scene_zoom_text(scene, 1);
}
