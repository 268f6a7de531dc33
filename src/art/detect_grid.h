/* Finding the grid in a sprite sheet from its pixels alone. */
#pragma once

#include "ttycade/core/image.h"

enum { SMALLEST_CELL = 8 }; /* that is ever guessed, in pixels */

/* The picture's own size if it shows no grid. */
void detect_grid(const struct image *picture, int *width, int *height);
