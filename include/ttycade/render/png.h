/* Pictures as PNG files. The names start with picture_ because png_ is libpng's. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/core/image.h"

/* Appends the file's bytes, with RGB_NONE transparent. Fails, naming the library, in a build
 * without libpng. */
bool picture_to_png(const struct picture *picture, struct buffer *out, struct error *error);
