/* How one creature of a downpour moves, and what it decides to do. */
#pragma once

#include "world.h"

enum { WALKER_LANDING_TICKS = 8 };

/* Starts a creature falling from a point. NULL if the world has no room for another. */
struct walker *walker_add(struct world *world, int x, int y);

/* One tick. The walker is not absent. */
void walker_step(struct world *world, struct walker *walker);

/* Takes it off its footing, into a state that has none. Whoever stood on it falls. */
void walker_lift(struct world *world, struct walker *walker, enum walker_state state);

/* Moves it sideways, along with whoever stands on it. */
void walker_shift(struct world *world, struct walker *walker, int distance);
