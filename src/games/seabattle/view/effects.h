/* The traces that incidents leave for a moment: splashes, silt, sparks and rising words. */
#pragma once

#include "viewport.h"

/* A zeroed struct is ready. */
struct effects {
    int count;
    struct effect {
        struct incident incident;
        int age_ticks;
    } list[MAX_INCIDENTS];
};

/* Call after each tick of the battle. */
void effects_step(struct effects *effects, const struct battle *battle);
void effects_draw(const struct effects *effects, const struct viewport *viewport);
