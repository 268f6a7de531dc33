/* Converting between cells and dots. */
#include "ttycade/core/stage.h"

/* The pixel art is drawn for this many dots. A dot grows once the window is nearly large enough. */
enum { IDEAL_WIDTH = 400, IDEAL_HEIGHT = 240, NEARLY_PERCENT = 78 };

struct stage stage_resized(const struct stage *stage, int columns, int rows)
{
    struct stage resized = *stage;
    resized.columns = columns;
    resized.rows = rows;
    resized.width = divide_up(columns * stage->cell_width, stage->scale);
    resized.height = divide_up(rows * stage->cell_height, stage->scale);
    return resized;
}

struct stage stage_of_cells(int columns, int rows)
{
    struct stage kind = {
        .cell_width = 1, .cell_height = 2, .scale = 1, STAGE_HALF_BLOCKS, DEPTH_24BIT};
    return stage_resized(&kind, columns, rows);
}

struct stage stage_of_sextants(int columns, int rows)
{
    struct stage kind = {
        .cell_width = 2, .cell_height = 3, .scale = 1, STAGE_SEXTANTS, DEPTH_24BIT};
    return stage_resized(&kind, columns, rows);
}

struct stage stage_of_pixels(int columns, int rows, int cell_width, int cell_height)
{
    int across = columns * cell_width * 100 / IDEAL_WIDTH;
    int down = rows * cell_height * 100 / IDEAL_HEIGHT;
    int scale = max_int(1, (min_int(across, down) + 100 - NEARLY_PERCENT) / 100);
    struct stage kind = {.cell_width = cell_width, cell_height, scale, STAGE_PIXELS, DEPTH_24BIT};
    return stage_resized(&kind, columns, rows);
}

bool stage_equals(const struct stage *a, const struct stage *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->cell_width == b->cell_width &&
           a->cell_height == b->cell_height && a->scale == b->scale && a->kind == b->kind &&
           a->depth == b->depth && a->ascii == b->ascii && a->monochrome == b->monochrome &&
           a->slow_link == b->slow_link && a->reduced_motion == b->reduced_motion &&
           a->coarse_mouse == b->coarse_mouse;
}

int stage_text_zoom(const struct stage *stage)
{
    enum { LEAST_COLUMNS = 80, LEAST_ROWS = 23 };
    int zoom = min_int(stage->columns / LEAST_COLUMNS, stage->rows / LEAST_ROWS);
    return stage_has_pixels(stage) ? max_int(1, zoom) : 1;
}

struct stage stage_zoomed(const struct stage *stage, int zoom)
{
    struct stage zoomed = *stage;
    zoomed.columns /= zoom;
    zoomed.rows /= zoom;
    zoomed.cell_width *= zoom;
    zoomed.cell_height *= zoom;
    return zoomed;
}

struct rect stage_dots(const struct stage *stage, struct rect cells)
{
    int left = divide_down(cells.x * stage->cell_width, stage->scale);
    int top = divide_down(cells.y * stage->cell_height, stage->scale);
    int right = divide_up((cells.x + cells.width) * stage->cell_width, stage->scale);
    int bottom = divide_up((cells.y + cells.height) * stage->cell_height, stage->scale);
    return (struct rect){left, top, right - left, bottom - top};
}

struct rect stage_cells(const struct stage *stage, struct rect dots)
{
    if (rect_is_empty(dots))
        return (struct rect){0};
    int column = stage_column(stage, dots.x);
    int row = stage_row(stage, dots.y);
    return (struct rect){column, row, stage_column(stage, dots.x + dots.width - 1) - column + 1,
                         stage_row(stage, dots.y + dots.height - 1) - row + 1};
}

int stage_column(const struct stage *stage, int x)
{
    return divide_down(x * stage->scale, stage->cell_width);
}

int stage_row(const struct stage *stage, int y)
{
    return divide_down(y * stage->scale, stage->cell_height);
}
