/* The user's own text, as something for the creatures to land on. */
#pragma once

#include "ttycade/core/stage.h"

/* Finds the lines that can be walked on: runs of words with only narrow gaps between them, and the
 * tops of coloured bars. Returns how many it has put in `lines`, which are in cells and one row
 * high. A text without any gets an empty one, which tells the downpour that it is not outdoors. */
int backdrop_find_lines(const char *text, const struct stage *stage, struct rect *lines, int limit);
