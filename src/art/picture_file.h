/* Reading PNG and GIF files. Pixels are opaque or transparent, whichever is nearer. */
#pragma once

#include "ttycade/art/sprite.h"
#include "ttycade/core/error.h"

enum { IMAGE_MAX_SIDE = 16384, IMAGE_MAX_MEGAPIXELS = 16, GIF_MAX_FRAMES = 4096 };

static inline bool image_check_size(int64_t width, int64_t height, struct error *error)
{
    return (width <= IMAGE_MAX_SIDE && height <= IMAGE_MAX_SIDE &&
            width * height <= IMAGE_MAX_MEGAPIXELS << 20) ||
           error_set(error, "too large at %lldx%lld; the limit is %d a side and %d megapixels",
                     (long long)width, (long long)height, IMAGE_MAX_SIDE, IMAGE_MAX_MEGAPIXELS);
}

/* Of any colour type, depth or interlacing, less its background. An animated one gives its still
 * picture, and sets `*is_animated` unless that is NULL. */
bool image_load_png(const char *path, struct image *image, bool *is_animated, struct error *error);

/* False unless the file starts as a PNG does. */
bool image_measure_png(const char *path, int *width, int *height);

/* Gives the frames, less their background, all facing down, and the steps that play them. Of more
 * than SPRITE_MAX_FRAMES, an even selection is kept that takes as long. */
bool drawing_load_gif(const char *path, struct drawing *drawing, struct animation *loop,
                      struct error *error);

/* Erases lines that are ruled between cells. A picture with no transparency then loses its
 * background, if its four corners agree on one. */
void image_remove_background(struct image *image);
