/* How the creatures of a downpour look, with their balloons, their feelings and the saucer. */
#pragma once

#include "species.h"
#include "world.h"

void crowd_draw(const struct world *world, struct species *species, struct scene *scene);
