/* The scenery below the waterline, in the static layers. A `floor` has FIELD_WIDTH depths. */
#pragma once

#include "viewport.h"

void underwater_draw(const struct viewport *viewport, const int *floor);

/* The top of the sea floor under a dot, as it is drawn. */
int underwater_floor_y(const struct viewport *viewport, const int *floor, int x);
