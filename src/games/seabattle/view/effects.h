/* The view's memory: the traces that incidents leave for a moment, and the time. */
#pragma once

#include "viewport.h"

/* A zeroed struct is ready. */
struct effects {
    int clock; /* in ticks; wraps round after some days */
    int count;
    struct effect {
        struct incident incident;
        int age_ticks;
    } list[MAX_INCIDENTS];
};

/* Call after each tick of the battle. */
void effects_step(struct effects *effects, const struct battle *battle);
void effects_draw(const struct effects *effects, const struct viewport *viewport);
