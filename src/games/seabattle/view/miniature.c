/* The battle in the few cells of a preview: vessels far larger than life, on a plain night sea. */
#include "parts.h"

#include "weapons.h"

enum {
    MAGNIFIED_PERCENT = 360, /* vessels are drawn as for a field so much wider than the stage */
    ART_PERCENT = 400,       /* but no wider than this, of the stage's height */
    SKY_PERCENT = 38,
    DEEPEST_Y = 385, /* of the field, at the foot of the stage */
    SIDE_PERCENT = 12, /* of the stage, left at each side so that the ship stays in view */
};

static struct viewport magnified_viewport(struct scene *scene, const struct art *art)
{
    const struct stage *stage = &scene->stage;
    struct viewport viewport = viewport_of(scene, art, lighting_of(SKY_NIGHT, stage), WATERLINE);
    viewport.art_width = min_int(stage->width * MAGNIFIED_PERCENT / 100,
                                 stage_width_for(stage, stage->height) * ART_PERCENT / 100) / viewport.zoom;
    viewport.waterline = viewport.horizon =
        viewport_snap_y(&viewport, stage->height * SKY_PERCENT / 100);
    int height = (stage->height - viewport.waterline) * FIELD_HEIGHT / (DEEPEST_Y - WATERLINE);
    viewport.field = (struct rect){0, viewport.waterline - height * WATERLINE / FIELD_HEIGHT,
                                   stage->width, height};
    return viewport;
}

void miniature_draw(struct scene *scene, const struct art *art, const struct battle *battle,
                    int clock)
{
    struct viewport viewport = magnified_viewport(scene, art);
    const struct stage *stage = &scene->stage;
    int waterline = viewport.waterline;
    if (scene_needs_scenery(scene, 0)) {
        gradient_paint(&viewport, viewport.lighting.air, 0, waterline, waterline);
        gradient_paint(&viewport, viewport.lighting.water, waterline, stage->height, stage->height);
        viewport_stroke(&viewport, LAYER_NEAR, 0, waterline, stage->width, viewport.lighting.surf,
                        '~');
    }
    vessels_draw(&viewport, battle, clock);
    weapons_draw(&viewport, battle, clock);
}
