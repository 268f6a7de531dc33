/* Boxes as ASCII art, as bevelled tiles with a symbol, and as gems. */
#include "tiles.h"

#include <stdio.h>

enum { WHITE = 0xffffff, BLACK = 0x000000, ORANGE = 0xff8700, LONE_PAPER = 0x303030 };
enum { MAX_ZOOM = 6, FLASH_PERCENT = 65 };

static const struct kind {
    const char *name, *symbol;
    rgb on_tile, on_white, on_black; /* inks; the first is quiet, so that a group is one shape */
    rgb paper;                       /* behind ASCII art */
} KINDS[BOARD_MAX_KINDS + 1] = {
    {"", " ", WHITE, BLACK, WHITE, BLACK},
    {"heart", "♥", 0x870000, 0xd70000, 0xff5f5f, 0x870000},
    {"circle", "●", 0x0000af, 0x005fff, 0x5fafff, 0x000087},
    {"star", "★", 0xd78700, 0xaf8700, 0xffd700, 0x5f5f00},
    {"triangle", "▲", 0x005f00, 0x00875f, 0x00d75f, 0x005f00},
    {"diamond", "◆", 0xaf5fd7, 0xaf00d7, 0xd787ff, 0x5f005f},
    {"square", "■", 0x00afd7, 0x0087af, 0x87ffff, 0x005f5f},
    {"cross", "+", 0x444444, 0x444444, 0xbcbcbc, 0x3a3a3a},
};

static const struct sprite *sprite_of(const struct art *art, enum tile_style style, int kind)
{
    char name[SPRITE_NAME_SIZE];
    snprintf(name, sizeof name, "%s-%s", style == TILE_GEM ? "gem" : "box", KINDS[kind].name);
    return sheet_find(&art->own, name);
}

static int add_tiles(const struct game_window *window, enum tile_style style, struct tile *tiles)
{
    const struct stage *stage = window->stage;
    const struct sprite *sprite = sprite_of(window->art, style, 1);
    int count = 0;
    struct tile tile = {0};
    for (int zoom = 1; zoom <= (style == TILE_GEM ? MAX_ZOOM : 1); zoom++) {
        for (int i = 0; i < sprite->drawing_count; i++) {
            const struct drawing *drawing = &sprite->drawings[i];
            if (drawing->ascii != (style == TILE_LETTERED))
                continue;
            tile = (struct tile){style, i, zoom, drawing->width * zoom, drawing->height * zoom};
            if (tile.width * stage->scale >= stage->cell_width &&
                tile.height * stage->scale >= stage->cell_height)
                tiles[count++] = tile;
        }
    }
    if (count == 0)
        tiles[count++] = tile; /* the largest, for absurdly large cells */
    return count;
}

int tiles_list(const struct game_window *window, struct tile tiles[static MAX_TILES])
{
    const struct stage *stage = window->stage;
    if (stage_has_pixels(stage))
        return add_tiles(window, TILE_GEM, tiles);
    if (stage_is_lettered(stage))
        return add_tiles(window, TILE_LETTERED, tiles);
    int count = add_tiles(window, TILE_BEVELLED, tiles);
    return count + add_tiles(window, TILE_GEM, tiles + count);
}

struct tile_set tiles_load(const struct art *art, struct tile tile, struct rect clip)
{
    struct tile_set set = {tile, .clip = clip};
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++)
        set.drawings[kind] = &sprite_of(art, tile.style, kind)->drawings[tile.drawing];
    return set;
}

rgb tiles_color(int kind)
{
    return KINDS[kind].on_black;
}

/* Text in the cell at a dot, unless that is out of view. */
static void write_at(struct scene *scene, const struct tile_set *set, int x, int y,
                     struct style style, const char *text, int length)
{
    if (rect_contains(set->clip, x, y))
        scene_text(scene, LAYER_SPRITES, x, stage_row(&scene->stage, y), style, "%.*s", length,
                   text);
}

static bool is_lit(enum tile_state state)
{
    return state == TILE_CHOSEN || state == TILE_FLASHING;
}

static struct style lettered_style(int kind, enum tile_state state)
{
    if (!is_lit(state))
        return (struct style){KINDS[kind].on_black,
                              state == TILE_LONE ? LONE_PAPER : KINDS[kind].paper};
    return (struct style){WHITE, state == TILE_FLASHING ? WHITE : KINDS[kind].on_white,
                          .bold = true, .reverse = true};
}

static struct style symbol_style(int kind, enum tile_state state)
{
    const struct kind *look = &KINDS[kind];
    rgb ink = state == TILE_LONE ? look->on_black : is_lit(state) ? look->on_white : look->on_tile;
    return (struct style){ink, RGB_NONE};
}

