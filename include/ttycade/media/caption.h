/* A caption: words for the viewer, in a panel at the foot of the scene. */
#pragma once

#include "ttycade/core/error.h"
#include "ttycade/core/scene.h"

/* Wraps the text at blanks. Empty text draws nothing. */
void caption_draw(const char *text, struct scene *scene);

/* What a caption is shown in. Text has every character but the controls. */
enum caption_medium { CAPTION_IN_TEXT, CAPTION_IN_PICTURE, CAPTION_IN_ASCII };

/* False, naming the first such character, if one would be shown as a question mark. */
bool caption_check(const char *text, enum caption_medium medium, struct error *error);
