/* Whether a sheet's rows or columns are facings. The best sign is that left mirrors right. */
#include "layout.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"

enum {
    MIRRORED_PERCENT = 60, /* of the pixels are the same, at least, where left mirrors right */
    PLAIN_LEAD = 10,       /* so many more are the same unmirrored where they face one way */
};

/* How many drawn pixels in a thousand are the same a step further on, give or take the one pixel
 * by which a walker bobs. */
static int64_t likeness(const struct image *picture, int height, int step_x, int step_y)
{
    int64_t same = 0;
    int64_t drawn = 1;
    for (int y = 0; y + step_y < height; y++) {
        for (int x = 0; x + step_x < picture->width; x++) {
            rgb here = image_pixel(picture, x, y);
            if (here == RGB_NONE)
                continue;
            bool is_found = false;
            for (int bob = -1; bob <= 1; bob++)
                is_found |= here == image_pixel(picture, x + step_x, y + step_y + bob);
            drawn++;
            same += is_found;
        }
    }
    return same * 1000 / drawn;
}

/* The frames of one facing are more alike than the facings are. */
bool layout_frames_run_down(const struct layout *layout, const struct image *picture)
{
    struct rect next = grid_cell(&layout->grid, 1, 1);
    struct rect first = grid_cell(&layout->grid, 0, 0);
    int rows = layout->grid.down.count;
    int height = grid_cell(&layout->grid, 0, min_int(rows, GUESSED_FRAMES_DOWN)).y;
    return rows > 1 && likeness(picture, height, 0, next.y - first.y) >
                           likeness(picture, height, next.x - first.x, 0);
}

/* Pixels that are drawn in some cells, and how many are the same in their partners. */
struct symmetry {
    int64_t drawn, mirrored, plain;
};

/* How far apart colours may be and still be the same. Pixel art has runs of just one colour, and a
 * shape with few of them has been through a lossy format. */
static int tolerance_in(const struct image *picture, struct rect shape)
{
    enum { LOSSY_TOLERANCE = 48 };
    int drawn = 0;
    int repeated = 0;
    for (int y = shape.y; y < shape.y + shape.height; y++) {
        for (int x = shape.x; x < shape.x + shape.width; x++) {
            rgb color = image_pixel(picture, x, y);
            drawn += color != RGB_NONE;
            repeated += color != RGB_NONE && color == image_pixel(picture, x, y - 1);
        }
    }
    return repeated * 8 > drawn ? 0 : LOSSY_TOLERANCE;
}

static bool is_alike(rgb one, rgb other, int tolerance)
{
    return one != RGB_NONE && other != RGB_NONE &&
           abs(rgb_red(one) - rgb_red(other)) + abs(rgb_green(one) - rgb_green(other)) +
                   abs(rgb_blue(one) - rgb_blue(other)) <=
               tolerance;
}

/* The shapes are stood on one line and centred, give or take a pixel. */
static int count_same(const struct image *picture, struct rect one, struct rect other, bool mirrors)
{
    int tolerance = tolerance_in(picture, one);
    int most = 0;
    for (int shift = -1; shift <= 1; shift++) {
        int same = 0;
        int left = other.x + (other.width - one.width) / 2 + shift;
        int top = other.y + other.height - one.height;
        for (int y = 0; y < one.height; y++) {
            for (int x = 0; x < one.width; x++) {
                int across = mirrors ? one.width - 1 - x : x;
                same += is_alike(image_pixel(picture, one.x + x, one.y + y),
                                 image_pixel(picture, left + across, top + y), tolerance);
            }
        }
        most = max_int(most, same);
    }
    return most;
}

static void compare(struct symmetry *symmetry, const struct image *picture, struct rect one,
                    struct rect other)
{
    one = image_bounds(picture, one);
    other = image_bounds(picture, other);
    symmetry->drawn += count_same(picture, one, one, false);
    symmetry->mirrored += count_same(picture, one, other, true);
    symmetry->plain += count_same(picture, one, other, false);
}

static struct symmetry in_percent(struct symmetry symmetry)
{
    int64_t drawn = max_int64(1, symmetry.drawn);
    return (struct symmetry){100, symmetry.mirrored * 100 / drawn, symmetry.plain * 100 / drawn};
}

