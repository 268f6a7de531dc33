/* Follows the painting of a canvas, and keeps each thing painted as a bitmap of its own. */
#include "pieces.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"
#include "ttycade/render/font.h"
#include "ttycade/render/raster.h"

/* In dots. When only a part of the scenery changes, the other tiles stay as they are. */
enum { TILE_WIDTH = 136, TILE_HEIGHT = 64 };

/* Set in a dot that is opaque but stands for the terminal's background, which no shade changes. */
#define DOT_ERASED UINT32_C(0x4000000)

static struct rect in_pixels(const struct stage *stage, struct rect dots)
{
    int scale = stage->scale;
    return (struct rect){dots.x * scale, dots.y * scale, dots.width * scale, dots.height * scale};
}

static struct piece *append(struct pieces *pieces, struct piece piece)
{
    pieces->list = memory_reserve(pieces->list, &pieces->capacity, pieces->count + 1, sizeof piece);
    pieces->list[pieces->count] = piece;
    return &pieces->list[pieces->count++];
}

static struct piece *add_step(struct pieces *pieces, const struct stage *stage,
                              struct paint_step step, uint64_t hash)
{
    /* The last dot of a row or a column may reach past the window. */
    struct rect window = {0, 0, stage->columns * stage->cell_width,
                          stage->rows * stage->cell_height};
    return append(pieces, (struct piece){hash, in_pixels(stage, step.whole),
                                         rect_intersect(in_pixels(stage, step.area), window),
                                         .step = step});
}

static void copy_tile(const uint32_t *from, int from_width, struct rect tile, rgb *dots)
{
    for (int y = tile.y; y < tile.y + tile.height; y++)
        for (int x = tile.x; x < tile.x + tile.width; x++)
            *dots++ = from[y * from_width + x] & ~DOT_LETTERED;
}

/* The clipped part is kept too, so that an image sliding into view stays the same piece. */
static void copy_image(const struct image *image, const struct brush *brush, rgb *dots)
{
    for (int y = 0; y < image->height * brush->zoom; y++) {
        const rgb *row = &image->colors[y / brush->zoom * image->width];
        for (int x = 0; x < image->width; x++) {
            rgb color = brush_color(brush, row[x]);
            for (int copy = 0; copy < brush->zoom; copy++)
                *dots++ = color;
        }
    }
}

static size_t dot_count(const struct piece *piece)
{
    return (size_t)piece->step.whole.width * (size_t)piece->step.whole.height;
}

/* Valid until another piece's are made. */
static rgb *dots_of(struct pieces *pieces, struct piece *piece, const struct canvas *canvas)
{
    if (piece->has_dots)
        return &pieces->dots[piece->first_dot];
    piece->has_dots = true;
    piece->first_dot = pieces->dot_count;
    pieces->dot_count += dot_count(piece);
    pieces->dots =
        memory_reserve(pieces->dots, &pieces->dot_capacity, pieces->dot_count, sizeof(rgb));

    rgb *dots = &pieces->dots[piece->first_dot];
    const struct paint_step *step = &piece->step;
    if (step->kind == PAINTED_IMAGE)
        copy_image(step->image, step->brush, dots);
    else if (step->kind == PAINTED_FILL)
        for (size_t i = 0; i < dot_count(piece); i++)
            dots[i] = step->color;
    else
        copy_tile(step->kind == PAINTED_SCENERY ? canvas->scenery_dots : canvas->dots,
                  canvas->stage.width, step->whole, dots);
    return dots;
}

static size_t count_clear(const rgb *dots, size_t count)
{
    size_t clear = 0;
    for (size_t i = 0; i < count; i++)
        clear += dots[i] == RGB_NONE;
    return clear;
}

/* 0 if every dot is clear. */
static uint64_t hash_dots(const rgb *dots, const struct piece *piece)
{
    size_t count = dot_count(piece);
    if (count_clear(dots, count) == count)
        return 0;
    return quick_hash_bytes((uint64_t)piece->step.whole.width, dots, count * sizeof *dots);
}

