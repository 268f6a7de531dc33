/* What surrounds the score screen after a record: a banner and fireworks. */
#pragma once

#include "ttycade/core/clock.h"
#include "ttycade/core/panel.h"

#define CELEBRATION_US (6 * SECOND)
#define CELEBRATION_FRAME_US (SECOND / 15)

/* Covers the stage with it, as it is so long after the start; from CELEBRATION_US on it is
 * still. Returns how many rows the banner takes at the top: none if the stage is too small. */
int celebration_draw(struct scene *scene, int64_t elapsed_us);
