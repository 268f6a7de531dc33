/* Boxes made of characters. A cell has only two colours, so the symbol and the edges share one ink,
 * and the bottom edge is an underline, which can share a cell with the symbol. */
#include "tiles.h"

#include "board_layout.h"
#include "ttycade/core/text.h"

enum { WHITE = 0xffffff, BLACK = 0x000000, SHAPE_ROWS = 3 };

/* A box, and one of its cells, counted from its top left. */
struct place {
    const struct stage *stage;
    const struct tile *tile;
    int columns, rows;
    int column, row;
};

/* For a pattern with a bit for each part of a cell, in reading order. */
static uint32_t block_character(const struct stage *stage, unsigned pattern)
{
    enum { LEFT_HALF = 0x15, RIGHT_HALF = 0x2a };
    if (!stage_has_sextants(stage))
        return u" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[pattern];
    if (pattern % LEFT_HALF == 0)
        return u" ▌▐█"[pattern / LEFT_HALF];
    return FIRST_SEXTANT + pattern - 1 - (pattern > LEFT_HALF) - (pattern > RIGHT_HALF);
}

/* The cell's part of a shape that is centred in the box, and enlarged if there is room. */
static uint32_t shape_character(struct place at, const struct image *shape)
{
    int parts_down = stage_has_sextants(at.stage) ? 3 : 2;
    int zoom = max_int(1, at.rows / SHAPE_ROWS);
    int left = 2 * at.column - (2 * at.columns - shape->width * zoom) / 2;
    int top = parts_down * at.row - (parts_down * at.rows - shape->height * zoom) / 2;
    unsigned pattern = 0;
    for (int part = 0; part < 2 * parts_down; part++)
        if (image_pixel(shape, divide_down(left + part % 2, zoom),
                        divide_down(top + part / 2, zoom)) != RGB_NONE)
            pattern |= 1U << part;
    return block_character(at.stage, pattern);
}

/* 0 where the cell has no part of the cursor or of an upright edge. */
static uint32_t side_character(struct place at)
{
    const struct stage *stage = at.stage;
    bool is_left = at.column == 0 && at.columns > 2;
    bool is_right = at.column == at.columns - 1;
    if (!is_left && !is_right)
        return 0;
    if (at.tile->has_cursor && at.rows == 1 && at.columns > 2)
        return is_left ? '[' : ']';
    if (at.tile->has_cursor && at.row == (at.rows - 1) / 2)
        return is_left ? '>' : '<';
    if (!(at.tile->edges & (is_left ? EDGE_LEFT : EDGE_RIGHT)))
        return 0;
    if (stage->monochrome)
        return is_left ? 0 : stage->ascii ? '|' : u'▕';

    /* A terminal of eight colours is likely a console, whose font has no thin lines. */
    return stage->ascii || stage->depth == DEPTH_8 ? 0 : is_left ? u'▏' : u'▕';
}

static uint32_t character_at(struct place at, const struct image *shape)
{
    uint32_t side = side_character(at);
    if (side)
        return side;
    if (shape)
        return shape_character(at, shape);
    const struct kind_look *look = &KIND_LOOKS[at.tile->kind];
    const char *symbol = at.stage->ascii ? look->letter : look->symbol;
    bool is_middle = at.column == (at.columns - 1) / 2 && at.row == (at.rows - 1) / 2;
    if (is_middle)
        return text_next(&symbol);
    return at.stage->depth == DEPTH_8 && at.tile->state != TILE_PLAIN ? ':' : ' ';
}

/* A chosen group swaps its two colours, which shows even where there are none. With only eight
 * there is no dark shade for a plate, so a chosen group is stippled in white instead. */
static struct style style_of(const struct stage *stage, const struct tile *tile)
{
    enum { CURSOR_PERCENT = 60 };
    struct style style = {kind_color(stage, tile->kind), kind_plate(stage, tile->kind),
                          .bold = stage->ascii && !stage->monochrome};
    if (stage->depth == DEPTH_8) {
        bool is_lit = tile->state != TILE_PLAIN || tile->has_cursor;
        return (struct style){is_lit ? WHITE : BLACK, style.paper, .bold = is_lit};
    }
    style.reverse = tile->state != TILE_PLAIN || (tile->has_cursor && tile->kind);
    if (tile->state == TILE_FLASHING)
        style.ink = WHITE;
    else if (tile->has_cursor)
        style.ink = rgb_mix(style.ink, WHITE, CURSOR_PERCENT);
    return style;
}

/* NULL if the box has room only for a symbol. */
static const struct image *shape_of(struct place box, const struct art *art)
{
    bool has_sextants = stage_has_sextants(box.stage);
    if (box.stage->ascii || !box.tile->kind || box.rows < (has_sextants ? 2 : SHAPE_ROWS) ||
        box.columns < 5)
        return NULL;
    int height = (has_sextants ? 3 : 2) * min_int(box.rows, SHAPE_ROWS);
    const struct drawing *drawing = sprite_drawing(kind_sprite(art, "shape", box.tile->kind),
                                                   box.stage, 2 * (box.columns - 2), height);
    return drawing_image(drawing, FACING_DOWN, 0);
}

void text_tile_draw(struct scene *scene, const struct art *art, struct tile tile, struct rect clip)
{
    enum { CHARACTER_BYTES = 4 };
    const struct stage *stage = &scene->stage;
    struct rect cells = {
        stage_column(stage, tile.dots.x), stage_row(stage, tile.dots.y + stage->cell_height / 2),
        tile.dots.width / stage->cell_width, tile.dots.height / stage->cell_height};
    struct rect shown = rect_intersect(cells, stage_cells(stage, clip));
    if (rect_is_empty(shown))
        return;
    struct place at = {stage, &tile, cells.width, cells.height};
    const struct image *shape = shape_of(at, art);
    struct style style = style_of(stage, &tile);
    if (tile.is_topmost && shown.y == cells.y && shown.y > stage_row(stage, clip.y))
        scene_text(scene, LAYER_SPRITES, shown.x, shown.y - 1,
                   (struct style){kind_color(stage, tile.kind), RGB_NONE, .underline = true}, "%*s",
                   shown.width, "");
    for (int row = shown.y; row < shown.y + shown.height; row++) {
        char line[WIDEST_BOX * CHARACTER_BYTES + 1];
        size_t length = 0;
        at.row = row - cells.y;
        for (int i = 0; i < shown.width; i++) {
            at.column = shown.x + i - cells.x;
            length += text_encode(character_at(at, shape), line + length);
        }
        style.underline = tile.edges & EDGE_BOTTOM && at.row == at.rows - 1;
        scene_text(scene, LAYER_SPRITES, shown.x, row, style, "%.*s", (int)length, line);
    }
}