static void add_scenery(struct pieces *pieces, const struct canvas *canvas, struct paint_step step)
{
    struct rect area = step.area;
    for (int y = area.y; y < area.y + area.height; y += TILE_HEIGHT) {
        for (int x = area.x; x < area.x + area.width; x += TILE_WIDTH) {
            step.whole = step.area =
                rect_intersect(area, (struct rect){x, y, TILE_WIDTH, TILE_HEIGHT});
            struct piece *tile = add_step(pieces, &canvas->stage, step, 0);
            if (step.kind == PAINTED_INSET_SCENERY || canvas->has_new_scenery)
                tile->hash = hash_dots(dots_of(pieces, tile, canvas), tile);
        }
    }
}

/* The list has only the tiles of the scenery so far. */
static void remember_scenery(struct pieces *pieces, const struct canvas *canvas)
{
    if (canvas->has_new_scenery) {
        pieces->scenery_has_holes =
            canvas->page || count_clear(pieces->dots, pieces->dot_count) > 0;
        pieces->tile_hashes = memory_reserve(pieces->tile_hashes, &pieces->tile_capacity,
                                             pieces->count, sizeof *pieces->tile_hashes);
    }
    for (size_t i = 0; i < pieces->count; i++) {
        if (canvas->has_new_scenery)
            pieces->tile_hashes[i] = pieces->list[i].hash;
        pieces->list[i].hash = pieces->tile_hashes[i];
    }
}

static void add_fill(struct pieces *pieces, const struct stage *stage, struct paint_step step)
{
    if (step.color == RGB_NONE)
        step.color = (pieces->background & ~RGB_NONE) | DOT_ERASED;
    step.whole = step.area;
    add_step(pieces, stage, step,
             quick_hash_pair(quick_hash(1, step.color), step.area.width, step.area.height));
}

static void shade_piece(struct pieces *pieces, struct piece *piece, const struct canvas *canvas,
                        const struct paint_step *shade)
{
    struct rect whole = piece->step.whole;
    struct rect part = rect_intersect(whole, shade->area);
    if (rect_is_empty(part))
        return;

    /* What is clipped is shaded along with all that shows, or it would differ as the piece moves.
     */
    struct rect shaded = rect_intersect(piece->shown, in_pixels(&canvas->stage, shade->area));
    if (memcmp(&shaded, &piece->shown, sizeof shaded) == 0)
        part = whole;
    rgb *dots = dots_of(pieces, piece, canvas);
    rgb from = RGB_NONE;
    rgb to = RGB_NONE;
    for (int y = part.y - whole.y; y < part.y - whole.y + part.height; y++) {
        rgb *dot = &dots[y * whole.width + part.x - whole.x];
        for (const rgb *end = dot + part.width; dot < end; dot++) {
            if (*dot != from) {
                from = *dot;
                to = from & (RGB_NONE | DOT_ERASED) ? from
                                                    : rgb_mix(from, shade->color, shade->percent);
            }
            *dot = to;
        }
    }
    piece->hash = hash_dots(dots, piece);
}

void pieces_clear(struct pieces *pieces)
{
    pieces->count = pieces->dot_count = 0;
}

void pieces_add(struct pieces *pieces, const struct canvas *canvas, const struct paint_step *step)
{
    switch (step->kind) {
    case PAINTED_SCENERY:
        if (!canvas->page)
            add_scenery(pieces, canvas, *step);
        remember_scenery(pieces, canvas);
        break;
    case PAINTED_INSET_SCENERY:
        add_scenery(pieces, canvas, *step);
        break;
    case PAINTED_FILL:
        add_fill(pieces, &canvas->stage, *step);
        break;
    case PAINTED_IMAGE:
        add_step(pieces, &canvas->stage, *step, step->image_hash);
        break;
    case PAINTED_SHADE:
        for (size_t i = 0; i < pieces->count; i++)
            shade_piece(pieces, &pieces->list[i], canvas, step);
        break;
    }
}

