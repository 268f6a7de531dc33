/* Pictures as sixel images. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/core/image.h"

/* False, naming the library, in a build without libsixel. Encoding then fails too. */
bool sixel_available(struct error *error);

/* Appends a picture as one sixel image, with no positioning. */
bool sixel_encode_picture(const struct picture *picture, struct buffer *out, struct error *error);
