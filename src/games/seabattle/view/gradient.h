/* A run of colours from the top of a region to its bottom, in flat bands. */
#pragma once

#include "viewport.h"

/* Fills whole rows of the far layer from `top` to `end`, with LIGHTING_STOPS colours spread evenly
 * from `top` to `bottom`. Without true colour, only those very colours are used. */
void gradient_paint(const struct viewport *viewport, const rgb *stops, int top, int bottom,
                    int end);
