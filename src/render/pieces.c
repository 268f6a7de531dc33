/* Follows the painting of a canvas, and keeps each thing painted as a bitmap of its own. */
#include "pieces.h"

#include <stdlib.h>
#include <string.h>

#include "font.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/raster.h"

/* In dots. When only a part of the scenery changes, the other tiles stay as they are. */
enum { TILE_WIDTH = 136, TILE_HEIGHT = 64 };

/* Set in a dot that is opaque but stands for the terminal's background, which no shade changes. */
#define DOT_ERASED UINT32_C(0x4000000)

/* Several times quicker than hash_add(), which matters here: every dot is hashed in every frame. */
static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static struct rect in_pixels(const struct stage *stage, struct rect dots)
{
    int scale = stage->scale;
    return (struct rect){dots.x * scale, dots.y * scale, dots.width * scale, dots.height * scale};
}

static struct rect in_dots(const struct stage *stage, struct rect pixels)
{
    int scale = stage->scale;
    return (struct rect){pixels.x / scale, pixels.y / scale, pixels.width / scale,
                         pixels.height / scale};
}

static void append(struct pieces *pieces, struct piece piece)
{
    pieces->list = memory_reserve(pieces->list, &pieces->capacity, pieces->count + 1, sizeof piece);
    pieces->list[pieces->count++] = piece;
}

/* Adds a piece, both rectangles in dots, and returns the room for its colours. */
static rgb *add_dots(struct pieces *pieces, const struct stage *stage, struct rect whole,
                     struct rect shown)
{
    /* The last dot of a row or a column may reach past the window. */
    struct rect window = {0, 0, stage->columns * stage->cell_width,
                          stage->rows * stage->cell_height};
    size_t first = pieces->dot_count;
    append(pieces, (struct piece){.whole = in_pixels(stage, whole),
                                  .shown = rect_intersect(in_pixels(stage, shown), window),
                                  .first_dot = first});
    pieces->dot_count += (size_t)whole.width * (size_t)whole.height;
    pieces->dots =
        memory_reserve(pieces->dots, &pieces->dot_capacity, pieces->dot_count, sizeof(rgb));
    return &pieces->dots[first];
}

static void add_tile(struct pieces *pieces, const struct canvas *canvas, struct rect tile)
{
    rgb *dots = add_dots(pieces, &canvas->stage, tile, tile);
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x; x < tile.x + tile.width; x++)
            *dots++ = canvas->dots[y * canvas->stage.width + x] & ~DOT_LETTERED;
}

static void add_scenery(struct pieces *pieces, const struct canvas *canvas, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y += TILE_HEIGHT)
        for (int x = area.x; x < area.x + area.width; x += TILE_WIDTH)
            add_tile(pieces, canvas,
                     rect_intersect(area, (struct rect){x, y, TILE_WIDTH, TILE_HEIGHT}));
}

static void add_fill(struct pieces *pieces, const struct stage *stage, struct rect area, rgb color)
{
    if (color == RGB_NONE)
        color = (pieces->background & ~RGB_NONE) | DOT_ERASED;
    rgb *dots = add_dots(pieces, stage, area, area);
    for (int i = 0; i < area.width * area.height; i++)
        dots[i] = color;
}

/* The clipped part is kept too, so that an image sliding into view stays the same piece. */
static void add_image(struct pieces *pieces, const struct stage *stage,
                      const struct paint_step *step)
{
    const struct image *image = step->image;
    const struct brush *brush = step->brush;
    rgb *dots = add_dots(pieces, stage, step->whole, step->area);
    for (int y = 0; y < step->whole.height; y++) {
        const rgb *row = &image->colors[y / brush->zoom * image->width];
        for (int x = 0; x < image->width; x++) {
            rgb color = brush_color(brush, row[x]);
            for (int copy = 0; copy < brush->zoom; copy++)
                *dots++ = color;
        }
    }
}

static void shade_piece(struct pieces *pieces, const struct piece *piece, const struct stage *stage,
                        const struct paint_step *step)
{
    struct rect whole = in_dots(stage, piece->whole);
    struct rect part = rect_intersect(whole, step->area);

    /* What is clipped is shaded along with all that shows, or it would differ as the piece moves.
     */
    struct rect shaded = rect_intersect(piece->shown, in_pixels(stage, step->area));
    if (memcmp(&shaded, &piece->shown, sizeof shaded) == 0)
        part = whole;
    rgb from = RGB_NONE;
    rgb to = RGB_NONE;
    for (int y = part.y - whole.y; y < part.y - whole.y + part.height; y++) {
        rgb *dot = &pieces->dots[piece->first_dot + (size_t)(y * whole.width + part.x - whole.x)];
        for (const rgb *end = dot + part.width; dot < end; dot++) {
            if (*dot != from) {
                from = *dot;
                to = from & (RGB_NONE | DOT_ERASED) ? from
                                                    : rgb_mix(from, step->color, step->percent);
            }
            *dot = to;
        }
    }
}

