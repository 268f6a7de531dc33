/* Where a downpour falls when there is no backdrop. */
#pragma once

#include "downpour.h"
#include "ttycade/core/scene.h"

/* daylight.c: the time of day and of year, and the colours that follow. They change in steps, some
 * seconds apart, because each change redraws the whole landscape. */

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

/* landscape.c: sky, mountains, trees and ground. All of it moves or changes colour with each step
 * of the day, so that nothing burns into a screen. */

struct landscape {
    uint64_t seed;
    struct daylight daylight;
    int ground; /* the dot at which it begins */
    bool has_rainbow;
};

/* Describes the static layers. */
void landscape_draw(const struct landscape *landscape, struct scene *scene);

/* weather_view.c: the clouds, their rain or snow, birds and shooting stars. */

/* Each cloud, and all the rain under it, is one image, because an image is cheap to move. A zeroed
 * struct is empty. */
struct weather {
    struct cloud_images {
        uint64_t key; /* of all that they were made from */
        struct image cloud, rain;
    } clouds[WORLD_MAX_CLOUDS];
};

void weather_draw(struct weather *weather, const struct downpour *downpour,
                  const struct daylight *daylight, struct scene *scene);
void weather_free(struct weather *weather);
