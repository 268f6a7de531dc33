/* Tries each size of cell along each side of a sheet. Few shapes should cross the grid's lines, or
 * else the picture should be much more like itself one cell further on than a little more or less.
 */
#include "detect_grid.h"

#include <limits.h>
#include <stdlib.h>

#include "ttycade/art/sprite.h"
#include "ttycade/core/memory.h"

enum {
    MOST_CROSSING_PERCENT = 40,
    LEAST_REPEAT_PERCENT = 45,
    WIDEST_MARGIN = 16,
    MOST_SAMPLES = 1 << 14, /* pixels compared for one size of cell */
};

/* Bounds on mismatch_percent(). */
enum { CLEAR_REPEAT = 62, FAINT_REPEAT = 78, SUGGESTED_REPEAT = 88, ANY_REPEAT = 97 };

/* Monster House's three sheets: a row a species, with eight facings of each frame. */
static const struct {
    int side, frames;
} KNOWN_SHEETS[] = {{24, 2}, {32, 2}, {32, 3}};

/* What one column of pixels, or one row, holds. */
struct slice {
    int drawn;
    int crossing; /* drawn both here and in the slice before */
    int joining;  /* the same, less where two dark outlines meet */
};

/* A picture seen along its width, or along its height. */
struct profile {
    const struct image *picture;
    int length, breadth;
    int step, side_step; /* in the picture's array, along and across */
    struct slice *slices;
    int first, end;   /* the slices that are drawn in */
    bool is_in_sheet; /* the other side has cells, so two here are less likely to be chance */
    int thickest;     /* the most crossing of any */
};

/* An outline is nearly as dark as a gap, so that neighbours that touch are still apart. */
static int tone(rgb color)
{
    return color == RGB_NONE ? 0 : 128 + rgb_red(color) + rgb_green(color) + rgb_blue(color);
}

static void add_pixel(struct slice *slice, rgb color, rgb before)
{
    enum { LIGHTEST_OUTLINE = 256 };
    slice->drawn++;
    slice->crossing += before != RGB_NONE;
    slice->joining += before != RGB_NONE && max_int(tone(color), tone(before)) > LIGHTEST_OUTLINE;
}

static void find_extent(struct profile *profile)
{
    for (int i = 0; i < profile->length; i++) {
        profile->thickest = max_int(profile->thickest, profile->slices[i].crossing);
        if (profile->slices[i].drawn > 0 && profile->end == 0)
            profile->first = i;
        if (profile->slices[i].drawn > 0)
            profile->end = i + 1;
    }
}

/* The caller frees their slices. */
static void make_profiles(const struct image *picture, struct profile *across, struct profile *down)
{
    int width = picture->width;
    struct slice *columns = memory_new((size_t)width, sizeof *columns);
    struct slice *rows = memory_new((size_t)picture->height, sizeof *rows);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < width; x++) {
            rgb color = picture->colors[y * width + x];
            if (color == RGB_NONE)
                continue;
            add_pixel(&columns[x], color, image_pixel(picture, x - 1, y));
            add_pixel(&rows[y], color, image_pixel(picture, x, y - 1));
        }
    }
    *across = (struct profile){picture, width, picture->height, 1, width, columns};
    *down = (struct profile){picture, picture->height, width, width, 1, rows};
    find_extent(across);
    find_extent(down);
}

/* From 0 if the picture is the same so far along, to 1000 if nothing drawn meets anything drawn. */
static int difference(const struct profile *profile, int shift)
{
    int64_t apart = 0;
    int64_t total = 1;
    int end = min_int(profile->length, profile->end + shift / 4);
    int stride = 1 + profile->length * profile->breadth / MOST_SAMPLES;
    for (int line = 0; line < profile->breadth; line += stride) {
        const rgb *colors = &profile->picture->colors[line * profile->side_step];
        for (int i = max_int(0, profile->first - shift / 4); i + shift < end; i++) {
            int here = tone(colors[i * profile->step]);
            int there = tone(colors[(i + shift) * profile->step]);
            apart += abs(here - there);
            total += here + there;
        }
    }
    return (int)((apart + 1) * 1000 / total);
}

