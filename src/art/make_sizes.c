/* From the one drawing that a user has to a range of sizes in both looks. */
#include "make_sizes.h"

#include "ttycade/core/memory.h"

enum {
    LARGEST_SIDE = 64,
    LARGEST_ASCII_SIDE = 32,

    /* Pixel art is often saved enlarged. A small or a plain picture only seems to have been. */
    SMALLEST_ENLARGED_SIDE = 33,
    SMALLEST_ORIGINAL_SIDE = 12,
};

static const int SMALLER_SIDES[] = {12, 16, 24, 32, 48};

/* A drawing with the same facings and frames, each made by `make` from its counterpart. */
static struct drawing derive(const struct drawing *source,
                             struct image (*make)(const struct image *, struct rect),
                             struct rect area)
{
    struct drawing made = {.frame_count = source->frame_count};
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        if (!source->frames[facing])
            continue;
        struct image *frames = memory_new((size_t)made.frame_count, sizeof *frames);
        for (int frame = 0; frame < made.frame_count; frame++)
            frames[frame] = make(&source->frames[facing][frame], area);
        made.frames[facing] = frames;
        made.ascii = frames->glyphs != NULL;
        made.width = frames->width;
        made.height = frames->height;
    }
    return made;
}

static void replace(struct drawing *drawing, struct drawing successor)
{
    drawing_free(drawing);
    *drawing = successor;
}

static struct image shrink_to(const struct image *image, struct rect size)
{
    return image_shrink(image, size.width, size.height);
}

static struct image other_kind(const struct image *image, UNUSED struct rect area)
{
    return image->glyphs ? convert_to_pixels(image) : convert_to_ascii(image);
}

static struct drawing shrunk(const struct drawing *source, int side)
{
    int from = drawing_side(source);
    struct rect size = {.width = max_int(1, (source->width * side + from / 2) / from),
                        .height = max_int(1, (source->height * side + from / 2) / from)};
    return derive(source, shrink_to, size);
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* The largest divisor of `block` such that the image is made of squares of that side. */
static int block_size(const struct image *image, int block)
{
    for (int y = 0; y < image->height && block > 1; y++) {
        const rgb *row = &image->colors[y * image->width];
        for (int x = 0; x < image->width; x++) {
            if (x > 0 && row[x] != row[x - 1])
                block = common_divisor(block, x);
            if (y > 0 && row[x] != row[x - image->width])
                block = common_divisor(block, y);
        }
    }
    return block;
}

static void undo_enlargement(struct drawing *drawing)
{
    int side = drawing_side(drawing);
    int block = common_divisor(drawing->width, drawing->height);
    for (int facing = 0; facing < FACING_COUNT; facing++)
        for (int frame = 0; drawing->frames[facing] && frame < drawing->frame_count; frame++)
            block = block_size(&drawing->frames[facing][frame], block);
    if (block > 1 && side >= SMALLEST_ENLARGED_SIDE && side / block >= SMALLEST_ORIGINAL_SIDE)
        replace(drawing, shrunk(drawing, side / block));
}

struct sprite *make_sizes_import(struct sheet *sheet, const char *name, struct drawing *source)
{
    struct rect used = {0};
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        for (int frame = 0; source->frames[facing] && frame < source->frame_count; frame++) {
            const struct image *image = &source->frames[facing][frame];
            used = rect_enclose(
                used, image_bounds(image, (struct rect){0, 0, image->width, image->height}));
        }
    }
    if (rect_is_empty(used)) {
        drawing_free(source);
        return NULL;
    }
    struct sprite *sprite = sheet_add(sheet, name);
    struct drawing *drawing = &sprite->drawings[sprite->drawing_count++];
    *drawing = derive(source, image_crop, used);
    drawing_free(source);
    undo_enlargement(drawing);
    if (drawing_side(drawing) > LARGEST_SIDE)
        replace(drawing, shrunk(drawing, LARGEST_SIDE));
    make_sizes_complete(sprite);
    return sprite;
}

/* NULL if the sprite has none of that kind. */
static const struct drawing *smallest(const struct sprite *sprite, bool ascii)
{
    return sprite_drawing(sprite, &(struct stage){.ascii = ascii}, 0, 0);
}

static void add(struct sprite *sprite, struct drawing drawing)
{
    if (sprite->drawing_count == SPRITE_MAX_DRAWINGS)
        replace(&sprite->drawings[SPRITE_MAX_DRAWINGS - 1], drawing);
    else
        sprite->drawings[sprite->drawing_count++] = drawing;
}

void make_sizes_complete(struct sprite *sprite)
{
    if (!smallest(sprite, false))
        add(sprite, derive(smallest(sprite, true), other_kind, (struct rect){0}));

    const struct drawing *source = smallest(sprite, false);
    for (size_t i = 0; i < COUNT_OF(SMALLER_SIDES); i++)
        if (SMALLER_SIDES[i] < drawing_side(source) && sprite->drawing_count < SPRITE_MAX_DRAWINGS)
            add(sprite, shrunk(source, SMALLER_SIDES[i]));

    if (smallest(sprite, true))
        return;
    int pixel_count = sprite->drawing_count;
    source = smallest(sprite, false);
    add(sprite, derive(source, other_kind, (struct rect){0}));
    for (int i = 0; i < pixel_count && sprite->drawing_count < SPRITE_MAX_DRAWINGS; i++) {
        const struct drawing *larger = &sprite->drawings[i];
        if (larger != source && drawing_side(larger) <= LARGEST_ASCII_SIDE)
            add(sprite, derive(larger, other_kind, (struct rect){0}));
    }
}
