/* The nearest that each colour depth comes to a colour. */
#pragma once

#include "ttycade/core/color.h"

/* A colour as a terminal is told it: an index, or at 24 bits the colour itself. */
typedef int32_t pen;

#define PEN_DEFAULT (-1)

/* For an area of colour, and for a character's strokes, which need to be lighter to be read. */
pen palette_paper(enum depth depth, rgb color);
pen palette_ink(enum depth depth, rgb color);

/* What a typical terminal shows for a pen; RGB_NONE for PEN_DEFAULT. */
rgb palette_color(enum depth depth, pen value);
