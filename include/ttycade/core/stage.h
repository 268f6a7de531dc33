/* All that a view knows of its window: a grid of cells for text, and square dots for the rest.
 *
 * In the cell looks a cell is one dot wide and two high, so 80x24 is 80x48 dots. In the pixel look
 * a dot is `scale` real pixels, chosen so that the stage is never far from 400x240 dots. */
#pragma once

#include <stdbool.h>

#include "ttycade/core/geometry.h"

struct stage {
    int columns, rows;
    int width, height;           /* in dots */
    int cell_width, cell_height; /* in real pixels */
    int scale;                   /* real pixels along the side of a dot */
    bool ascii;                  /* only 7-bit characters can be shown, and only whole cells */
    bool monochrome;             /* colours will not be shown: only characters carry meaning */
    bool slow_link;              /* the link is slow: leave out what moves only for atmosphere */
    bool reduced_motion;         /* reduced motion: no particles, shakes or flashes */
};

/* In real pixels: the cell of a terminal that does not say, and of the pictures that we make. */
enum { USUAL_CELL_WIDTH = 10, USUAL_CELL_HEIGHT = 20 };

struct stage stage_of_cells(int columns, int rows);
struct stage stage_of_pixels(int columns, int rows, int cell_width, int cell_height);

/* The same kind of stage in another size. */
struct stage stage_resized(const struct stage *stage, int columns, int rows);
bool stage_equals(const struct stage *a, const struct stage *b);

/* Whether this is the pixel look, rather than one of the cell looks. */
static inline bool stage_has_pixels(const struct stage *stage)
{
    return stage->cell_width > 1;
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

/* The dots that some cells touch, and the cells that some dots touch. */
struct rect stage_dots(const struct stage *stage, struct rect cells);
struct rect stage_cells(const struct stage *stage, struct rect dots);

/* The cell under a dot. */
int stage_column(const struct stage *stage, int x);
int stage_row(const struct stage *stage, int y);
