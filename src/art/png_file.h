/* Reading a PNG file of any colour type, depth or interlacing. */
#pragma once

#include "ttycade/core/error.h"
#include "ttycade/core/image.h"

enum { IMAGE_MAX_PNG_SIDE = 16384, IMAGE_MAX_PNG_MEGAPIXELS = 16 };

/* Pixels are opaque or transparent, whichever is nearer. A picture with no transparency loses its
 * background instead, if its four corners agree on one. */
bool image_load_png(const char *path, struct image *image, struct error *error);
