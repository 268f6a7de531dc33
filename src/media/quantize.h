/* Reducing true colour to a palette. */
#pragma once

#include "ttycade/core/image.h"

/* Replaces `picture` with part of an opaque image. If that has more colours than a picture can
 * hold, the least needed become their nearest. */
void quantize(const struct image *image, struct rect area, struct picture *picture);

/* Dithers an opaque image in place, if it has more than `most_colors`. */
void dither(struct image *image, int most_colors);
