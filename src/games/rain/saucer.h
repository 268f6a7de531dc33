/* The rare visitor of a downpour, which crosses the window and takes one creature away. */
#pragma once

#include "world.h"

void saucer_call(struct world *world);

/* One tick. The saucer is not absent. */
void saucer_step(struct world *world);
