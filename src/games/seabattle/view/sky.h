/* The scenery above the waterline, in the static layers. */
#pragma once

#include "viewport.h"

void sky_draw(const struct viewport *viewport);
