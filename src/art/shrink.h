/* Making pixel images smaller. */
#pragma once

#include "ttycade/core/geometry.h"
#include "ttycade/core/image.h"

/* RGB_NONE outside the image. */
static inline rgb image_pixel(const struct image *image, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < image->width && y < image->height;
    return inside ? image->colors[y * image->width + x] : RGB_NONE;
}

/* The smallest rectangle around what is drawn in `area`; empty if nothing is. */
struct rect image_bounds(const struct image *image, struct rect area);

/* A copy of a part that lies inside the image. */
struct image image_crop(const struct image *image, struct rect area);

/* A copy no larger than the image, in its own colours. Outlines and eyes are kept if they can be.
 */
struct image image_shrink(const struct image *image, int width, int height);
