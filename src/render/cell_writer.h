/* The fewest bytes that take a terminal in the xterm line to a cell and a style. */
#pragma once

#include "ttycade/render/grid.h"

struct cell_style {
    pen ink, paper; /* either may be SGR_NAMED or SGR_INDEXED */
    uint32_t flags;
};

struct cell_writer {
    int columns, rows;
    enum depth depth;

    /* What the terminal has. The style is known once the screen has been cleared. */
    struct cell_style style;
    bool knows_cursor;
    int column, row;
};

void cell_writer_clear_screen(struct cell_writer *writer, struct buffer *out);
void cell_writer_set_style(struct cell_writer *writer, struct cell_style style, struct buffer *out);

/* `marks` is NULL only for a character that has none and is not a page's. */
void cell_writer_put(struct cell_writer *writer, int column, int row, uint32_t code,
                     const char *marks, struct buffer *out);
