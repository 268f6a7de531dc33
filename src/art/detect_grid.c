/* Tries each size of cell along each side of a sheet. Few shapes should cross the grid's lines, or
 * else the picture should be much more like itself one cell further on than a little more or less.
 */
#include "detect_grid.h"

#include <limits.h>
#include <stdlib.h>

#include "profile.h"
#include "ttycade/art/sprite.h"
#include "ttycade/core/memory.h"

enum {
    MOST_CROSSING_PERCENT = 40,
    WIDEST_MARGIN = 16,
};

/* Bounds on profile_mismatch_percent(). */
enum { CLEAR_REPEAT = 62, FAINT_REPEAT = 78, SUGGESTED_REPEAT = 88, ANY_REPEAT = 97 };

/* Monster House's three sheets: a row a species, with eight facings of each frame. */
static const struct {
    int side, frames;
} KNOWN_SHEETS[] = {{24, 2}, {32, 2}, {32, 3}};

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
        can_centre =
            profile_crossing_percent(profile, centred) <= profile_crossing_percent(profile, packed);
    return can_centre ? centred : can_pack ? packed : (struct axis){0};
}

/* How far these cells may be believed, as a certainty; -1 for not at all. */
static int judge(const struct profile *profile, struct axis axis)
{
    if (axis.count < 2)
        return -1;
    bool is_pair = axis.count == 2 && !profile->is_in_sheet;
    int crossing = profile_crossing_percent(profile, axis);
    bool has_gaps = crossing <= (is_exact(profile, axis) ? MOST_CROSSING_PERCENT : 0);
    bool may_touch = profile->first < axis.start + axis.size / 4 &&
                     profile->end > axis.start + axis.count * axis.size - axis.size / 4 &&
                     (is_exact(profile, axis) || !is_pair) &&
                     profile_totals_repeat(profile, axis.size);
    if (!(has_gaps || may_touch) || !profile_silhouette_repeats(profile, axis))
        return -1;
    if (is_exact(profile, axis) && crossing == 0)
        return GUESS_SURE;
    int mismatch = profile_mismatch_percent(profile, axis.size);
    if (has_gaps && is_exact(profile, axis))
        return mismatch < (axis.count == 2 ? FAINT_REPEAT : ANY_REPEAT) ? GUESS_LIKELY : -1;
    if (has_gaps && mismatch < (is_pair ? CLEAR_REPEAT : FAINT_REPEAT))
        return GUESS_LIKELY;
    if (!may_touch)
        return -1;
    if (is_pair)
        return mismatch < CLEAR_REPEAT ? GUESS_DOUBTFUL : -1;
    if (axis.count > 2 && profile_has_seams(profile, axis) &&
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
    int cost =
        50 + profile_difference(profile, axis.size) + 5 * profile_crossing_percent(profile, axis);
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
    if (axis.start > profile->first || axis.start + axis.count * axis.size < profile->end)
        return false;
    return axis.count == 1 || profile_crossing_percent(profile, axis) <= MOST_CROSSING_PERCENT ||
           profile_has_seams(profile, axis) ||
           profile_mismatch_percent(profile, axis.size) < SUGGESTED_REPEAT;
}

/* Whether finer cells show along this side too, once the other side has suggested them. */
static bool shows_cells(const struct profile *profile, struct axis axis, bool may_be_unlike)
{
    int crossing = profile_crossing_percent(profile, axis);
    return (may_be_unlike && crossing <= MOST_CROSSING_PERCENT) ||
           (axis.count > 2 && profile_has_seams(profile, axis)) ||
           (crossing == 0 && profile_count_shapes(profile) == axis.count) ||
           profile_mismatch_percent(profile, axis.size) < SUGGESTED_REPEAT;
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
                     profile_crossing_percent(profile, square) == 0;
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
    int count = profile_count_shapes(profile);
    if (finding->axis.count > 1 || count < 2 || profile->length % count != 0)
        return;
    struct axis axis = {0, profile->length / count, 0, count};
    if (profile_crossing_percent(profile, axis) == 0)
        *finding = (struct finding){axis, GUESS_LIKELY};
}

/* Whether figures of much the same shape follow each other in these cells, and hardly touch.
 * Several of the very same shape may be in any colours. */
static bool holds_like_figures(const struct profile *profile, struct axis axis)
{
    int joining = profile_joining_percent(profile, axis);
    int difference = profile_silhouette_difference(profile, axis.size);
    if (joining > MOST_CROSSING_PERCENT ||
        3 * difference >= profile_silhouette_difference(profile, axis.size / 2))
        return false;
    if (difference == 0 && axis.count > 2)
        return true;
    int most_mismatch = axis.count > 3   ? FAINT_REPEAT
                        : axis.count > 2 ? CLEAR_REPEAT
                                         : CLEAR_REPEAT / 2;
    return joining <= MOST_CROSSING_PERCENT / 2 &&
           profile_mismatch_percent(profile, axis.size) < most_mismatch;
}

/* The last check of a reading. Replaces cells that each hold several figures, or that cut through
 * figures which another size would part. False if they stand. */
static bool find_better_cells(const struct profile *profile, struct axis *axis)
{
    const struct axis chosen = *axis;
    int drawn = profile->end - profile->first;
    int joining = profile_joining_percent(profile, chosen);
    int chosen_difference = profile_silhouette_difference(profile, chosen.size);
    int least = INT_MAX;
    for (int size = SMALLEST_CELL; size <= chosen.size * 5 / 4 && size * 7 <= drawn * 4; size++) {
        struct axis other = {0, size, 0, divide_up(profile->end, size)};
        if (other.count * size > profile->length || profile->first >= size / 2)
            continue;
        int difference = profile_silhouette_difference(profile, size);
        bool is_finer = size * 3 <= chosen.size * 2;
        bool is_cleaner =
            difference < chosen_difference && 4 * profile_joining_percent(profile, other) < joining;
        if (difference < least && (is_finer || is_cleaner) && holds_like_figures(profile, other)) {
            *axis = other;
            least = difference;
        }
    }
    return axis->size != chosen.size;
}

static bool find_better_grid(const struct profile *across, const struct profile *down,
                             struct sheet_grid *grid)
{
    bool has_better_columns = find_better_cells(across, &grid->across);
    return find_better_cells(down, &grid->down) || has_better_columns;
}

bool grid_is_monster_house(const struct sheet_grid *grid)
{
    for (size_t i = 0; i < COUNT_OF(KNOWN_SHEETS); i++)
        if (grid->across.size == KNOWN_SHEETS[i].side && grid->down.size == KNOWN_SHEETS[i].side &&
            grid->across.count == KNOWN_SHEETS[i].frames * FACING_COUNT)
            return true;
    return false;
}

static bool is_known_sheet(const struct image *picture, struct sheet_grid *grid)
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
    return profile_count_shapes(profile) > (is_exact(profile, axis) ? 2 : 1) * axis.count;
}

