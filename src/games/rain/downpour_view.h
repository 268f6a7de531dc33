/* How a downpour looks: its creatures, over the backdrop or in a landscape. */
#pragma once

#include "downpour.h"
#include "species.h"
#include "weather_view.h"

/* `weather` may be zeroed, and is freed with weather_free(). */
struct downpour_view {
    uint64_t seed;
    const char *backdrop; /* may be NULL */
    struct weather weather;
};

void downpour_draw(struct downpour_view *view, const struct downpour *downpour,
                   struct species *species, struct scene *scene);
