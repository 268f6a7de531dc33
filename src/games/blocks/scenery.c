/* What never moves: the wall, and the frames of the board and the sidebar. */
#include "view.h"

#include "ttycade/core/memory.h"

enum {
    NIGHT = 0x0a0a16,
    BOARD_PAPER = 0x08080f,
    BOARD_PAPER_DOT = 0x1c1c30,
    WALL_BANDS = 8,
};

/* Each level has its own light on the wall. */
static const rgb WALL_COLORS[] = {0x3a2a78, 0x14506a, 0x6a2450, 0x1c5a48, 0x70401c};

static void draw_brick(struct scene *scene, struct rect brick, rgb color)
{
    scene_fill(scene, LAYER_FAR, brick, rgb_mix(color, 0x000000, 45));
    brick.width--;
    brick.height--;
    if (stage_has_pixels(&scene->stage)) {
        scene_fill(scene, LAYER_FAR, brick, rgb_mix(color, 0xffffff, 7));
        brick = (struct rect){brick.x + 1, brick.y + 1, brick.width - 1, brick.height - 1};
    }
    scene_fill(scene, LAYER_FAR, brick, color);
}

/* Bricks that grow lighter towards the floor, some a shade off their neighbours. In cells they are
 * dim enough to be plain black on a terminal of eight colours. */
static void draw_wall(struct scene *scene, rgb light)
{
    const struct stage *stage = &scene->stage;
    int length = stage_has_pixels(stage) ? 16 : 8;
    int brightest = stage_has_pixels(stage) ? 90 : 45;
    struct random random = {light};
    for (int y = 0; y < stage->height; y += length / 2) {
        for (int x = y % length ? -length / 2 : 0; x < stage->width; x += length) {
            int band = y * (WALL_BANDS - 3) / stage->height + random_between(&random, 3, 4);
            draw_brick(scene, (struct rect){x, y, length, length / 2},
                       rgb_mix(NIGHT, light, band * brightest / WALL_BANDS));
        }
    }
}

/* A rounded, bevelled rim outside `inside`, which is filled. */
static void draw_rim(struct scene *scene, struct rect inside, rgb paper)
{
    static const rgb RINGS[] = {0x2c3c78, PANEL_BORDER, PANEL_BORDER_LIGHT, PANEL_SHADOW};
    for (int ring = (int)COUNT_OF(RINGS); ring >= 0; ring--) {
        struct rect edge = rect_grown(inside, ring);
        struct rect tall = {edge.x + 1, edge.y, edge.width - 2, edge.height};
        struct rect wide = {edge.x, edge.y + 1, edge.width, edge.height - 2};
        scene_fill(scene, LAYER_NEAR, tall, ring ? RINGS[ring - 1] : paper);
        scene_fill(scene, LAYER_NEAR, wide, ring ? RINGS[ring - 1] : paper);
    }
}

static void draw_in_pixels(struct scene *scene, const struct board_layout *layout)
{
    struct rect dots = layout->dots;
    struct rect inside = {dots.x - 1, dots.y, dots.width + 1, dots.height + 1};
    draw_rim(scene, inside, BOARD_PAPER);
    for (int y = layout->tile.height; y < dots.height; y += layout->tile.height)
        for (int x = layout->tile.width; x < dots.width; x += layout->tile.width)
            scene_fill(scene, LAYER_NEAR, (struct rect){inside.x + x, inside.y + y, 1, 1},
                       BOARD_PAPER_DOT);
    if (rect_is_empty(layout->sidebar))
        return;
    struct rect page = stage_dots(&scene->stage, rect_grown(layout->sidebar, -1));
    page.height++;
    draw_rim(scene, page, PANEL_PAPER);
}

static void draw_in_cells(struct scene *scene, const struct board_layout *layout)
{
    scene_panel(scene, LAYER_NEAR, layout->frame);
    scene_fill(scene, LAYER_NEAR, layout->dots, BOARD_PAPER);
    if (!rect_is_empty(layout->sidebar))
        scene_panel(scene, LAYER_NEAR, layout->sidebar);
}

void blocks_draw_scenery(const struct blocks_view *view)
{
    struct scene *scene = view->scene;
    const struct stage *stage = &scene->stage;
    const struct board *board = &view->puzzle->board;
    int level = view->puzzle->level;
    if (!scene_needs_scenery(scene, hash_add(hash_add(level, board->width), board->height)))
        return;
    if (view->window->is_preview) {
        scene_fill(scene, LAYER_FAR, (struct rect){0, 0, stage->width, stage->height}, BOARD_PAPER);
        return;
    }
    if (stage->ascii || stage->slow_link)
        scene_fill(scene, LAYER_FAR, (struct rect){0, 0, stage->width, stage->height}, NIGHT);
    else
        draw_wall(scene, WALL_COLORS[(size_t)(level - FIRST_LEVEL) % COUNT_OF(WALL_COLORS)]);
    if (stage_has_pixels(stage))
        draw_in_pixels(scene, &view->layout);
    else
        draw_in_cells(scene, &view->layout);
}
