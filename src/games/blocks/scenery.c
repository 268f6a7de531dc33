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
static const struct wall {
    rgb light;
    rgb mortar_256; /* 256 colours have no dark tints, so there only the mortar has colour */
} WALLS[] = {
    {0x3a2a78, 0x5f0087}, {0x14506a, 0x005f87}, {0x6a2450, 0x87005f},
    {0x1c5a48, 0x005f5f}, {0x70401c, 0x875f00},
};

static void draw_pixel_brick(struct scene *scene, struct rect brick, rgb color)
{
    scene_fill(scene, LAYER_FAR, brick, rgb_mix(color, 0x000000, 45));
    brick.width--;
    brick.height--;
    scene_fill(scene, LAYER_FAR, brick, rgb_mix(color, 0xffffff, 7));
    brick = (struct rect){brick.x + 1, brick.y + 1, brick.width - 1, brick.height - 1};
    scene_fill(scene, LAYER_FAR, brick, color);
}

/* One row of cells high, with thin lines of mortar. */
static void draw_text_brick(struct scene *scene, struct rect brick, rgb color, rgb mortar_256)
{
    const struct stage *stage = &scene->stage;
    struct rect cells = stage_cells(stage, brick);
    struct style style = {rgb_mix(color, 0x000000, 55), color, .underline = true};
    if (stage->depth == DEPTH_256) {
        style.ink = mortar_256;
        style.paper = 0x010101 * (rgb)(rgb_brightness(color) * 2 / 3);
    }
    scene_text(scene, LAYER_FAR, cells.x, cells.y, style, "%*s▕", cells.width - 1, "");
}

/* Bricks that grow lighter towards the floor, some a shade off their neighbours. */
static void draw_wall(struct scene *scene, struct wall wall)
{
    const struct stage *stage = &scene->stage;
    bool has_pixels = stage_has_pixels(stage);
    int length = has_pixels ? 16 : 6 * stage->cell_width;
    int height = has_pixels ? 8 : stage->cell_height;
    int brightest = has_pixels ? 90 : 60;
    struct random random = {wall.light};
    for (int y = 0; y < stage->height; y += height) {
        for (int x = y / height % 2 ? -length / 2 : 0; x < stage->width; x += length) {
            int band = y * (WALL_BANDS - 3) / stage->height + random_between(&random, 3, 4);
            rgb color = rgb_mix(NIGHT, wall.light, band * brightest / WALL_BANDS);
            struct rect brick = {x, y, length, height};
            if (has_pixels)
                draw_pixel_brick(scene, brick, color);
            else
                draw_text_brick(scene, brick, color, wall.mortar_256);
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
    struct rect inside = {dots.x - 1, dots.y - 1, dots.width + 1, dots.height + 1};
    draw_rim(scene, inside, BOARD_PAPER);

    /* A dot marks each corner between places for boxes. */
    for (int column = 1; column < layout->boxes.width; column++) {
        for (int row = 0; row < layout->boxes.height - 1; row++) {
            struct spot spot = {layout->boxes.x + column, layout->boxes.y + row};
            struct rect box = board_layout_box(layout, spot);
            scene_fill(scene, LAYER_NEAR, (struct rect){box.x - 1, box.y - 1, 1, 1},
                       BOARD_PAPER_DOT);
        }
    }
    if (rect_is_empty(layout->sidebar))
        return;
    struct rect page = stage_dots(&scene->stage, rect_grown(layout->sidebar, -1));
    int top = min_int(page.y, inside.y);
    int bottom = max_int(page.y + page.height, inside.y + inside.height);
    draw_rim(scene, (struct rect){page.x, top, page.width, bottom - top}, PANEL_PAPER);
}

static void draw_in_cells(struct scene *scene, const struct board_layout *layout)
{
    panel_draw_box(scene, LAYER_NEAR, layout->frame);
    scene_fill(scene, LAYER_NEAR, layout->dots, BOARD_PAPER);
    if (!rect_is_empty(layout->sidebar))
        panel_draw_box(scene, LAYER_NEAR, layout->sidebar);
}

void blocks_draw_scenery(const struct blocks_view *view)
{
    struct scene *scene = view->scene;
    const struct stage *stage = &scene->stage;
    const struct board *board = &view->puzzle->board;
    int level = view->puzzle->level;
    bool is_preview = view->window->is_preview;
    bool is_celebrating = blocks_is_celebrating(view);
    if (!scene_needs_scenery(scene, hash_add(hash_add(hash_add(level, board->width), board->height),
                                             is_celebrating)))
        return;
    if (is_preview || stage_is_lettered(stage) || stage->depth == DEPTH_8 || stage->slow_link)
        scene_fill(scene, LAYER_FAR, (struct rect){0, 0, stage->width, stage->height},
                   is_preview ? BOARD_PAPER : NIGHT);
    else
        draw_wall(scene, WALLS[(size_t)(level - FIRST_LEVEL) % COUNT_OF(WALLS)]);
    if (!is_preview)
        (stage_has_pixels(stage) ? draw_in_pixels : draw_in_cells)(scene, &view->layout);
    if (is_celebrating)
        blocks_draw_rays(view);
}
