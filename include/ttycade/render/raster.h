/* A frame as real pixels with an indexed palette: for the pixel looks, GIF and PNG. */
#pragma once

#include "ttycade/render/grid.h"

/* Each replaces `picture` with some cells of a frame, its palette holding only the colours used.
 * `background` stands in for the terminal's own. The colours are exact unless there are more than
 * a picture can hold; then they are rounded until they fit, and the result is false. */

/* For a canvas on a stage of pixels: dots enlarged by the stage's scale, letters from our font. */
bool raster_canvas(const struct canvas *canvas, struct rect cells, rgb background,
                   struct picture *picture);

/* The same, but only the letters, with RGB_NONE around them. */
bool raster_letters(const struct canvas *canvas, struct rect cells, rgb background,
                    struct picture *picture);

/* Like raster_canvas(), in cells of another size. Dots may then differ in size by a pixel. */
bool raster_canvas_sized(const struct canvas *canvas, struct rect cells, int cell_width,
                         int cell_height, rgb background, struct picture *picture);

/* For the cell looks, as a terminal with cells of this many pixels would show them. */
bool raster_grid(const struct grid *grid, struct rect cells, int cell_width, int cell_height,
                 rgb background, struct picture *picture);

/* A pixel image, enlarged. Its RGB_NONE is kept. */
bool raster_image(const struct image *image, int scale, struct picture *picture);
