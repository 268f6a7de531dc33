/* Lending out images, and resizing into them. */
#include "image_pool.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"

struct pooled_image {
    struct image image;
    size_t capacity; /* in pixels */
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

static struct image *take(struct image_pool *pool, int width, int height)
{
    if (pool->used == pool->count) {
        pool->images = (struct pooled_image **)memory_reserve(
            (void *)pool->images, &pool->capacity, pool->count + 1, sizeof(struct pooled_image *));
        pool->images[pool->count++] = memory_new(1, sizeof(struct pooled_image));
    }
    struct pooled_image *pooled = pool->images[pool->used++];
    rgb *colors = memory_reserve(pooled->image.colors, &pooled->capacity,
                                 (size_t)width * (size_t)height, sizeof(rgb));
    pooled->image = (struct image){width, height, colors};
    return &pooled->image;
}

const struct image *image_pool_resize(struct image_pool *pool, const struct image *image, int width,
                                      int height)
{
    if (image->glyphs || (width == image->width && height == image->height))
        return image;
    struct image *resized = take(pool, max_int(1, width), max_int(1, height));
    for (int y = 0; y < resized->height; y++) {
        const rgb *row =
            &image->colors[(2 * y + 1) * image->height / (2 * resized->height) * image->width];
        for (int x = 0; x < resized->width; x++)
            resized->colors[y * resized->width + x] =
                row[(2 * x + 1) * image->width / (2 * resized->width)];
    }
    return resized;
}
