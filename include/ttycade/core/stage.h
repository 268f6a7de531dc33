/* All that a view knows of its window: a grid of cells for text, and dots for the rest.
 *
 *     stage                    dots in a cell    a dot's shape    80x24 in dots
 *     half blocks, and ASCII   1x2               square           80x48
 *     sextants                 2x3               3 wide, 4 high   160x72
 *     pixels                   it depends        square           about 400x240
 *
 * On a stage of pixels a dot is `scale` real pixels each way, chosen so that no window is far from
 * 400x240 dots, and text is drawn over the dots. On the others, a letter takes its whole cell.
 *
 * A view on a stage of sextants should:
 * - convert between cells and dots with the functions below, and never assume 1x2;
 * - use pixel images, drawn a third wider in dots than they are to look (stage_width_for());
 * - count on only two colours in each cell. Where there are more, the two that fit best are kept,
 *   so flat shapes survive, and outlines and dithering do not. An edge between cells is exact. */
#pragma once

#include <stdbool.h>

#include "ttycade/core/color.h"
#include "ttycade/core/geometry.h"

enum stage_kind { STAGE_HALF_BLOCKS, STAGE_SEXTANTS, STAGE_PIXELS };

struct stage {
    int columns, rows;
    int width, height;           /* in dots */
    int cell_width, cell_height; /* in real pixels, or on a stage without pixels, in dots */
    int scale;                   /* real pixels along the side of a dot; 1 without pixels */
    enum stage_kind kind;
    enum depth depth;    /* colours are rounded to this; see rgb_of_xterm() for 256 */
    bool ascii;          /* only 7-bit characters can be shown, and only whole cells */
    bool monochrome;     /* colours will not be shown: only characters carry meaning */
    bool slow_link;      /* leave out what moves only for atmosphere */
    bool reduced_motion; /* no particles, shakes or flashes */
    bool coarse_mouse;   /* the mouse reports only cells, though there are pixels */
};

/* In real pixels: the cell of a terminal that does not say, and of the pictures that we make. */
enum { USUAL_CELL_WIDTH = 10, USUAL_CELL_HEIGHT = 20 };

/* Half blocks, sextants and pixels, each in 24-bit colour. */
struct stage stage_of_cells(int columns, int rows);
struct stage stage_of_sextants(int columns, int rows);
struct stage stage_of_pixels(int columns, int rows, int cell_width, int cell_height);

/* The same kind of stage in another size. */
struct stage stage_resized(const struct stage *stage, int columns, int rows);
bool stage_equals(const struct stage *a, const struct stage *b);

/* Whether dots are real pixels, rather than parts of characters as sextants and half blocks are. */
static inline bool stage_has_pixels(const struct stage *stage)
{
    return stage->kind == STAGE_PIXELS;
}

static inline bool stage_has_sextants(const struct stage *stage)
{
    return stage->kind == STAGE_SEXTANTS;
}

/* How many dots across look as long as `height` dots down: the width of a square or a circle. */
static inline int stage_width_for(const struct stage *stage, int height)
{
    return stage_has_sextants(stage) ? (height * 4 + 1) / 3 : height;
}

/* Whether only characters can tell one thing from another. */
static inline bool stage_is_lettered(const struct stage *stage)
{
    return stage->ascii || stage->monochrome;
}

/* Whether things may move only for atmosphere. */
static inline bool stage_is_lively(const struct stage *stage)
{
    return !stage->reduced_motion && !stage->slow_link;
}

/* The zoom for scene_zoom_text() that keeps text in proportion to the art: the most that leaves
 * about 80x24 cells. It is 2 at 200x56, and always 1 on a stage without pixels. */
int stage_text_zoom(const struct stage *stage);

/* The same dots, in cells that are `zoom` times as large. */
struct stage stage_zoomed(const struct stage *stage, int zoom);

/* The dots that some cells touch, and the cells that some dots touch. */
struct rect stage_dots(const struct stage *stage, struct rect cells);
struct rect stage_cells(const struct stage *stage, struct rect dots);

/* The cell under a dot. */
int stage_column(const struct stage *stage, int x);
int stage_row(const struct stage *stage, int y);
