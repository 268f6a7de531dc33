/* What moves in the sky of a downpour: the clouds, their rain or snow, birds and shooting stars. */
#pragma once

#include "daylight.h"
#include "downpour.h"
#include "ttycade/core/scene.h"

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
