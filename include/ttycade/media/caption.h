/* A caption: words for the viewer, wrapped at blanks. Empty text draws nothing. */
#pragma once

#include "ttycade/core/scene.h"
#include "ttycade/media/dressing.h"

/* For the outputs that are text: a panel at the foot of the scene. */
void caption_draw(const char *text, struct scene *scene);

/* For pictures: large letters in the spare room or, if they do not fit it, over the game's foot.
 * The image belongs at `area`, and has RGB_NONE where the picture shows through. */
struct image caption_image(const char *text, const struct picture_layout *layout, rgb background,
                           struct rect *area);
