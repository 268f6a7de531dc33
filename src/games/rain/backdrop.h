/* The user's own text, for the creatures to fall over. */
#pragma once

#include "ttycade/core/scene.h"

/* Adds as much of `text` as the stage holds to the far layer, from the top left. Tabs are expanded;
 * escape sequences and other controls are dropped. */
void backdrop_draw(const char *text, struct scene *scene);
