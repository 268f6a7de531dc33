/* The sizes of box for each kind of stage. */
#include "box_sizes.h"

#include "ttycade/core/memory.h"

/* The sides of square boxes, in dots. */
static const int SIDES[] = {2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 24, 28, 30,  32,        36,
                            40, 42, 48, 50, 56, 60, 64, 70, 72, 80, 84, 96, 100, WIDEST_BOX};

static int list_half_blocks(struct box_size *sizes)
{
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        sizes[count++] = (struct box_size){SIDES[i], SIDES[i]};
        if (i == 0)
            sizes[count++] = (struct box_size){3, 2}; /* room for the cursor's brackets */
    }
    return count;
}

/* An odd width gives the symbol a middle column to stand in. */
static int list_odd_widths(const struct stage *stage, struct box_size *sizes)
{
    enum { MOST_LETTERED_ROWS = 3, MOST_ROWS = 6 };
    int count = 0;
    sizes[count++] = (struct box_size){2 * stage->cell_width, stage->cell_height};
    for (int rows = 1; rows <= (stage_is_lettered(stage) ? MOST_LETTERED_ROWS : MOST_ROWS); rows++)
        sizes[count++] =
            (struct box_size){(2 * rows + 1) * stage->cell_width, rows * stage->cell_height};
    return count;
}

/* None is smaller than a cell, so that a click on a cell can reach every box. */
static int list_gems(const struct stage *stage, struct box_size *sizes)
{
    int least =
        max_int(SMALLEST_GEM * stage->scale, max_int(stage->cell_width, stage->cell_height));
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        int side = SIDES[i] * stage->scale;
        if (side >= least || SIDES[i] == WIDEST_BOX)
            sizes[count++] = (struct box_size){side, side};
    }
    return count;
}

/* Whole cells, as nearly square as they come. A box of one row also comes a column wider. */
static int list_gems_in_cells(const struct stage *stage, struct box_size *sizes)
{
    enum { HEIGHTS = 10 };
    int least_rows = divide_up(SMALLEST_GEM * stage->scale, stage->cell_height);
    int count = 0;
    for (int rows = least_rows; rows < least_rows + HEIGHTS; rows++) {
        int height = rows * stage->cell_height;
        int columns = max_int(1, (height + stage->cell_width / 2) / stage->cell_width);
        sizes[count++] = (struct box_size){columns * stage->cell_width, height};
        if (rows == 1)
            sizes[count++] = (struct box_size){(columns + 1) * stage->cell_width, height};
    }
    return count;
}

/* Nobody clicks on a preview, so its gems may be of any size. */
static int list_preview_gems(const struct stage *stage, struct box_size *sizes)
{
    for (int i = 0; i < MOST_BOX_SIZES; i++) {
        int side = (SMALLEST_GEM + i) * stage->scale;
        sizes[i] = (struct box_size){side, side};
    }
    return MOST_BOX_SIZES;
}

int box_sizes_list(const struct game_window *window, struct box_size sizes[static MOST_BOX_SIZES])
{
    const struct stage *stage = window->stage;
    if (stage_has_pixels(stage) && window->is_preview)
        return list_preview_gems(stage, sizes);
    if (stage_has_pixels(stage))
        return stage->coarse_mouse ? list_gems_in_cells(stage, sizes) : list_gems(stage, sizes);
    if (stage_is_lettered(stage) || stage_has_sextants(stage) || window->is_preview)
        return list_odd_widths(stage, sizes);
    return list_half_blocks(sizes);
}
