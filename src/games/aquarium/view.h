/* Draws the aquarium in sea battle's scenery, under a light that goes round the day. */
#pragma once

#include "tank.h"
#include "ttycade/art/art.h"
#include "ttycade/core/scene.h"

enum { AQUARIUM_DAY_SECONDS = 12 * 60 };

/* `floor` has FIELD_WIDTH depths. The seed sets the time of day at which it starts. */
void aquarium_draw(const struct tank *tank, const int *floor, uint64_t seed, const struct art *art,
                   struct scene *scene);
