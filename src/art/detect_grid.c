/* Scores each size of cell for a sheet: few shapes should cross the grid's lines, and the shapes
 * should repeat from cell to cell. */
#include "detect_grid.h"

#include <stdlib.h>

#include "ttycade/art/sprite.h"
#include "ttycade/core/memory.h"

enum { MOST_CROSSING_PERCENT = 40, LEAST_REPEAT_PERCENT = 45 };

/* Monster House's three sheets: a row a species, with eight facings of each frame. */
static const struct {
    int side, frames;
} KNOWN_SHEETS[] = {{24, 2}, {32, 2}, {32, 3}};

/* What one column of pixels, or one row, holds. */
struct slice {
    int drawn;
    int crossing; /* drawn both here and in the slice before */
};

static bool has_gaps_every(const struct slice *slices, int count, int period)
{
    int thickest = 0;
    for (int i = 0; i < count; i++)
        thickest = max_int(thickest, slices[i].crossing);
    for (int i = period; i < count; i += period)
        if (slices[i].crossing * 100 > thickest * MOST_CROSSING_PERCENT)
            return false;
    return true;
}

static bool repeats_every(const struct slice *slices, int count, int period)
{
    int64_t shared = 0;
    int64_t either = 0;
    for (int i = period; i < count; i++) {
        shared += min_int(slices[i].drawn, slices[i - period].drawn);
        either += max_int(slices[i].drawn, slices[i - period].drawn);
    }
    return shared > 0 && shared * 100 >= either * LEAST_REPEAT_PERCENT;
}

static int period_of(const struct slice *slices, int count)
{
    for (int period = SMALLEST_CELL; period <= count / 2; period++)
        if (count % period == 0 && has_gaps_every(slices, count, period) &&
            repeats_every(slices, count, period))
            return period;
    return count;
}

void detect_grid(const struct image *picture, int *width, int *height)
{
    struct slice *columns = memory_new((size_t)picture->width, sizeof *columns);
    struct slice *rows = memory_new((size_t)picture->height, sizeof *rows);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (picture->colors[y * picture->width + x] == RGB_NONE)
                continue;
            columns[x].drawn++;
            columns[x].crossing += image_pixel(picture, x - 1, y) != RGB_NONE;
            rows[y].drawn++;
            rows[y].crossing += image_pixel(picture, x, y - 1) != RGB_NONE;
        }
    }
    *width = period_of(columns, picture->width);
    *height = period_of(rows, picture->height);

    /* Rows of unlike species need not repeat, but their cells are nearly always square. */
    if (*width < picture->width && *height >= 2 * *width && *height % *width == 0 &&
        picture->height != FACING_COUNT * *height && has_gaps_every(rows, picture->height, *width))
        *height = *width;
    free(columns);
    free(rows);

    bool is_one_wide_cell = *width == picture->width && picture->width > 2 * picture->height;
    for (size_t i = 0; i < COUNT_OF(KNOWN_SHEETS); i++) {
        int side = KNOWN_SHEETS[i].side;
        if (picture->width == side * KNOWN_SHEETS[i].frames * 8 && picture->height % side == 0 &&
            (*width <= side || is_one_wide_cell))
            *width = *height = side;
    }
}
