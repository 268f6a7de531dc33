/* A canvas's page as the terminal's own text, in its own font and palette. */
#pragma once

#include "cell_writer.h"

/* Whether the page shows in a cell. `must_be_whole` also counts a cell as covered if only some of
 * its dots are. A wide character shows whole or not at all. */
bool page_shows_at(const struct canvas *canvas, int column, int row, bool must_be_whole);

/* A cell of a grid, with what it has from the page under it put back as the page has it. */
struct cell page_restyled(struct cell cell, const struct page_cell *under, enum depth depth);

/* Writes a cell of the page or, unless `is_shown`, only its paper. */
void page_write(struct cell_writer *writer, const struct text_page *page, int column, int row,
                bool is_shown, struct buffer *out);

/* Whether a cleared screen has it already. */
static inline bool page_cell_is_clear(const struct page_cell *cell)
{
    return cell->code == ' ' && cell->style.paper == RGB_NONE && !cell->style.flags;
}
