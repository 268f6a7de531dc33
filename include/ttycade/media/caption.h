/* A caption: words for the viewer, in a panel at the foot of the scene. */
#pragma once

#include "ttycade/core/scene.h"

/* Wraps the text at blanks. Empty text draws nothing. */
void caption_draw(const char *text, struct scene *scene);
