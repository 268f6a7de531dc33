/* Finding the grid in a sprite sheet from its pixels alone. */
#pragma once

#include "ttycade/core/image.h"

enum { SMALLEST_CELL = 8 }; /* that is ever guessed, in pixels */

/* The cells along one side of a picture. The first and last may overhang it. */
struct axis {
    int start, size, spacing, count;
};

struct sheet_grid {
    struct axis across, down;
};

enum certainty {
    GUESS_DOUBTFUL, /* not to be used without other evidence */
    GUESS_LIKELY,   /* other evidence may overrule it */
    GUESS_SURE,
};

/* One cell, the whole picture, if it shows no grid. */
enum certainty detect_grid(const struct image *picture, struct sheet_grid *grid);

/* Whether nothing in the picture speaks against the grid of another that is the same size. */
bool grid_suits(const struct sheet_grid *grid, const struct image *picture);

bool grid_is_monster_house(const struct sheet_grid *grid);

static inline struct sheet_grid grid_of(int cell_width, int cell_height, int columns, int rows)
{
    return (struct sheet_grid){{0, cell_width, 0, columns}, {0, cell_height, 0, rows}};
}

static inline int grid_cell_count(const struct sheet_grid *grid)
{
    return grid->across.count * grid->down.count;
}

static inline struct rect grid_cell(const struct sheet_grid *grid, int column, int row)
{
    return (struct rect){grid->across.start + column * (grid->across.size + grid->across.spacing),
                         grid->down.start + row * (grid->down.size + grid->down.spacing),
                         grid->across.size, grid->down.size};
}
