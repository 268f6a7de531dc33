/* What never moves: the wall, the well and its frame. */
#include "view.h"

#include "ttycade/core/memory.h"

enum {
    NIGHT = 0x0a0a16,
    WELL = 0x08080f,
    WELL_DOT = 0x1c1c30,
    WALL_BANDS = 8,
    BRICK = 16,
    TRIM = 0x5f87d7,
};

/* Each level has its own light on the wall. */
static const rgb GLOWS[] = {0x3a2a78, 0x14506a, 0x6a2450, 0x1c5a48, 0x70401c};

static struct rect grown(struct rect rect, int by)
{
    return (struct rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static void draw_brick(struct scene *scene, struct rect brick, rgb color)
{
    scene_fill(scene, LAYER_FAR, brick, rgb_mix(color, 0x000000, 45));
    brick.width--;
    brick.height--;
    scene_fill(scene, LAYER_FAR, brick, rgb_mix(color, 0xffffff, 7));
    scene_fill(scene, LAYER_FAR,
               (struct rect){brick.x + 1, brick.y + 1, brick.width - 1, brick.height - 1}, color);
}

/* Bricks that grow lighter towards the floor, a few a shade off their neighbours. */
static void draw_wall(struct scene *scene, rgb glow)
{
    const struct stage *stage = &scene->stage;
    struct random random = {glow};
    for (int y = 0; y < stage->height; y += BRICK / 2) {
        for (int x = y % BRICK ? -BRICK / 2 : 0; x < stage->width; x += BRICK) {
            int band = y * (WALL_BANDS - 2) / stage->height + random_between(&random, 1, 2);
            draw_brick(scene, (struct rect){x, y, BRICK, BRICK / 2},
                       rgb_mix(NIGHT, glow, 15 + band * 75 / WALL_BANDS));
        }
    }
}

static void draw_pixel_well(struct scene *scene, const struct well *well)
{
    static const rgb RINGS[] = {0x05050f, 0xafd7ff, TRIM, 0x2c3c78, WELL};
    struct rect inside = {well->dots.x - 1, well->dots.y, well->dots.width + 1,
                          well->dots.height + 1};
    for (int ring = 0; ring < (int)COUNT_OF(RINGS); ring++) {
        struct rect edge = grown(inside, (int)COUNT_OF(RINGS) - 1 - ring);
        scene_fill(scene, LAYER_NEAR,
                   (struct rect){edge.x + 1, edge.y, edge.width - 2, edge.height}, RINGS[ring]);
        scene_fill(scene, LAYER_NEAR,
                   (struct rect){edge.x, edge.y + 1, edge.width, edge.height - 2}, RINGS[ring]);
    }
    for (int y = well->tile.height; y < well->dots.height; y += well->tile.height)
        for (int x = well->tile.width; x < well->dots.width; x += well->tile.width)
            scene_fill(scene, LAYER_NEAR, (struct rect){inside.x + x, inside.y + y, 1, 1},
                       WELL_DOT);
}

void blocks_draw_scenery(const struct blocks_view *view)
{
    struct scene *scene = view->scene;
    const struct stage *stage = &scene->stage;
    const struct well *well = &view->well;
    const struct board *board = &view->puzzle->board;
    int level = view->puzzle->level;
    if (!scene_needs_scenery(scene, hash_add(hash_add(level, board->width), board->height)))
        return;
    if (stage->cell_width > 1) {
        draw_wall(scene, GLOWS[(size_t)(level - FIRST_LEVEL) % COUNT_OF(GLOWS)]);
        draw_pixel_well(scene, well);
    } else {
        scene_fill(scene, LAYER_FAR, (struct rect){0, 0, stage->width, stage->height}, NIGHT);
        scene_panel(scene, LAYER_NEAR, well->frame);
        scene_fill(scene, LAYER_NEAR, well->dots, WELL);
    }
    if (!rect_is_empty(well->sidebar))
        scene_panel(scene, LAYER_NEAR, well->sidebar);
}