/* The difference one cell on, as a part of that a quarter of a cell short of there, or beyond. */
static int mismatch_percent(const struct profile *profile, int size)
{
    int beside =
        min_int(difference(profile, size - size / 4), difference(profile, size + size / 4));
    return (difference(profile, size) + 1) * 100 / (beside + 1);
}

/* Of the line that most shapes cross, as a part of the most that cross anywhere. */
static int crossing_percent(const struct profile *profile, struct axis axis)
{
    int most = 0;
    for (int i = 1; i < axis.count; i++)
        most = max_int(most, profile->slices[axis.start + i * axis.size].crossing);
    return divide_up(most * 100, max_int(1, profile->thickest));
}

/* Whether neighbours touch only by their outlines, which cannot be seen in a dark creature. */
static bool has_seams(const struct profile *profile, struct axis axis)
{
    int on_lines = 0;
    int in_middles = 0;
    for (int i = 1; i < axis.count; i++) {
        const struct slice *line = &profile->slices[axis.start + i * axis.size];
        on_lines += line->joining;
        in_middles += (line - axis.size / 2)->joining;
    }
    return on_lines * 8 < in_middles;
}

static bool silhouette_repeats(const struct profile *profile, struct axis axis)
{
    int size = axis.size;
    int end = min_int(profile->length, axis.start + axis.count * size);
    int64_t shared = 0;
    int64_t either = 0;
    for (int i = size; i < end; i++) {
        shared += min_int(profile->slices[i].drawn, profile->slices[i - size].drawn);
        either += max_int(profile->slices[i].drawn, profile->slices[i - size].drawn);
    }
    return shared > 0 && shared * 100 >= either * LEAST_REPEAT_PERCENT;
}

static bool is_exact(const struct profile *profile, struct axis axis)
{
    return axis.size * axis.count == profile->length;
}

/* Whether they would be one row of squares, within any margin. */
static bool is_strip(const struct profile *profile, struct axis axis)
{
    return profile->length - profile->breadth == (axis.count - 1) * axis.size;
}

/* Cells of this size around all that is drawn: filling the side, or centred on it as margins and
 * spacing leave them, or with room to spare at its end. The count is 0 if there is no such way. */
static struct axis place_cells(const struct profile *profile, int size)
{
    if (profile->length % size == 0)
        return (struct axis){0, size, 0, profile->length / size};
    int count = divide_up(profile->end - profile->first, size);
    int start = divide_down(profile->length - count * size, 2);
    struct axis centred = {start, size, 0, count};
    struct axis packed = {0, size, 0, divide_up(profile->end, size)};
    bool can_centre = count > 1 && abs(start) <= min_int(WIDEST_MARGIN, size / 2) &&
                      start <= profile->first && start + count * size >= profile->end;
    bool can_pack = packed.count > (profile->is_in_sheet ? 1 : 2) && profile->first < size / 2 &&
                    packed.count * size <= profile->length;
    if (can_centre && can_pack)
        can_centre = crossing_percent(profile, centred) <= crossing_percent(profile, packed);
    return can_centre ? centred : can_pack ? packed : (struct axis){0};
}

