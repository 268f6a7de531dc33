/* Sextants: the characters that divide a cell into 2x3 dots of two colours. */
#pragma once

#include "ttycade/render/grid.h"

enum { SEXTANT_DOTS = 6 };

/* The cell that comes nearest to six colours, given in reading order. `background` is what
 * RGB_NONE looks like, or RGB_NONE if that is unknown. */
struct cell sextant_cell(const rgb colors[SEXTANT_DOTS], enum depth depth, rgb background);

/* The dots that a character inks, a bit for each in reading order; 0 if it is not a sextant. */
unsigned sextant_pattern(uint32_t code);

/* The sextant that inks the other dots; 0 if `code` is not a sextant. */
uint32_t sextant_inverse(uint32_t code);
