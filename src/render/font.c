/* Characters as strokes: letters from their bitmaps, block elements by rule. */
#include "ttycade/render/font.h"

#include "font_bitmaps.h"
#include "sextant.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/canvas.h"

enum {
    BOLD_MIN_WIDTH = 10, /* narrower letters have no room to thicken */

    FIRST_BOX_LINE = 0x2500,
    FIRST_BLOCK = 0x2580,
};

/* U+2580 to U+259F, in eighths of a cell. */
static const struct block {
    struct rect parts[2];
    int clear_percent;
} BLOCKS[] = {
    {{{0, 0, 8, 4}}},               /* ▀ */
    {{{0, 7, 8, 1}}},               /* ▁ */
    {{{0, 6, 8, 2}}},               /* ▂ */
    {{{0, 5, 8, 3}}},               /* ▃ */
    {{{0, 4, 8, 4}}},               /* ▄ */
    {{{0, 3, 8, 5}}},               /* ▅ */
    {{{0, 2, 8, 6}}},               /* ▆ */
    {{{0, 1, 8, 7}}},               /* ▇ */
    {{{0, 0, 8, 8}}},               /* █ */
    {{{0, 0, 7, 8}}},               /* ▉ */
    {{{0, 0, 6, 8}}},               /* ▊ */
    {{{0, 0, 5, 8}}},               /* ▋ */
    {{{0, 0, 4, 8}}},               /* ▌ */
    {{{0, 0, 3, 8}}},               /* ▍ */
    {{{0, 0, 2, 8}}},               /* ▎ */
    {{{0, 0, 1, 8}}},               /* ▏ */
    {{{4, 0, 4, 8}}},               /* ▐ */
    {{{0, 0, 8, 8}}, 75},           /* ░ */
    {{{0, 0, 8, 8}}, 50},           /* ▒ */
    {{{0, 0, 8, 8}}, 25},           /* ▓ */
    {{{0, 0, 8, 1}}},               /* ▔ */
    {{{7, 0, 1, 8}}},               /* ▕ */
    {{{0, 4, 4, 4}}},               /* ▖ */
    {{{4, 4, 4, 4}}},               /* ▗ */
    {{{0, 0, 4, 4}}},               /* ▘ */
    {{{0, 0, 4, 4}, {0, 4, 8, 4}}}, /* ▙ */
    {{{0, 0, 4, 4}, {4, 4, 4, 4}}}, /* ▚ */
    {{{0, 0, 8, 4}, {0, 4, 4, 4}}}, /* ▛ */
    {{{0, 0, 8, 4}, {4, 4, 4, 4}}}, /* ▜ */
    {{{4, 0, 4, 4}}},               /* ▝ */
    {{{4, 0, 4, 4}, {0, 4, 4, 4}}}, /* ▞ */
    {{{4, 0, 4, 4}, {0, 4, 8, 4}}}, /* ▟ */
};

struct font font_for_cell(int cell_width, int cell_height)
{
    struct font font = {cell_width, cell_height, .face = FACES, .zoom = 1};
    int best_area = 0;
    for (const struct face *face = FACES; face < FACES + COUNT_OF(FACES); face++) {
        int zoom = min_int(cell_width / face->width, cell_height / face->height);
        /* The smallest is too crude to enlarge. */
        if (face == FACES)
            zoom = min_int(zoom, 1);
        int area = face->width * zoom * face->height * zoom;
        if (area > 0 && area >= best_area) { /* of equals, the later face is the finer */
            best_area = area;
            font.face = face;
            font.zoom = zoom;
        }
    }
    font.left = (cell_width - font.face->width * font.zoom + 1) / 2;
    font.top = (cell_height - font.face->height * font.zoom) / 2;
    return font;
}

static void add_stroke(const struct font *font, struct rect stroke, struct glyph *glyph)
{
    stroke = rect_intersect(stroke, (struct rect){0, 0, font->cell_width, font->cell_height});
    if (!rect_is_empty(stroke))
        glyph->strokes[glyph->stroke_count++] = stroke;
}

static void shape_block(const struct font *font, const struct block *block, struct glyph *glyph)
{
    glyph->ink_percent -= block->clear_percent;
    for (size_t i = 0; i < COUNT_OF(block->parts); i++) {
        struct rect part = block->parts[i];
        int left = part.x * font->cell_width / 8;
        int top = part.y * font->cell_height / 8;
        int right = (part.x + part.width) * font->cell_width / 8;
        int bottom = (part.y + part.height) * font->cell_height / 8;
        add_stroke(font, (struct rect){left, top, right - left, bottom - top}, glyph);
    }
}

