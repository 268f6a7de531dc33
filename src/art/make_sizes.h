/* Giving a user's sprite all the drawings that the looks and the slots need. */
#pragma once

#include "ttycade/art/sheet.h"

/* Adds a sprite made from one pixel drawing of any size, which is consumed. Margins that all its
 * frames share are trimmed. NULL, with nothing added, if every frame is blank. */
struct sprite *make_sizes_import(struct sheet *sheet, const char *name, struct drawing *source);

/* Derives what a sprite lacks: pixel drawings, smaller ones, or ASCII ones. */
void make_sizes_complete(struct sprite *sprite);

/* shrink.c */

/* A copy no larger than the image, in its own colours. It keeps outlines and eyes if it can. */
struct image image_shrink(const struct image *image, int width, int height);

/* ascii_convert.c. The size in dots stays the same. */

struct image convert_to_ascii(const struct image *pixels);
struct image convert_to_pixels(const struct image *ascii);