void pieces_clear(struct pieces *pieces)
{
    pieces->count = pieces->dot_count = 0;
}

void pieces_add(struct pieces *pieces, const struct canvas *canvas, const struct paint_step *step)
{
    switch (step->kind) {
    case PAINTED_SCENERY:
        add_scenery(pieces, canvas, step->area);
        break;
    case PAINTED_FILL:
        add_fill(pieces, &canvas->stage, step->area, step->color);
        break;
    case PAINTED_IMAGE:
        add_image(pieces, &canvas->stage, step);
        break;
    case PAINTED_SHADE:
        for (size_t i = 0; i < pieces->count; i++)
            shade_piece(pieces, &pieces->list[i], &canvas->stage, step);
        break;
    }
}

/* 0 if every dot is clear. */
static uint64_t hash_dots(const rgb *dots, struct rect area)
{
    int count = area.width * area.height;
    uint64_t hash = mix(mix(1, (uint64_t)area.width), (uint64_t)area.height);
    rgb shared_bits = RGB_NONE;
    for (int i = 0; i < count; i += 2) {
        rgb next = dots[min_int(i + 1, count - 1)];
        hash = mix(hash, (uint64_t)dots[i] << 32 | next);
        shared_bits &= dots[i] & next;
    }
    return shared_bits ? 0 : hash;
}

/* Of all that decides how a cell's letter looks; 0 if none shows. */
static uint64_t hash_letter(const struct canvas *canvas, int column, int row)
{
    const struct stage *stage = &canvas->stage;
    struct letter letter = canvas->letters[row * stage->columns + column];
    if (letter.code == 0 || letter_is_blank(letter))
        return 0;

    uint64_t hash = mix(mix(1, letter.code), letter.ink);
    hash = mix(hash, (uint64_t)letter.flags << 24 | letter.extra_cells << 16 |
                         letter.part_column << 8 | letter.part_row);
    hash = mix(hash, (uint64_t)(column * stage->cell_width % stage->scale));
    hash = mix(hash, (uint64_t)(row * stage->cell_height % stage->scale));
    bool takes_paper = letter.flags & LETTER_REVERSE || font_is_translucent(letter.code);
    uint32_t bits_that_matter = takes_paper ? UINT32_MAX : DOT_LETTERED | RGB_NONE;
    uint32_t any_bits = 0;
    struct rect dots = stage_dots(stage, (struct rect){column, row, 1, 1});
    for (int y = dots.y; y < dots.y + dots.height; y++) {
        for (int x = dots.x; x < dots.x + dots.width; x++) {
            uint32_t dot = canvas->dots[y * stage->width + x];
            hash = mix(hash, dot & bits_that_matter);
            any_bits |= dot;
        }
    }
    return any_bits & DOT_LETTERED ? hash : 0;
}

/* Words go over everything else, with gaps wherever the canvas has painted over them. */
static void add_words(struct pieces *pieces, const struct canvas *canvas, int row)
{
    const struct stage *stage = &canvas->stage;
    for (int column = 0; column < stage->columns; column++) {
        int first = column;
        uint64_t hash = 0;
        for (; column < stage->columns; column++) {
            uint64_t letter = hash_letter(canvas, column, row);
            if (!letter)
                break;
            hash = mix(hash, letter);
        }
        struct rect pixels = {first * stage->cell_width, row * stage->cell_height,
                              (column - first) * stage->cell_width, stage->cell_height};
        if (column > first)
            append(pieces, (struct piece){hash, pixels, pixels, .is_word = true});
    }
}

void pieces_finish(struct pieces *pieces, const struct canvas *canvas)
{
    size_t kept = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        struct piece piece = pieces->list[i];
        piece.hash =
            hash_dots(&pieces->dots[piece.first_dot], in_dots(&canvas->stage, piece.whole));
        if (piece.hash)
            pieces->list[kept++] = piece;
    }
    pieces->count = kept;
    for (int row = 0; row < canvas->stage.rows; row++)
        add_words(pieces, canvas, row);
}

void pieces_picture(const struct pieces *pieces, const struct piece *piece,
                    const struct canvas *canvas, struct picture *picture)
{
    const struct stage *stage = &canvas->stage;
    struct rect whole = piece->whole;
    if (piece->is_word) {
        struct rect cells = {whole.x / stage->cell_width, whole.y / stage->cell_height,
                             whole.width / stage->cell_width, 1};
        raster_letters(canvas, cells, pieces->background, picture);
        return;
    }
    struct image image = {whole.width / stage->scale, whole.height / stage->scale,
                          &pieces->dots[piece->first_dot]};
    raster_image(&image, stage->scale, picture);
}

void pieces_free(struct pieces *pieces)
{
    free(pieces->list);
    free(pieces->dots);
    *pieces = (struct pieces){0};
}
