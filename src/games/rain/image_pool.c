/* Lending out images, and resizing and mirroring into them. */
#include "image_pool.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"

struct pooled_image {
    struct image image;
    size_t capacity;            /* in pixels */
    const struct image *source; /* that it was made from */
    bool is_mirrored;
};

void image_pool_reset(struct image_pool *pool)
{
    pool->used = 0;
}

void image_pool_free(struct image_pool *pool)
{
    for (size_t i = 0; i < pool->count; i++) {
        image_free(&pool->images[i]->image);
        free(pool->images[i]);
    }
    free((void *)pool->images);
    *pool = (struct image_pool){0};
}

static struct pooled_image *take(struct image_pool *pool)
{
    if (pool->used == pool->count) {
        pool->images = (struct pooled_image **)memory_reserve(
            (void *)pool->images, &pool->capacity, pool->count + 1, sizeof(struct pooled_image *));
        pool->images[pool->count++] = memory_new(1, sizeof(struct pooled_image));
    }
    return pool->images[pool->used++];
}

static void resize_into(struct pooled_image *pooled, const struct image *image, int width,
                        int height)
{
    rgb *colors = memory_reserve(pooled->image.colors, &pooled->capacity,
                                 (size_t)width * (size_t)height, sizeof(rgb));
    for (int y = 0; y < height; y++) {
        const rgb *row = &image->colors[(2 * y + 1) * image->height / (2 * height) * image->width];
        for (int x = 0; x < width; x++)
            colors[y * width + (pooled->is_mirrored ? width - 1 - x : x)] =
                row[(2 * x + 1) * image->width / (2 * width)];
    }
    pooled->image = (struct image){width, height, colors};
}

const struct image *image_pool_resize(struct image_pool *pool, const struct image *image, int width,
                                      int height, bool is_mirrored)
{
    width = image->glyphs ? image->width : max_int(1, width);
    height = image->glyphs ? image->height : max_int(1, height);
    if (width == image->width && height == image->height && !is_mirrored)
        return image;

    /* Most frames ask for what the last did, in the same order. */
    struct pooled_image *pooled = take(pool);
    if (pooled->source == image && pooled->image.width == width && pooled->image.height == height &&
        pooled->is_mirrored == is_mirrored)
        return &pooled->image;
    pooled->source = image;
    pooled->is_mirrored = is_mirrored;
    if (image->glyphs || pooled->image.glyphs) {
        image_free(&pooled->image);
        pooled->capacity = 0;
    }
    if (image->glyphs)
        pooled->image = image_mirror(image);
    else
        resize_into(pooled, image, width, height);
    quick_hash_remember(&pooled->image);
    return &pooled->image;
}
