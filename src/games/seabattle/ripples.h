/* The view's memory: the traces that incidents leave for a moment, and the time. */
#pragma once

#include "chart.h"

/* A zeroed struct is ready. */
struct ripples {
    int clock; /* in ticks; wraps round after some days */
    int count;
    struct ripple {
        struct incident incident;
        int age_ticks;
    } list[MAX_INCIDENTS];
};

/* Call after each tick of the battle. */
void ripples_step(struct ripples *ripples, const struct battle *battle);
void ripples_draw(const struct ripples *ripples, const struct chart *chart);
