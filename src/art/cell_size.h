/* Finding the grid in a sprite sheet from its pixels alone. */
#pragma once

#include "ttycade/core/image.h"

/* The picture's own size if it shows no grid. */
void cell_size_guess(const struct image *picture, int *width, int *height);