void tiles_draw(struct scene *scene, const struct tile_set *set, int x, int y, int kind,
                enum tile_state state)
{
    const struct tile *tile = &set->tile;
    bool is_bare = scene->stage.monochrome || state == TILE_LONE;
    int frame = tile->style == TILE_LETTERED ? is_bare : is_lit(state);
    const struct image *image = drawing_image(set->drawings[kind], FACING_DOWN, frame);
    if (tile->style != TILE_GEM)
        y = divide_down(y + 1, 2) * 2; /* text cannot sit between rows */
    if (tile->style == TILE_LETTERED) {
        for (int row = 0; row < image_rows(image); row++)
            write_at(scene, set, x, y + 2 * row, lettered_style(kind, state),
                     &image->glyphs[row * image->width], image->width);
        return;
    }
    struct brush brush = {tile->zoom, WHITE, state == TILE_FLASHING ? FLASH_PERCENT : 0, set->clip};
    if (state == TILE_LONE)
        brush = (struct brush){tile->zoom, LONE_PAPER, 100, set->clip};
    scene_image_with(scene, LAYER_SPRITES, x, y, image, brush);
    if (tile->style == TILE_BEVELLED && state != TILE_FLASHING)
        write_at(scene, set, x + (tile->width - 1) / 2, y + tile->height - 1,
                 symbol_style(kind, state), KINDS[kind].symbol, -1);
}

static void draw_corners(struct scene *scene, struct rect around, int arm, int thickness, rgb color)
{
    for (int corner = 0; corner < 4; corner++) {
        for (int upright = 0; upright < 2; upright++) {
            struct rect bar = {0, 0, upright ? thickness : arm, upright ? arm : thickness};
            bar.x = corner & 1 ? around.x + around.width - bar.width : around.x;
            bar.y = corner & 2 ? around.y + around.height - bar.height : around.y;
            scene_fill(scene, LAYER_SPRITES, bar, color);
        }
    }
}

/* Dark corners edged with white, which show on a lit box and on empty space alike. */
static void draw_gem_cursor(struct scene *scene, const struct tile *tile, int x, int y)
{
    int zoom = tile->zoom;
    int arm = tile->width / 3;
    struct rect gap = {x - zoom, y, tile->width + zoom, tile->height + zoom};
    struct rect outer = {gap.x - zoom, gap.y - zoom, gap.width + 2 * zoom, gap.height + 2 * zoom};
    if (stage_has_pixels(&scene->stage)) {
        draw_corners(scene, outer, arm + 2 * zoom, 3 * zoom, BLACK);
        draw_corners(scene, gap, arm, zoom, WHITE);
    } else {
        draw_corners(scene, gap, arm, zoom, ORANGE);
    }
}

static void draw_brackets(struct scene *scene, const struct tile_set *set, int x, int y, int kind)
{
    int middle = (set->tile.width - 1) / 2;
    int row = stage_row(&scene->stage, y + set->tile.height - 1);
    struct style style = {WHITE, BLACK, .bold = true};
    scene_text(scene, LAYER_SPRITES, x + middle - 1, row, style, "[ ]");
    style.ink = KINDS[kind].on_black;
    if (kind && set->tile.style == TILE_LETTERED)
        scene_text(scene, LAYER_SPRITES, x + middle, row, style, "%c",
                   drawing_image(set->drawings[kind], FACING_DOWN, 1)->glyphs[middle]);
    else
        scene_text(scene, LAYER_SPRITES, x + middle, row, style, "%s", KINDS[kind].symbol);
}

/* In the gaps on either side of a large ASCII drawing. */
static void draw_posts(struct scene *scene, const struct tile *tile, int x, int y)
{
    struct style style = {WHITE, BLACK, .bold = true, .reverse = true};
    for (int down = 0; down < tile->height; down += 2) {
        int row = stage_row(&scene->stage, y + down);
        scene_text(scene, LAYER_SPRITES, x - 1, row, style, ">");
        scene_text(scene, LAYER_SPRITES, x + tile->width - 1, row, style, "<");
    }
}

void tiles_draw_cursor(struct scene *scene, const struct tile_set *set, int x, int y, int kind)
{
    if (set->tile.style == TILE_GEM)
        draw_gem_cursor(scene, &set->tile, x, y);
    else if (set->tile.style == TILE_LETTERED && set->tile.height > 2)
        draw_posts(scene, &set->tile, x, y);
    else
        draw_brackets(scene, set, x, y, kind);
}
