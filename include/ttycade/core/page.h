/* A user's text, laid out in cells as a terminal would show it. Escapes colour, place and erase the
 * text; none is kept, so a page holds nothing that a terminal could take for one. */
#pragma once

#include <stdbool.h>

#include "ttycade/core/sgr.h"
#include "ttycade/core/text.h"

/* The code of the second cell of a wide character. */
#define LETTER_TAIL UINT32_C(1)

struct page_cell {
    uint32_t code; /* a space where nothing is written */
    struct sgr style;
    char marks[MARKS_SIZE]; /* in UTF-8, what combines with it: accents, or the rest of an emoji */
};

/* A zeroed struct is no page. */
struct text_page {
    int columns, rows;
    struct page_cell *cells;
};

/* As much of the top left of `text` as fits. Any line ending starts a row, and long lines are cut
 * off, unless the text gives its own size with CSI 8 ; rows ; columns t. */
struct text_page page_lay_out(const char *text, int columns, int rows);
void page_free(struct text_page *page);

/* Leaves only 7-bit characters: lines for lines, and '?' for the rest. */
void page_make_ascii(struct text_page *page);

static inline struct page_cell *page_cell(const struct text_page *page, int column, int row)
{
    return &page->cells[row * page->columns + column];
}