static struct symmetry compare_lines(const struct sheet_grid *grid, const struct image *picture,
                                     bool are_rows, int one, int other)
{
    struct symmetry symmetry = {0};
    int count = min_int(GUESSED_FRAMES_DOWN, are_rows ? grid->across.count : grid->down.count);
    for (int i = 0; i < count; i++)
        compare(&symmetry, picture, are_rows ? grid_cell(grid, i, one) : grid_cell(grid, one, i),
                are_rows ? grid_cell(grid, i, other) : grid_cell(grid, other, i));
    return in_percent(symmetry);
}

/* Whether they are plainly a left and a right: mirroring halves the pixels that differ. */
static bool are_sides(struct symmetry symmetry)
{
    return symmetry.mirrored >= MIRRORED_PERCENT &&
           2 * (100 - symmetry.mirrored) + 2 < 100 - symmetry.plain;
}

/* Of eight facings that start so many columns and rows apart, the three pairs that would mirror. */
static struct symmetry compare_eight(const struct sheet_grid *grid, const struct image *picture,
                                     int columns, int rows)
{
    struct symmetry symmetry = {0};
    for (int right = FACING_DOWN_RIGHT; right < FACING_UP; right++) {
        int left = FACING_COUNT - right;
        compare(&symmetry, picture, grid_cell(grid, right * columns, right * rows),
                grid_cell(grid, left * columns, left * rows));
    }
    return in_percent(symmetry);
}

/* Whether the rows that would face left and right start in much the same colours. */
static bool is_one_creature(const struct sheet_grid *grid, const struct image *picture)
{
    enum { LEVELS = 3, BINS = LEVELS * LEVELS * LEVELS, LEAST_PERCENT = 75 };
    int counts[FACING_COUNT][BINS] = {0};
    for (int row = 0; row < FACING_COUNT; row++) {
        struct rect cell = image_bounds(picture, grid_cell(grid, 0, row));
        for (int i = 0; i < cell.width * cell.height; i++) {
            rgb color = image_pixel(picture, cell.x + i % cell.width, cell.y + i / cell.width);
            int bin = (rgb_red(color) * LEVELS / 256 * LEVELS + rgb_green(color) * LEVELS / 256) *
                          LEVELS +
                      rgb_blue(color) * LEVELS / 256;
            counts[row][bin] += color != RGB_NONE;
        }
    }
    int64_t shared = 0;
    int64_t drawn = 0;
    for (int right = FACING_DOWN_RIGHT; right < FACING_UP; right++) {
        for (int bin = 0; bin < BINS; bin++) {
            shared += 2 * (int64_t)min_int(counts[right][bin], counts[FACING_COUNT - right][bin]);
            drawn += counts[right][bin] + counts[FACING_COUNT - right][bin];
        }
    }
    return shared * 100 > drawn * LEAST_PERCENT;
}

/* A doubt about the cells comes first. */
static void doubt_facings(struct layout *layout, const char *lines, const char *choices,
                          struct error *doubt)
{
    if (layout->certainty != GUESS_DOUBTFUL)
        error_set(doubt, "cannot tell which way its %s face; give --facings %s", lines, choices);
    layout->certainty = GUESS_DOUBTFUL;
}

/* Mystery Dungeon's sheets are one species with a row for each facing. Eight rows may as well be
 * eight species, or one's eight actions, which are more alike unmirrored. */
static bool has_eight_facing_rows(struct layout *layout, const struct image *picture,
                                  struct error *doubt)
{
    enum { MIRRORED_LEAD = 3, MOST_USUAL_FRAMES = 6 };
    const struct sheet_grid *grid = &layout->grid;
    if (grid->across.size != grid->down.size && grid->across.count > 1 &&
        grid->across.count <= MOST_USUAL_FRAMES)
        return true;
    struct symmetry rows = compare_eight(grid, picture, 0, 1);
    if (rows.mirrored == 0 || !is_one_creature(grid, picture))
        return false;
    if (rows.mirrored >= rows.plain + MIRRORED_LEAD || rows.mirrored == 100)
        return true;
    if (rows.plain < rows.mirrored * 5 / 4 + PLAIN_LEAD || rows.mirrored >= MIRRORED_PERCENT)
        doubt_facings(layout, "rows", "8 or --facings 1", doubt);
    return false;
}

