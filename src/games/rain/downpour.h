/* The downpour style: creatures arrive without end, in showers, and as many leave. It knows nothing
 * of the art, and of the window and the backdrop only what actions tell it. */
#pragma once

#include "world.h"

enum { DOWNPOUR_USUAL_DENSITY = 5 };

struct downpour {
    struct world world;
    int density;
    bool is_showering;
    int showers;                         /* how many have ended */
    int64_t weather_began, weather_ends; /* ticks */
    int64_t next_arrival, next_saucer;   /* ticks */
    uint64_t text_hash;
};

/* `downpour` is zeroed. */
void downpour_begin(struct downpour *downpour, uint64_t seed, int density);
void downpour_act(struct downpour *downpour, struct action action);

/* Does nothing until RAIN_WINDOW and RAIN_BODY have come. */
void downpour_step(struct downpour *downpour);

/* How many creatures it keeps between showers, and how many there are now. */
int downpour_usual_crowd(const struct downpour *downpour);
int downpour_count(const struct downpour *downpour);
uint64_t downpour_hash(const struct downpour *downpour);
