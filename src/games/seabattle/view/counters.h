/* Rows of icons in the bottom corners, which count what is in store. */
#pragma once

#include "viewport.h"

/* The charges on the left; on the right the spare ships, or in versus the torpedoes. */
void counters_draw(const struct viewport *viewport, const struct battle *battle);