/* How far these cells may be believed, as a certainty; -1 for not at all. */
static int judge(const struct profile *profile, struct axis axis)
{
    if (axis.count < 2)
        return -1;
    bool is_pair = axis.count == 2 && !profile->is_in_sheet;
    int crossing = crossing_percent(profile, axis);
    bool has_gaps = crossing <= (is_exact(profile, axis) ? MOST_CROSSING_PERCENT : 0);
    bool may_touch = profile->first < axis.start + axis.size / 4 &&
                     profile->end > axis.start + axis.count * axis.size - axis.size / 4 &&
                     (is_exact(profile, axis) || !is_pair);
    if (!(has_gaps || may_touch) || !silhouette_repeats(profile, axis))
        return -1;
    if (is_exact(profile, axis) && crossing == 0)
        return GUESS_SURE;
    int mismatch = mismatch_percent(profile, axis.size);
    if (has_gaps && is_exact(profile, axis))
        return mismatch < (axis.count == 2 ? FAINT_REPEAT : ANY_REPEAT) ? GUESS_LIKELY : -1;
    if (has_gaps && mismatch < (is_pair ? CLEAR_REPEAT : FAINT_REPEAT))
        return GUESS_LIKELY;
    if (!may_touch)
        return -1;
    if (is_pair)
        return mismatch < CLEAR_REPEAT ? GUESS_DOUBTFUL : -1;
    if (axis.count > 2 && has_seams(profile, axis) &&
        (mismatch < ANY_REPEAT || is_strip(profile, axis)))
        return GUESS_LIKELY;
    if (mismatch < CLEAR_REPEAT)
        return is_exact(profile, axis) || crossing <= MOST_CROSSING_PERCENT ? GUESS_LIKELY
                                                                            : GUESS_DOUBTFUL;
    return mismatch < FAINT_REPEAT && is_exact(profile, axis) ? GUESS_DOUBTFUL : -1;
}

struct finding {
    struct axis axis;
    enum certainty certainty;
};

/* Lower is better, among sizes that are close. Cells usually fill the side, or are square. With
 * only two, a closer match at another size is the creature moving. */
static int cost(const struct profile *profile, struct axis axis)
{
    int cost = 50 + difference(profile, axis.size) + 5 * crossing_percent(profile, axis);
    bool is_square = is_strip(profile, axis);
    if (is_exact(profile, axis))
        return is_square ? 0 : cost;
    return is_square ? cost : cost * (axis.count == 2 ? 100 : 2);
}

/* The smallest cells that may be believed, or the best of those about that size. */
static struct finding find_cells(const struct profile *profile)
{
    struct finding best = {{0, profile->length, 0, 1}, GUESS_SURE};
    int least_cost = INT_MAX;
    int largest = min_int(profile->length / 2 + WIDEST_MARGIN, profile->length - 1);
    for (int size = SMALLEST_CELL; size <= largest; size++) {
        struct axis axis = place_cells(profile, size);
        int certainty = judge(profile, axis);
        if (certainty < 0)
            continue;
        if (best.axis.count == 1)
            largest = min_int(largest, size * 3 / 2);
        int its_cost = cost(profile, axis);
        if (its_cost < least_cost)
            best = (struct finding){axis, (enum certainty)certainty};
        least_cost = min_int(least_cost, its_cost);
    }
    return best;
}

static bool may_repeat(const struct profile *profile, struct axis axis)
{
    return axis.count == 1 || crossing_percent(profile, axis) <= MOST_CROSSING_PERCENT ||
           has_seams(profile, axis) || mismatch_percent(profile, axis.size) < SUGGESTED_REPEAT;
}

/* How many things of some size stand apart along this side. */
static int count_shapes(const struct profile *profile)
{
    int count = 0;
    int longest = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0, run = 0; i <= profile->length; i++) {
            if (i < profile->length && profile->slices[i].drawn > 0) {
                run++;
                continue;
            }
            longest = max_int(longest, run);
            count += pass == 1 && run >= SMALLEST_CELL && run * 3 >= longest;
            run = 0;
        }
    }
    return count;
}

/* Whether finer cells show along this side too, once the other side has suggested them. */
static bool shows_cells(const struct profile *profile, struct axis axis, bool may_be_unlike)
{
    int crossing = crossing_percent(profile, axis);
    return (may_be_unlike && crossing <= MOST_CROSSING_PERCENT) ||
           (axis.count > 2 && has_seams(profile, axis)) ||
           (crossing == 0 && count_shapes(profile) == axis.count) ||
           mismatch_percent(profile, axis.size) < SUGGESTED_REPEAT;
}

/* Cells are nearly always square, so each side is evidence for the other, where neighbours touch or
 * where rows are unlike species. Eight tall rows, though, are facings. */
