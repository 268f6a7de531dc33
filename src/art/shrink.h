/* Making pixel images smaller. */
#pragma once

#include "ttycade/core/image.h"

/* A copy no larger than the image, in its own colours. Outlines and eyes are kept if they can be.
 */
struct image image_shrink(const struct image *image, int width, int height);
