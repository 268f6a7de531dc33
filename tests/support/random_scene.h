/* Scenes of anything at all, for property tests of the renderers. */
#pragma once

#include "ttycade/core/scene.h"

/* Fills an image with a few colours and some holes, differently for each seed. */
void random_scene_scribble(struct image *image, uint64_t seed);

/* Adds a fill, a shade, some text, `image` or, unless it is NULL, `inset`: the same for a seed. */
void random_scene_add(struct scene *scene, enum layer layer, uint64_t seed,
                      const struct image *image, const struct scene *inset);
