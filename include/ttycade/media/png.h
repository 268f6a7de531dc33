/* PNG files. No name starts with png_, because those are libpng's. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/core/image.h"

/* This and the next fail, naming the library, in a build without libpng. */
bool picture_save_png(const struct picture *picture, const char *path, struct error *error);

/* Reads a file as an opaque image: what is transparent in it is mixed with `background`. */
bool image_load_opaque_png(const char *path, rgb background, struct image *image,
                           struct error *error);
