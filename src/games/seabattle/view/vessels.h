/* Drawing the ship and the submarines, their wakes and their explosions. */
#pragma once

#include "viewport.h"

/* `clock` counts ticks. */
void vessels_draw(const struct viewport *viewport, const struct battle *battle, int clock);
