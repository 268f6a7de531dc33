/* The two kinds of bitmap: an image goes into a scene, and a picture comes out of the rasteriser.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "ttycade/core/color.h"

/* One frame of a sprite, in pixels or in characters. */
struct image {
    int width, height; /* in dots: a character is one dot wide and two high */
    rgb *colors;       /* row by row, one for each pixel or character; RGB_NONE is transparent */
    char *glyphs;      /* NULL in a pixel image */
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
void image_free(struct image *image);

void picture_free(struct picture *picture);
