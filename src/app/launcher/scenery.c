/* Draws the room that the cabinets stand in. */
#include "view.h"

#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

enum {
    FLOOR = 0x0c0620,
    GRID = 0xaf00af,
    HORIZON = 0xff5faf,
    HORIZON_PERCENT = 62,
    GRID_SQUARES = 14, /* across the foot of the window */
    CELLS_A_STAR = 45,
};

/* From the top down. */
static const rgb SKY[] = {0x06041a, 0x0a0626, 0x120833, 0x1c0a42, 0x2a0c52,
                          0x3f0f62, 0x5f126e, 0x871878, 0xb42882};
static const rgb SKY_256[COUNT_OF(SKY)] = {0x000000, 0x000000, 0x00005f, 0x00005f, 0x5f005f,
                                           0x5f005f, 0x870087, 0x870087, 0xaf0087};
static const rgb STARS[] = {0x5f5faf, 0x8787d7, 0x5f5faf, 0xd7d7ff};

static void draw_sky(struct scene *scene, int horizon)
{
    const struct stage *stage = &scene->stage;
    const rgb *colors = stage->depth == DEPTH_256 ? SKY_256 : SKY;
    int count = (int)COUNT_OF(SKY);
    for (int band = 0; band < count; band++) {
        /* The bands crowd together toward the horizon. */
        int top = horizon - horizon * (count - band) * (count - band + 3) / (count * (count + 3));
        top -= stage_has_sextants(stage) ? top % stage->cell_height : 0;
        scene_fill(scene, LAYER_FAR, (struct rect){0, top, stage->width, horizon - top},
                   colors[band]);
        for (int gap = 2; stage_has_pixels(stage) && gap <= 5; gap += 3)
            scene_fill(scene, LAYER_FAR, (struct rect){0, top - gap, stage->width, 1},
                       colors[band]);
    }
}

static void draw_stars(struct scene *scene, int horizon)
{
    const struct stage *stage = &scene->stage;
    struct random random = {1};
    for (int i = 0; i < stage->columns * stage->rows / CELLS_A_STAR; i++) {
        int x = random_between(&random, 0, stage->width - 1);
        int y = random_between(&random, 0, horizon * 2 / 3);
        rgb color = STARS[(size_t)i % COUNT_OF(STARS)];
        if (stage_has_pixels(stage))
            scene_fill(scene, LAYER_FAR, (struct rect){x, y, 1, 1}, color);
        else
            scene_text(scene, LAYER_FAR, x, stage_row(stage, y), (struct style){color, RGB_NONE},
                       ".");
    }
}

/* Lines that run to a point above the horizon, crossed by others that spread as they come near. */
static void draw_grid(struct scene *scene, int horizon)
{
    const struct stage *stage = &scene->stage;
    int depth = stage->height - horizon;
    int square = stage->width / GRID_SQUARES;
    for (int down = 1, crossing = 2; down < depth; down++) {
        int y = horizon + down;
        rgb color = rgb_mix(GRID, FLOOR, 80 - 30 * down / depth);
        if (down == crossing) {
            scene_fill(scene, LAYER_FAR, (struct rect){0, y, stage->width, 1}, color);
            crossing += 2 + crossing / 3;
        }
        for (int line = -2 * GRID_SQUARES; line <= 2 * GRID_SQUARES; line++) {
            int from = line * square * (depth + 3 * down) / (4 * depth);
            int to = line * square * (depth + 3 * down + 3) / (4 * depth);
            struct rect run = {stage->width / 2 + min_int(from, to), y,
                               max_int(from - to, to - from), 1};
            run.width = max_int(1, run.width);
            scene_fill(scene, LAYER_FAR, run, color);
        }
    }
    scene_fill(scene, LAYER_FAR, (struct rect){0, horizon, stage->width, 1}, HORIZON);
}

bool menu_draw_sprite(const struct art *art, const char *name, struct rect cells,
                      struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    struct rect room = stage_dots(stage, cells);
    const struct drawing *drawing =
        sprite_drawing(sheet_find(&art->own, name), stage, room.width, room.height);
    int zoom = min_int(room.width / drawing->width, room.height / drawing->height);
    if (zoom == 0)
        return false;
    zoom = stage->ascii ? 1 : zoom;
    int down = (room.height - drawing->height * zoom) / 2;
    down -= stage_has_sextants(stage) ? down % stage->cell_height : 0;
    scene_image_with(scene, LAYER_NEAR, room.x + (room.width - drawing->width * zoom) / 2,
                     room.y + down, drawing_image(drawing, FACING_DOWN, 0), (struct brush){zoom});
    return true;
}

void menu_draw_scenery(const struct menu_layout *layout, const struct art *art, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    int horizon = stage->height * HORIZON_PERCENT / 100;
    if (!stage->monochrome)
        scene_fill(scene, LAYER_FAR, (struct rect){0, 0, stage->width, stage->height}, FLOOR);
    if (!stage_is_lettered(stage)) {
        draw_sky(scene, horizon);
        draw_stars(scene, horizon);
        if (layout->is_roomy || stage_has_pixels(stage))
            draw_grid(scene, horizon);

        /* The lines of help must be read across the floor. */
        struct rect foot = {0, layout->summary_row, stage->columns, stage->rows};
        scene_shade(scene, LAYER_FAR, stage_dots(stage, foot), FLOOR, 55);
    }
    if (rect_is_empty(layout->logo))
        return;
    if (!(stage_has_sextants(stage) &&
          menu_draw_sprite(art, "launcher-logo-sextants", layout->logo, scene)) &&
        !menu_draw_sprite(art, "launcher-logo", layout->logo, scene))
        scene_text_centered(scene, LAYER_NEAR, stage->columns / 2,
                            layout->logo.y + layout->logo.height / 2, PANEL_TITLE,
                            "> T T Y C A D E _");
}