static bool is_mostly_drawn(const struct profile *profile)
{
    return (profile->end - profile->first) * 4 > profile->length * 3;
}

enum certainty detect_grid(const struct image *picture, struct sheet_grid *grid)
{
    struct profile across;
    struct profile down;
    profiles_of(picture, &across, &down);
    struct finding columns = find_cells(&across);
    struct finding rows = find_cells(&down);
    make_square(&down, &rows, &columns, true);
    make_square(&across, &columns, &rows, false);
    down.is_in_sheet = columns.axis.count > 2;
    if (down.is_in_sheet && rows.axis.count == 1)
        rows = find_cells(&down);
    if (down.is_in_sheet)
        split_unlike(&down, &rows);
    *grid = (struct sheet_grid){columns.axis, rows.axis};
    enum certainty certainty = min_int(columns.certainty, rows.certainty);
    bool is_plain = certainty == GUESS_SURE && grid->across.size == grid->down.size;
    if (!is_plain && is_known_sheet(picture, grid))
        certainty = GUESS_SURE;
    else if (has_uncut_shapes(&across, grid->across) || has_uncut_shapes(&down, grid->down))
        certainty = GUESS_DOUBTFUL;
    else if (grid_cell_count(grid) == 2 ||
             (columns.axis.count == 1 && is_mostly_drawn(&across) && is_mostly_drawn(&down)))
        certainty = min_int(certainty, GUESS_LIKELY);
    bool is_sheet = grid_cell_count(grid) > 1;
    if (find_better_grid(&across, &down, grid))
        certainty = min_int(certainty, is_sheet ? GUESS_LIKELY : GUESS_DOUBTFUL);
    free(across.slices);
    free(down.slices);
    return certainty;
}

bool grid_suits(const struct sheet_grid *grid, const struct image *picture)
{
    struct profile across;
    struct profile down;
    profiles_of(picture, &across, &down);
    struct sheet_grid checked = *grid;
    bool suits = may_repeat(&across, grid->across) && may_repeat(&down, grid->down) &&
                 !find_better_grid(&across, &down, &checked);
    free(across.slices);
    free(down.slices);
    return suits;
}
