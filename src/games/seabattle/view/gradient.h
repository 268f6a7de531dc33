/* A run of colours from the top of a region to its bottom, in flat bands. */
#pragma once

#include "viewport.h"

enum { GRADIENT_STOPS = 5 };

struct gradient {
    int top, bottom; /* in dots */
    int bands;
    const rgb *stops; /* GRADIENT_STOPS of them, evenly spaced */
    bool interleaved; /* neighbouring bands trade a line, which softens the step */
};

/* Fills whole rows of the far layer, from one up to another. Outside the region they have the
 * colours of its ends. */
void gradient_paint(const struct gradient *gradient, const struct viewport *viewport, int from,
                    int to);
