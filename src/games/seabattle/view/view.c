/* Puts the parts of the view together, from back to front. */
#include "view.h"

#include "parts.h"

void sea_view_step(struct sea_view *view, const struct battle *battle)
{
    effects_step(&view->effects, battle);
}

bool sea_view_is_still(const struct sea_view *view)
{
    return view->effects.count == 0;
}

void sea_view_draw(const struct sea_view *view, const struct battle *battle,
                   const struct game_window *window, struct scene *scene)
{
    struct viewport viewport = viewport_of(scene, window->art);
    if (scene_needs_scenery(scene, view->seed)) {
        sea_draw_sky(&viewport);
        sea_draw_underwater(&viewport, battle);
    }
    sea_draw_ambience(&viewport, battle, view->effects.clock);
    effects_draw(&view->effects, &viewport);
    sea_draw_combat(&viewport, battle, view->effects.clock);
    if (!window->is_preview)
        sea_draw_hud(&viewport, battle, window);
}

int sea_view_field_x(const struct stage *stage, int column)
{
    struct rect field = viewport_of(&(struct scene){.stage = *stage}, NULL).field;
    struct rect cell = stage_dots(stage, (struct rect){column, 0, 1, 1});
    return (2 * (cell.x - field.x) + cell.width) * FIELD_WIDTH / (2 * max_int(1, field.width));
}
