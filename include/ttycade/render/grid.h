/* A canvas as character cells: letters, half blocks or sextants, in the pens of one colour depth.
 */
#pragma once

#include "ttycade/core/text.h"
#include "ttycade/render/canvas.h"
#include "ttycade/render/palette.h"

struct cell {
    uint32_t code; /* may be LETTER_TAIL */
    pen ink, paper;
    uint16_t flags, marks; /* a letter's */
};

/* A zeroed struct is empty. */
struct grid {
    int columns, rows;
    enum depth depth;
    struct cell *cells;
    struct cell_set changed; /* by the last update */
    rgb background;
    const struct canvas *canvas; /* that it was made from */
};

static inline const char *grid_marks(const struct grid *grid, const struct cell *cell)
{
    return canvas_marks(grid->canvas, cell->marks);
}

/* Call it after every painting of one canvas, on a stage without pixels. `background` is the
 * terminal's own, or RGB_NONE if unknown: letters that would be lost against it are made darker or
 * lighter. */
void grid_update(struct grid *grid, const struct canvas *canvas, enum depth depth, rgb background);
void grid_free(struct grid *grid);