static void shape_sextant(const struct font *font, unsigned pattern, struct glyph *glyph)
{
    for (int dot = 0; dot < SEXTANT_DOTS; dot++) {
        int left = dot % 2 * font->cell_width / 2;
        int top = (dot / 2 * font->cell_height + 1) / 3;
        int right = (dot % 2 + 1) * font->cell_width / 2;
        int bottom = ((dot / 2 + 1) * font->cell_height + 1) / 3;
        if (pattern >> dot & 1)
            add_stroke(font, (struct rect){left, top, right - left, bottom - top}, glyph);
    }
}

/* Where a run of a bitmap's pixels falls in the cell. A box line that reaches the bitmap's edge
 * carries on to the cell's, and so meets its neighbour. */
static struct rect place_run(const struct font *font, int from, int to, int y, bool box_line)
{
    int left = box_line && from == 0 ? 0 : font->left + from * font->zoom;
    int top = box_line && y == 0 ? 0 : font->top + y * font->zoom;
    int right =
        box_line && to == font->face->width ? font->cell_width : font->left + to * font->zoom;
    int bottom = box_line && y + 1 == font->face->height ? font->cell_height
                                                         : font->top + (y + 1) * font->zoom;
    return (struct rect){left, top, right - left, bottom - top};
}

/* Such a letter, like m, is too crowded to thicken. */
static bool has_three_stems(const struct bitmap *bitmap)
{
    for (int y = 0; y < FACE_MAX_HEIGHT; y++)
        if (__builtin_popcount(bitmap->rows[y] & ~(bitmap->rows[y] >> 1)) >= 3)
            return true;
    return false;
}

static void shape_letter(const struct font *font, uint32_t code, const char *marks, unsigned flags,
                         struct glyph *glyph)
{
    const struct face *face = font->face;
    struct bitmap bitmap;
    if (!face_bitmap(face, code, marks, &bitmap) &&
        (flags & LETTER_OF_PAGE || !face_bitmap(face, '?', "", &bitmap)))
        return;
    const uint32_t leftmost = UINT32_C(1) << 31;
    bool box_line = code >= FIRST_BOX_LINE && code < FIRST_BLOCK;
    bool thicken = flags & LETTER_BOLD && !box_line && face->width * font->zoom >= BOLD_MIN_WIDTH &&
                   (font->zoom > 1 || !has_three_stems(&bitmap));

    for (int y = 0; y < face->height; y++) {
        uint32_t row = bitmap.rows[y];
        for (int x = 0; x < face->width; x++) {
            int from = x;
            while (row & leftmost >> x)
                x++;
            if (x == from)
                continue;
            struct rect stroke = place_run(font, from, x, y, box_line);
            bool would_close_gap = font->zoom == 1 && row & leftmost >> (x + 1);
            stroke.width += thicken && !would_close_gap;
            add_stroke(font, stroke, glyph);
        }
    }
}

static bool is_block(uint32_t code)
{
    return code >= FIRST_BLOCK && code < FIRST_BLOCK + COUNT_OF(BLOCKS);
}

bool font_is_translucent(uint32_t code)
{
    return is_block(code) && BLOCKS[code - FIRST_BLOCK].clear_percent > 0;
}

bool font_has(uint32_t code)
{
    return is_block(code) || sextant_pattern(code) ||
           face_bitmap(FACES, code, "", &(struct bitmap){0});
}

void font_glyph(const struct font *font, uint32_t code, const char *marks, unsigned flags,
                struct glyph *glyph)
{
    glyph->stroke_count = 0;
    glyph->ink_percent = 100;
    if (is_block(code))
        shape_block(font, &BLOCKS[code - FIRST_BLOCK], glyph);
    else if (sextant_pattern(code))
        shape_sextant(font, sextant_pattern(code), glyph);
    else if (code > ' ' || *marks)
        shape_letter(font, code, marks, flags, glyph);

    int thickness = max_int(1, font->cell_height / 10);
    if (flags & LETTER_UNDERLINE)
        add_stroke(font,
                   (struct rect){0, font->cell_height - thickness, font->cell_width, thickness},
                   glyph);
}
