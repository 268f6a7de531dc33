/* The place where a downpour falls when there is no backdrop: sky, mountains, trees and ground. All
 * of it moves or changes colour with each step of the day, so that nothing burns into a screen. */
#pragma once

#include "daylight.h"
#include "ttycade/core/scene.h"

struct landscape {
    uint64_t seed;
    struct daylight daylight;
    int ground; /* the dot at which it begins */
    bool has_rainbow;
};

/* Describes the static layers. */
void landscape_draw(const struct landscape *landscape, struct scene *scene);
