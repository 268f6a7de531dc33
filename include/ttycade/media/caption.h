/* A caption: words for the viewer, in a panel at the foot of the scene. */
#pragma once

#include "ttycade/core/error.h"
#include "ttycade/core/scene.h"

/* Wraps the text at blanks. Empty text draws nothing. */
void caption_draw(const char *text, struct scene *scene);

/* False, naming the first such character, if one would be shown as a question mark: a control, or
 * in a picture, one that the font lacks. */
bool caption_check(const char *text, bool is_in_picture, struct error *error);