/* Fewer rows, known by the two that mirror each other. Some pairs leave the order open. */
static bool has_few_facing_rows(struct layout *layout, const struct image *picture,
                                struct error *doubt)
{
    static const struct {
        int rows, one, other;
        enum facing directions[4];
        const char *choices;
    } ORDERS[] = {
        {2, 0, 1, {FACING_RIGHT, FACING_LEFT}},
        {4, 1, 2, {FACING_DOWN, FACING_LEFT, FACING_RIGHT, FACING_UP}}, /* RPG Maker's */
        {4, 2, 3, {FACING_DOWN, FACING_UP, FACING_LEFT, FACING_RIGHT}},
        {4, 1, 3, .choices = "in their order, as in down,right,up,left"},
        {4, 0, 2, .choices = "in their order, as in right,up,left,down"},
        {4, 0, 1, .choices = "in their order, as in right,left,up,down"},
    };
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        if (ORDERS[i].rows != layout->grid.down.count ||
            !are_sides(compare_lines(&layout->grid, picture, true, ORDERS[i].one, ORDERS[i].other)))
            continue;
        layout->directions = ORDERS[i].choices ? NULL : ORDERS[i].directions;
        if (ORDERS[i].choices)
            doubt_facings(layout, "rows", ORDERS[i].choices, doubt);
        return true;
    }
    return false;
}

/* A long row may hold the frames of each of eight facings in turn, as Monster House's do. */
static int guess_facings_in_row(const struct layout *layout, const struct image *picture)
{
    int columns = layout->grid.across.count;
    int frames = layout->frames;
    if (frames > 0)
        return frames > 1 && columns % frames == 0 && is_facing_count(columns / frames)
                   ? columns / frames
                   : 1;
    if (columns <= FACING_COUNT || columns % FACING_COUNT != 0)
        return 1;
    struct symmetry sides = compare_eight(&layout->grid, picture, columns / FACING_COUNT, 0);
    if (sides.mirrored >= MIRRORED_PERCENT / 2 && sides.mirrored > sides.plain)
        return FACING_COUNT;
    return grid_is_monster_house(&layout->grid) &&
                   (sides.plain < MIRRORED_PERCENT || sides.plain == sides.mirrored)
               ? FACING_COUNT
               : 1;
}

/* Columns whose sides do not mirror are frames if the first two plainly face one way, and facings
 * only if the first could be a front view. */
static bool has_facing_columns(struct layout *layout, const struct image *picture,
                               struct error *doubt)
{
    struct symmetry pair = compare_lines(&layout->grid, picture, false, 0, 1);
    if (compare_lines(&layout->grid, picture, false, 0, 0).mirrored >= MIRRORED_PERCENT)
        return true;
    if (pair.plain > pair.mirrored + PLAIN_LEAD)
        return false;
    doubt_facings(layout, "columns",
                  layout->grid.across.count == 4 ? "4 or --facings 1" : "8 or --facings 1", doubt);
    return true;
}

bool layout_guess_facings(struct layout *layout, const struct image *picture, bool down,
                          struct error *doubt)
{
    int columns = layout->grid.across.count;
    int rows = layout->grid.down.count;
    bool may_be_columns = rows > 1 && (columns == 4 || columns == FACING_COUNT);
    struct symmetry sides = {0};
    if (may_be_columns)
        sides = compare_lines(&layout->grid, picture, false, 2, columns == 4 ? 3 : FACING_LEFT);
    bool has_side_columns = are_sides(sides);
    bool is_row_whole = layout->frames == 0 || (layout->frames == columns && columns > 1);
    if (is_row_whole && !(has_side_columns && down) &&
        (rows == FACING_COUNT ? has_eight_facing_rows(layout, picture, doubt)
                              : has_few_facing_rows(layout, picture, doubt))) {
        layout->facings = rows;
        layout->frames = columns;
        return false;
    }
    down |= has_side_columns && layout->frames == 0;
    bool are_columns = may_be_columns && down && layout->frames <= rows &&
                       sides.plain <= sides.mirrored + PLAIN_LEAD &&
                       (has_side_columns || has_facing_columns(layout, picture, doubt));
    layout->facings = are_columns ? columns : guess_facings_in_row(layout, picture);

    /* A lopsided creature's sides do not mirror, but those of its neighbours may. */
    if ((may_be_columns || rows == 4) && !has_side_columns)
        layout->certainty = min_int(layout->certainty, GUESS_LIKELY);
    return down;
}
