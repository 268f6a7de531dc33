/* What moves only for atmosphere: waves, weed, stars, the lighthouse and the storm. */
#pragma once

#include "viewport.h"

/* `floor` has FIELD_WIDTH depths, and `clock` counts ticks. */
void ambience_draw(const struct viewport *viewport, const int *floor, int clock);
