/* Images that a view makes for one frame. Their memory is used again in the next. */
#pragma once

#include "ttycade/core/image.h"

/* A zeroed struct is empty. */
struct image_pool {
    struct pooled_image **images;
    size_t used, count, capacity;
};

/* Takes back all that it has given out. */
void image_pool_reset(struct image_pool *pool);
void image_pool_free(struct image_pool *pool);

/* A pixel image in another size, each pixel the nearest one. Characters keep their size.
 * `image` must stay as it is until the pool is freed. */
const struct image *image_pool_resize(struct image_pool *pool, const struct image *image, int width,
                                      int height, bool is_mirrored);