static void make_square(const struct profile *profile, struct finding *finding,
                        struct finding *other, bool is_down)
{
    int side = other->axis.size;
    int size = finding->axis.size;
    struct axis square = {0, side, 0, profile->length / side};
    if (other->axis.count == 1 || !is_exact(profile, square) ||
        profile->end - profile->first <= side + side / 4)
        return;
    bool is_finer = size > side && size % side == 0 && finding->axis.count != FACING_COUNT &&
                    shows_cells(profile, square, is_down && other->certainty != GUESS_DOUBTFUL);
    bool is_neater = !is_exact(profile, finding->axis) && finding->axis.count == square.count &&
                     crossing_percent(profile, square) == 0;
    if (is_finer || is_neater)
        *finding = (struct finding){square, GUESS_LIKELY};
    else if (size != side)
        return;
    finding->certainty = max_int(finding->certainty, GUESS_LIKELY);
    other->certainty = max_int(other->certainty, GUESS_LIKELY);
}

/* Rows of a sheet may be unlike, and yet plainly apart. */
static void split_unlike(const struct profile *profile, struct finding *finding)
{
    int count = count_shapes(profile);
    if (finding->axis.count > 1 || count < 2 || profile->length % count != 0)
        return;
    struct axis axis = {0, profile->length / count, 0, count};
    if (crossing_percent(profile, axis) == 0)
        *finding = (struct finding){axis, GUESS_LIKELY};
}

bool grid_is_monster_house(const struct grid *grid)
{
    for (size_t i = 0; i < COUNT_OF(KNOWN_SHEETS); i++)
        if (grid->across.size == KNOWN_SHEETS[i].side && grid->down.size == KNOWN_SHEETS[i].side &&
            grid->across.count == KNOWN_SHEETS[i].frames * FACING_COUNT)
            return true;
    return false;
}

static bool is_known_sheet(const struct image *picture, struct grid *grid)
{
    bool is_one_wide_cell = grid->across.count == 1 && picture->width > 2 * picture->height;
    for (size_t i = 0; i < COUNT_OF(KNOWN_SHEETS); i++) {
        int side = KNOWN_SHEETS[i].side;
        int columns = KNOWN_SHEETS[i].frames * FACING_COUNT;
        if (picture->width == side * columns && picture->height % side == 0 &&
            (grid->across.size <= side || is_one_wide_cell) &&
            (grid->down.count != FACING_COUNT || grid->down.size == side)) {
            *grid = grid_of(side, side, columns, picture->height / side);
            return true;
        }
    }
    return false;
}

static bool has_uncut_shapes(const struct profile *profile, struct axis axis)
{
    return count_shapes(profile) > 2 * axis.count;
}

static bool is_mostly_drawn(const struct profile *profile)
{
    return (profile->end - profile->first) * 4 > profile->length * 3;
}

enum certainty detect_grid(const struct image *picture, struct grid *grid)
{
    struct profile across;
    struct profile down;
    make_profiles(picture, &across, &down);
    struct finding columns = find_cells(&across);
    struct finding rows = find_cells(&down);
    make_square(&down, &rows, &columns, true);
    make_square(&across, &columns, &rows, false);
    down.is_in_sheet = columns.axis.count > 2;
    if (down.is_in_sheet && rows.axis.count == 1)
        rows = find_cells(&down);
    if (down.is_in_sheet)
        split_unlike(&down, &rows);
    *grid = (struct grid){columns.axis, rows.axis};
    enum certainty certainty = min_int(columns.certainty, rows.certainty);
    if (is_known_sheet(picture, grid))
        certainty = GUESS_SURE;
    else if (has_uncut_shapes(&across, grid->across) || has_uncut_shapes(&down, grid->down))
        certainty = GUESS_DOUBTFUL;
    else if (grid_cell_count(grid) == 2 ||
             (columns.axis.count == 1 && is_mostly_drawn(&across) && is_mostly_drawn(&down)))
        certainty = min_int(certainty, GUESS_LIKELY);
    free(across.slices);
    free(down.slices);
    return certainty;
}

bool grid_suits(const struct grid *grid, const struct image *picture)
{
    struct profile across;
    struct profile down;
    make_profiles(picture, &across, &down);
    bool suits = may_repeat(&across, grid->across) && may_repeat(&down, grid->down);
    free(across.slices);
    free(down.slices);
    return suits;
}
