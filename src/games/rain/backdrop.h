/* The user's own text, for the creatures to fall over and land on. It is laid out from the top left
 * as a terminal would show it, but with no colours, and with overstruck letters as plain ones. */
#pragma once

#include "ttycade/core/scene.h"

/* Adds as much of `text` as the stage holds to the far layer. */
void backdrop_draw(const char *text, struct scene *scene);

/* Finds the lines that can be walked on: runs of words with only narrow gaps between them. Returns
 * how many it has put in `lines`, which are in cells and one row high. */
int backdrop_find_lines(const char *text, const struct stage *stage, struct rect *lines, int limit);
