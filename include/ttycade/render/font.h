/* The shape of a character in a cell of any size. */
#pragma once

#include <stdint.h>

#include "ttycade/core/geometry.h"

/* The largest face has 20 rows, each with at most 5 separate runs. One more underlines. */
enum { GLYPH_MAX_STROKES = 101 };

struct glyph {
    struct rect strokes[GLYPH_MAX_STROKES]; /* in pixels, all within the cell */
    int stroke_count;
    int ink_percent; /* less than 100 for the shades */
};

/* One of the built-in faces, enlarged and centred to suit a cell. */
struct font {
    int cell_width, cell_height;
    const struct face *face;
    int zoom;
    int left, top;
};

struct font font_for_cell(int cell_width, int cell_height);

/* It has Latin, Greek and Cyrillic, their combining marks, and some symbols, in every face. */
bool font_has(uint32_t code);

/* For a character beyond ASCII: the letter that is left without its accents, or else '?'. */
uint32_t font_ascii_for(uint32_t code);

/* Whether its ink is mixed with what is behind it, as for the shades. */
bool font_is_translucent(uint32_t code);

/* A character that the font lacks is a question mark, or on a page is blank. `marks` are those that
 * combine with it, in UTF-8, and `flags` are a letter's. */
void font_glyph(const struct font *font, uint32_t code, const char *marks, unsigned flags,
                struct glyph *glyph);
