/* A caption: words for the viewer, wrapped at blanks. Empty text draws nothing. */
#pragma once

#include "ttycade/core/error.h"
#include "ttycade/core/scene.h"
#include "ttycade/media/dressing.h"

/* For the outputs that are text: a panel at the foot of the scene. */
void caption_draw(const char *text, struct scene *scene);

/* For pictures: large letters in the spare room or, if they do not fit it, over the game's foot.
 * The image belongs at `area`, and has RGB_NONE where the picture shows through. */
struct image caption_image(const char *text, const struct dressing *dressing,
                           const struct picture_layout *layout, struct rect *area);

/* What a caption is shown in. Text has every character but the controls. */
enum caption_medium { CAPTION_IN_TEXT, CAPTION_IN_PICTURE, CAPTION_IN_ASCII };

/* False, naming the first such character, if one would be shown as a question mark. */
bool caption_check(const char *text, enum caption_medium medium, struct error *error);