/* Of all that decides how a cell's letter looks; 0 if none shows. */
static uint64_t hash_letter(const struct canvas *canvas, int column, int row)
{
    const struct stage *stage = &canvas->stage;
    struct letter letter = canvas->letters[row * stage->columns + column];
    if (letter.code == 0 || letter_is_blank(letter))
        return 0;

    uint64_t hash = quick_hash(quick_hash_pair(1, letter.code, letter.marks), letter.ink);
    hash = quick_hash(hash, (uint64_t)letter.flags << 24 | letter.extra_cells << 16 |
                                letter.part_column << 8 | letter.part_row);
    hash = quick_hash(hash, (uint64_t)(column * stage->cell_width % stage->scale));
    hash = quick_hash(hash, (uint64_t)(row * stage->cell_height % stage->scale));
    bool takes_paper = letter.flags & LETTER_REVERSE || font_is_translucent(letter.code);
    uint32_t bits_that_matter = takes_paper ? UINT32_MAX : DOT_LETTERED | RGB_NONE;
    uint32_t any_bits = 0;
    struct rect dots = stage_dots(stage, (struct rect){column, row, 1, 1});
    for (int y = dots.y; y < dots.y + dots.height; y++) {
        for (int x = dots.x; x < dots.x + dots.width; x++) {
            uint32_t dot = canvas->dots[y * stage->width + x];
            hash = quick_hash(hash, dot & bits_that_matter);
            any_bits |= dot;
        }
    }
    return any_bits & DOT_LETTERED ? hash : 0;
}

/* Words go over everything else, with gaps wherever the canvas has painted over them. */
static void add_words(struct pieces *pieces, const struct canvas *canvas, struct rect run)
{
    const struct stage *stage = &canvas->stage;
    for (int column = run.x; column < run.x + run.width; column++) {
        int first = column;
        uint64_t hash = 0;
        for (; column < run.x + run.width; column++) {
            uint64_t letter = hash_letter(canvas, column, run.y);
            if (!letter)
                break;
            hash = quick_hash(hash, letter);
        }
        struct rect pixels = {first * stage->cell_width, run.y * stage->cell_height,
                              (column - first) * stage->cell_width, stage->cell_height};
        if (column > first)
            append(pieces, (struct piece){hash, pixels, pixels, .is_word = true});
    }
}

static void find_letters(struct cell_set *lettered, const struct canvas *canvas)
{
    const struct stage *stage = &canvas->stage;
    if (lettered->columns != stage->columns || lettered->rows != stage->rows) {
        cell_set_free(lettered);
        *lettered = cell_set_new(stage->columns, stage->rows);
    }
    for (struct rect run = {0};
         cell_set_next_run(&canvas->repainted, cell_set_window(lettered), &run);) {
        for (int column = run.x; column < run.x + run.width; column++) {
            struct letter letter = canvas->letters[run.y * stage->columns + column];
            cell_set_put(lettered, column, run.y, letter.code && !(letter.flags & LETTER_OF_PAGE));
        }
    }
}

void pieces_finish(struct pieces *pieces, const struct canvas *canvas)
{
    size_t kept = 0;
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->list[i].hash)
            pieces->list[kept++] = pieces->list[i];
    pieces->count = kept;

    struct cell_set *lettered = &pieces->lettered;
    find_letters(lettered, canvas);
    for (struct rect run = {0}; cell_set_next_run(lettered, cell_set_window(lettered), &run);)
        add_words(pieces, canvas, run);
}

void pieces_picture(struct pieces *pieces, struct piece *piece, const struct canvas *canvas,
                    struct picture *picture)
{
    const struct stage *stage = &canvas->stage;
    struct rect whole = piece->whole;
    if (piece->is_word) {
        struct rect cells = {whole.x / stage->cell_width, whole.y / stage->cell_height,
                             whole.width / stage->cell_width, 1};
        raster_letters(canvas, cells, pieces->background, picture);
        return;
    }
    struct image image = {piece->step.whole.width, piece->step.whole.height,
                          dots_of(pieces, piece, canvas)};
    raster_image(&image, stage->scale, picture);
}

void pieces_free(struct pieces *pieces)
{
    free(pieces->list);
    free(pieces->dots);
    free(pieces->tile_hashes);
    cell_set_free(&pieces->lettered);
    *pieces = (struct pieces){0};
}
