/* A picture as a PNG file. The names start with picture_ because png_ is libpng's. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/core/image.h"

/* Both fail, naming the library, in a build without libpng. The first appends to `file`. */
bool picture_encode_png(const struct picture *picture, struct buffer *file, struct error *error);
bool picture_save_png(const struct picture *picture, const char *path, struct error *error);
