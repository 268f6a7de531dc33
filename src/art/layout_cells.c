/* A sheet's grid, from what the options say of it and what the picture shows. */
#include "layout.h"

enum { WIDEST_GUESSED_GAP = 16 };

static struct axis axis_within(int length, int size, int spacing, int margin)
{
    return (struct axis){margin, size, spacing, (length - margin + spacing) / (size + spacing)};
}

static struct sheet_grid grid_within(const struct image *picture, const struct pack_source *cells)
{
    return (struct sheet_grid){
        axis_within(picture->width, cells->cell_width, cells->spacing, cells->margin),
        axis_within(picture->height, cells->cell_height, cells->spacing, cells->margin)};
}

static int axis_end(struct axis axis)
{
    return axis.start + axis.count * (axis.size + axis.spacing) - axis.spacing;
}

/* Some programs put spacing after the last cell too, and some a margin only before the first. */
static bool axis_fills(struct axis axis, int length)
{
    int spare = length - axis_end(axis);
    return axis.count > 0 && (spare == 0 || spare == axis.start || spare == axis.spacing ||
                              spare == axis.start + axis.spacing);
}

static bool grid_fills(const struct sheet_grid *grid, const struct image *picture)
{
    return axis_fills(grid->across, picture->width) && axis_fills(grid->down, picture->height);
}

static bool axis_covers(struct axis axis, int at)
{
    return at >= axis.start && at < axis_end(axis) &&
           (at - axis.start) % (axis.size + axis.spacing) < axis.size;
}

static bool grid_holds_all(const struct sheet_grid *grid, const struct image *picture)
{
    for (int y = 0; y < picture->height; y++) {
        bool is_in_row = axis_covers(grid->down, y);
        for (int x = 0; x < picture->width; x++)
            if (image_pixel(picture, x, y) != RGB_NONE &&
                !(is_in_row && axis_covers(grid->across, x)))
                return false;
    }
    return true;
}

/* The margin and spacing that hold all that is drawn in the fewest cells of this size. */
static bool find_gaps(const struct image *picture, struct pack_source cells,
                      struct sheet_grid *grid)
{
    bool is_found = false;
    for (cells.margin = 0; cells.margin <= WIDEST_GUESSED_GAP; cells.margin++) {
        for (cells.spacing = 0; cells.spacing <= WIDEST_GUESSED_GAP; cells.spacing++) {
            struct sheet_grid spaced = grid_within(picture, &cells);
            if ((!is_found || grid_cell_count(&spaced) < grid_cell_count(grid)) &&
                grid_fills(&spaced, picture) && grid_holds_all(&spaced, picture)) {
                *grid = spaced;
                is_found = true;
            }
        }
    }
    return is_found;
}

static bool fit_cells(const struct image *picture, const struct pack_source *cells,
                      struct sheet_grid *grid, struct error *error)
{
    *grid = grid_within(picture, cells);
    bool has_gaps = cells->spacing > 0 || cells->margin > 0;
    return grid_fills(grid, picture) || (!has_gaps && find_gaps(picture, *cells, grid)) ||
           (grid->across.count > 0 && grid->down.count > 0 && grid_holds_all(grid, picture)) ||
           error_set(error,
                     "%dx%d pixels is not a whole number of %dx%d cells; check --cell, --spacing "
                     "and --margin",
                     picture->width, picture->height, cells->cell_width, cells->cell_height);
}

/* A picture that shows no grid, but is said to have frames or facings, is a row of squares. */
static bool cut_in_squares(const struct image *picture, struct layout *layout, struct error *error)
{
    int count = max_int(1, layout->frames) * max_int(1, layout->facings);
    int side = picture->width / count;
    bool divides = picture->width % count == 0 && picture->height % side == 0;
    bool may_be_one_frame = layout->frames == 0 && layout->facings == FACING_COUNT;
    if (divides && !(may_be_one_frame && side < SMALLEST_CELL)) {
        layout->grid = grid_of(side, side, count, picture->height / side);
        layout->certainty = GUESS_SURE;
        return true;
    }
    return may_be_one_frame ||
           error_set(error, "cannot tell the size of its cells; give --cell WxH");
}

static int size_between_gaps(struct axis axis, const struct pack_source *asked)
{
    return max_int(1, axis.size - (axis.count > 1 ? asked->spacing : 2 * asked->margin));
}

static void tell_doubt(const struct image *picture, const struct sheet_grid *grid,
                       struct error *doubt)
{
    int width = grid->across.size;
    int height = grid->down.size;
    struct sheet_grid cut;
    if (grid_cell_count(grid) > 1 && 2 * width <= 3 * height && height <= 2 * width &&
        fit_cells(picture, &(struct pack_source){NULL, width, height}, &cut, doubt) &&
        cut.across.start == grid->across.start && cut.down.start == grid->down.start &&
        cut.across.spacing == 0)
        error_set(doubt, "its cells may be %dx%d or not; give --cell WxH", width, height);
    else
        error_set(doubt, "cannot tell the size of its cells; give --cell WxH");
    error_set(doubt, "%s, with any --spacing and --margin, or --cell %dx%d if it is one picture",
              doubt->message, picture->width, picture->height);
}

bool layout_find_cells(const struct image *picture, const struct pack_source *asked,
                       struct layout *layout, struct error *error)
{
    struct sheet_grid *grid = &layout->grid;
    if (asked->cell_width > 0)
        return fit_cells(picture, asked, grid, error);
    layout->certainty = detect_grid(picture, grid);
    if (layout->certainty == GUESS_DOUBTFUL)
        tell_doubt(picture, grid, error);
    if (asked->spacing > 0 || asked->margin > 0) {
        struct pack_source cells = *asked;
        cells.cell_width = size_between_gaps(grid->across, asked);
        cells.cell_height = size_between_gaps(grid->down, asked);
        struct error unfit; /* it speaks of a --cell that was not given */
        return fit_cells(picture, &cells, grid, &unfit) ||
               error_set(
                   error,
                   "no cells fit this --spacing and --margin; check both, or give --cell WxH");
    }
    return grid_cell_count(grid) > 1 || (layout->frames <= 1 && layout->facings <= 1) ||
           cut_in_squares(picture, layout, error);
}
