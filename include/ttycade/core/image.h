/* The two kinds of bitmap: an image goes into a scene, and a picture comes out of the rasteriser.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "ttycade/core/color.h"
#include "ttycade/core/geometry.h"

/* One frame of a sprite, in pixels or in characters. */
struct image {
    int width, height; /* in dots: a character is one dot wide and two high */
    rgb *colors;       /* row by row, one for each pixel or character; RGB_NONE is transparent */
    char *glyphs;      /* NULL in a pixel image */
    uint64_t hash;     /* 0 unless quick_hash_remember() has been called */
};

/* One fewer than GIF allows, because cgif needs the last index for transparency. */
enum { PICTURE_MAX_COLORS = 255 };

/* Real pixels with an indexed palette. A zeroed struct is empty, and its memory is reused. */
struct picture {
    int width, height;
    uint8_t *pixels;
    size_t capacity;
    rgb palette[PICTURE_MAX_COLORS];
    int color_count;
};

/* Transparent all over. A character image has `rows` * 2 dots of height. */
struct image image_of_pixels(int width, int height);
struct image image_of_glyphs(int columns, int rows);

/* How many rows `colors` has. */
int image_rows(const struct image *image);

/* A copy, flipped left to right. Characters that lean or open to one side are turned too. */
struct image image_mirror(const struct image *image);

/* The next three are for pixel images. */

/* RGB_NONE outside the image. */
static inline rgb image_pixel(const struct image *image, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < image->width && y < image->height;
    return inside ? image->colors[y * image->width + x] : RGB_NONE;
}

/* The smallest rectangle around what is drawn in `area`; empty if nothing is. */
struct rect image_bounds(const struct image *image, struct rect area);

/* A copy of a part. Where that lies outside the image, it is transparent. */
struct image image_crop(const struct image *image, struct rect area);

void image_free(struct image *image);

void picture_free(struct picture *picture);
