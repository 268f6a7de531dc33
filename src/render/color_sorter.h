/* Sends a frame's cells in order of colour. A change of colour takes up to 19 bytes and a jump of
 * the cursor about 5, so this takes half the bytes of going row by row.
 *
 * It uses only what every terminal in the xterm line understands: not even erasing in colour. */
#pragma once

#include "ttycade/render/grid.h"

struct color_sorter;

struct color_sorter *color_sorter_new(int columns, int rows, enum depth depth);
void color_sorter_free(struct color_sorter *sorter);

/* Appends what clears the screen. This must come first, and after anything else has drawn. */
void color_sorter_clear_screen(struct color_sorter *sorter, struct buffer *out);

/* Add a frame's cells in reading order, and then send them. `marks` are as for cell_writer_put().
 */
void color_sorter_add(struct color_sorter *sorter, int column, int row, struct cell cell,
                      const char *marks);
void color_sorter_send(struct color_sorter *sorter, struct buffer *out);
