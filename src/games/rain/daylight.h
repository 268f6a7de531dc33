/* The time of day and of year over a downpour, and the colours that follow. They change in steps,
 * some seconds apart, because each change redraws the whole landscape. */
#pragma once

#include "ttycade/core/stage.h"

enum { STEPS_A_DAY = 24, SUNRISE_STEP = 6, SUNSET_STEP = 21 };

enum season { SPRING, SUMMER, AUTUMN, WINTER, SEASON_COUNT };

enum tone {
    TONE_ZENITH,
    TONE_SKY,
    TONE_HORIZON,
    TONE_MOUNTAIN,
    TONE_PEAK,
    TONE_HILL,
    TONE_PINE,
    TONE_SOIL,
    TONE_CLOUD,
    TONE_CLOUD_SHADE,
    TONE_COUNT,
};

struct daylight {
    int64_t step; /* counts up for ever */
    int hour;     /* the step within its day */
    bool is_night;
    enum season season;
    bool is_sparse; /* too few colours to paint the sky: the terminal's background stays */
    rgb tones[TONE_COUNT];
    rgb grass, leaves, leaves_shade;
};

/* The seed decides where the days begin. */
struct daylight daylight_at(uint64_t seed, int64_t tick, const struct stage *stage);

/* From 0 to `range` - 1, and always the same for the same `key` and `index`. */
int scatter(uint64_t key, int64_t index, int range);
