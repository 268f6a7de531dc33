/* The battle in the few cells of a preview: only the ship, the submarines and the charges, far
 * larger than life, on a plain night sea. */
#include "parts.h"

#include "scenery.h"
#include "view.h"

enum {
    ART_PERCENT = 140, /* the widest stage that sprites grow with, of its height */
    SKY_PERCENT = 36,
    FEWEST_SKY_ROWS = 2,
    SIDE_PERCENT = 25,      /* of the stage, beyond each side of the field */
    SUBMARINE_PERCENT = 50, /* about its length, of the stage */
    BLAST_STRIDE = 2,       /* every other frame is enough at this size */
    MOST_STEPS = 48, /* across the stage, since each step of a large sprite costs many bytes */

    /* The depths that are spread over the stage. Any other is shown at the nearer. */
    SHALLOWEST_Y = 185,
    DEEPEST_Y = 315,
};

enum { STAR = 0x8787d7, STAR_SEED = 3, CELLS_A_STAR = 50, FEWEST_ROWS_FOR_MOON = 20 };

static const struct sea_sprite SHIP = {"sea-ship", 470}, BLAST = {"sea-blast", 250},
                               SUBMARINE = {"sea-miniature-submarine", 400},
                               CHARGE = {"sea-miniature-charge", 105}, MOON = {"sea-moon", 130};

/* Submarines cross the sides quickly, so they are seen whole for most of the time. */
static int stage_x(const struct stage *stage, int x)
{
    int inside = clamp_int(x, 0, FIELD_WIDTH);
    int side = stage->width * SIDE_PERCENT / 100;
    int way_out = side + stage->width * SUBMARINE_PERCENT / 200;
    int exact = side + inside * (stage->width - 2 * side) / FIELD_WIDTH +
                (x - inside) * way_out / TURNING_ROOM;
    int step = divide_up(stage->columns, MOST_STEPS) * stage->cell_width;
    return divide_down(exact + step / 2, step) * step;
}

static struct figure figure_at(const struct viewport *viewport, struct sea_sprite sprite, int x,
                               int y)
{
    const struct stage *stage = viewport->stage;
    int height = sea_sprite_drawing(viewport, SUBMARINE)->height * viewport->zoom;
    int lowest =
        stage->height - divide_up(height, stage->cell_height) * stage->cell_height + height / 2;
    int down = (clamp_int(y, SHALLOWEST_Y, DEEPEST_Y) - SHALLOWEST_Y) *
               (lowest - viewport->waterline) / (DEEPEST_Y - SHALLOWEST_Y);
    return (struct figure){sprite, .x = stage_x(stage, x), .y = viewport->waterline + down,
                           .snaps_to_rows = true, .snaps_to_columns = true};
}

static void draw_vessel(const struct viewport *viewport, const struct vessel *vessel,
                        struct figure figure)
{
    figure.leftwards = vessel->facing < 0;
    if (vessel_is_visible(vessel))
        figure_put(viewport, LAYER_SPRITES, figure);
    figure.sprite = BLAST;
    figure.frame = vessel->blast_ticks / (BLAST_STRIDE * BLAST_FRAME_TICKS) * BLAST_STRIDE;
    if (vessel->present && vessel->hit && !viewport->stage->reduced_motion)
        figure_put(viewport, LAYER_EFFECTS, figure);
}

static void draw_scenery(const struct viewport *viewport)
{
    const struct stage *stage = viewport->stage;
    int waterline = viewport->waterline;
    scenery_draw_gradient(viewport, viewport->lighting.air, 0, waterline, waterline);

    /* What moves over one colour costs fewer bytes. */
    scene_fill(viewport->scene, LAYER_FAR, (struct rect){0, waterline, stage->width, stage->height},
               viewport->lighting.water[LIGHTING_STOPS / 2]);
    viewport_stroke(viewport, LAYER_NEAR, 0, waterline, stage->width, viewport->lighting.surf, '~');

    struct random random = {STAR_SEED};
    for (int i = 0; i < stage->columns * stage->rows / CELLS_A_STAR; i++) {
        int x = random_between(&random, 0, stage->width - 1);
        viewport_speck(viewport, LAYER_FAR, x, random_between(&random, 0, waterline * 2 / 3), STAR,
                       '.');
    }
    if (stage->rows >= FEWEST_ROWS_FOR_MOON)
        figure_put(viewport, LAYER_NEAR,
                   (struct figure){MOON, .x = stage->width * 7 / 8, .y = waterline / 3,
                                   .snaps_to_rows = true});
}

void sea_view_draw_miniature(struct scene *scene, const struct art *art,
                             const struct battle *battle)
{
    const struct stage *stage = &scene->stage;
    struct viewport viewport =
        viewport_of(scene, art, lighting_of(&SCENERY_COAST, SKY_NIGHT, stage), WATERLINE);
    viewport.field = (struct rect){0, 0, stage->width, stage->height};
    viewport.art_width =
        min_int(stage->width, stage_width_for(stage, stage->height) * ART_PERCENT / 100) /
        viewport.zoom;
    viewport.waterline =
        max_int(FEWEST_SKY_ROWS, stage->rows * SKY_PERCENT / 100) * stage->cell_height;
    if (scene_needs_scenery(scene, 0))
        draw_scenery(&viewport);

    for (int i = 0; i < MAX_SUBMARINES; i++) {
        const struct vessel *vessel = &battle->submarines[i].vessel;
        struct figure figure = figure_at(&viewport, SUBMARINE, vessel->x, vessel->y);
        figure.frame = i;
        draw_vessel(&viewport, vessel, figure);
    }
    struct figure ship = figure_at(&viewport, SHIP, battle->ship.x, WATERLINE);
    ship.standing = true;
    draw_vessel(&viewport, &battle->ship, ship);
    for (int i = 0; i < battle->charges.count; i++) {
        const struct shot *shot = &battle->charges.shots[i];
        figure_put(&viewport, LAYER_SPRITES, figure_at(&viewport, CHARGE, shot->x, shot->y));
    }
}
