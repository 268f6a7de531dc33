/* Working out how a sprite sheet is arranged, and cutting it up. */
#include "layout.h"

#include "detect_grid.h"
#include "ttycade/core/memory.h"

/* Further down such a sheet, the walk gives way to attacks and falls. */
enum { GUESSED_FRAMES_DOWN = 4 };

/* The order in which a sheet holds its facings, by how many it has. */
static const enum facing FACING_ORDERS[FACING_COUNT + 1][FACING_COUNT] = {
    [1] = {FACING_DOWN},
    [2] = {FACING_RIGHT, FACING_LEFT},
    [4] = {FACING_DOWN, FACING_UP, FACING_LEFT, FACING_RIGHT},
    [8] = {FACING_DOWN, FACING_DOWN_RIGHT, FACING_RIGHT, FACING_UP_RIGHT, FACING_UP, FACING_UP_LEFT,
           FACING_LEFT, FACING_DOWN_LEFT},
};

static bool is_facing_count(int count)
{
    return count == 1 || count == 2 || count == 4 || count == FACING_COUNT;
}

/* How many drawn pixels in a thousand are the same a step further on, give or take the one pixel
 * by which a walker bobs. */
static int64_t likeness(const struct image *picture, int height, int step_x, int step_y)
{
    int64_t same = 0;
    int64_t drawn = 1;
    for (int y = 0; y + step_y < height; y++) {
        for (int x = 0; x + step_x < picture->width; x++) {
            rgb here = image_pixel(picture, x, y);
            bool is_found = false;
            for (int bob = -1; bob <= 1; bob++)
                is_found |= here == image_pixel(picture, x + step_x, y + step_y + bob);
            drawn += here != RGB_NONE;
            same += here != RGB_NONE && is_found;
        }
    }
    return same * 1000 / drawn;
}

/* The frames of one facing are more alike than the facings are. */
static bool frames_run_down(const struct layout *layout, const struct image *picture)
{
    int height = min_int(layout->rows, GUESSED_FRAMES_DOWN) * layout->cell_height;
    return layout->rows > 1 && likeness(picture, height, 0, layout->cell_height) >
                                   likeness(picture, height, layout->cell_width, 0);
}

/* Whether the first cell of the row for facing left is much like the one for right, mirrored. */
static bool sides_mirror(const struct layout *layout, const struct image *picture)
{
    int same = 0;
    int drawn = 0;
    for (int y = 0; y < layout->cell_height; y++) {
        for (int x = 0; x < layout->cell_width; x++) {
            rgb right = image_pixel(picture, x, FACING_RIGHT * layout->cell_height + y);
            bool is_found = false;
            for (int shift = 0; shift <= 2; shift++) /* the two may be centred a pixel apart */
                is_found |= right == image_pixel(picture, layout->cell_width - shift - x,
                                                 FACING_LEFT * layout->cell_height + y);
            drawn += right != RGB_NONE;
            same += right != RGB_NONE && is_found;
        }
    }
    return same * 4 > drawn * 3;
}

/* Mystery Dungeon's sheets are one species, with a row for each facing. With square cells, that
 * might as well be eight species, unless left mirrors right. */
static bool rows_are_facings(const struct layout *layout, const struct image *picture, bool down)
{
    enum { FEWEST_FRAMES = 2, MOST_FRAMES = 6 };
    if (layout->rows != FACING_COUNT || layout->columns < FEWEST_FRAMES ||
        layout->columns > MOST_FRAMES)
        return false;
    return layout->cell_width != layout->cell_height || (!down && sides_mirror(layout, picture));
}

static int guess_facings(const struct layout *layout, bool down)
{
    int columns = layout->columns;
    int frames = layout->frames;
    if (down && (columns == 4 || columns == FACING_COUNT) && frames <= layout->rows)
        return columns;
    if (frames == 0)
        return columns > FACING_COUNT && columns % FACING_COUNT == 0 ? FACING_COUNT : 1;
    return frames > 1 && columns % frames == 0 && is_facing_count(columns / frames)
               ? columns / frames
               : 1;
}

static int guess_frames(const struct layout *layout, bool down)
{
    if (down && layout->columns == layout->facings)
        return layout->facings == 1 ? layout->rows : min_int(layout->rows, GUESSED_FRAMES_DOWN);
    return layout->columns % layout->facings == 0 ? layout->columns / layout->facings
                                                  : layout->columns;
}

/* False if a species does not fit in any order. */
static bool choose_order(struct layout *layout, bool down)
{
    int cells = layout->frames * layout->facings;
    bool is_block = layout->facings > 1 && cells > layout->columns;
    bool fits_frames_down =
        is_block && layout->columns % layout->facings == 0 && layout->rows >= layout->frames;
    bool fits_facings_down =
        is_block && layout->rows % layout->facings == 0 && layout->columns >= layout->frames;
    if (fits_frames_down && (down || !fits_facings_down))
        layout->order = ORDER_FRAMES_DOWN;
    else if (fits_facings_down)
        layout->order = ORDER_FACINGS_DOWN;
    return cells <= layout->columns * layout->rows;
}

static bool find_cells(const struct image *picture, struct layout *layout, struct error *error)
{
    int cells = max_int(1, layout->frames) * max_int(1, layout->facings);
    if (layout->cell_width == 0) {
        detect_grid(picture, &layout->cell_width, &layout->cell_height);
        if (layout->cell_width == picture->width && layout->cell_height == picture->height &&
            cells > 1) {
            int side = picture->width / cells;
            bool divides = picture->width % cells == 0 && picture->height % side == 0;
            bool may_be_one_frame = layout->frames == 0 && layout->facings == FACING_COUNT;
            if (divides && !(may_be_one_frame && side < SMALLEST_CELL))
                layout->cell_width = layout->cell_height = side;
            else if (!may_be_one_frame)
                return error_set(error, "cannot tell the size of its cells; give --cell WxH");
        }
    }
    if (picture->width % layout->cell_width != 0 || picture->height % layout->cell_height != 0)
        return error_set(error, "%dx%d pixels is not a whole number of %dx%d cells; check --cell",
                         picture->width, picture->height, layout->cell_width, layout->cell_height);
    layout->columns = picture->width / layout->cell_width;
    layout->rows = picture->height / layout->cell_height;
    return true;
}

bool layout_find(const struct image *picture, const struct pack_source *asked,
                 struct layout *layout, struct error *error)
{
    *layout = (struct layout){asked->cell_width, asked->cell_height, .frames = asked->frames,
                              .facings = asked->facings};
    if (layout->facings != 0 && !is_facing_count(layout->facings))
        return error_set(error, "--facings must be 1, 2, 4 or 8, not %d", layout->facings);
    if (!find_cells(picture, layout, error))
        return false;
    bool down = frames_run_down(layout, picture);
    if (layout->facings == 0 && layout->frames == 0 && rows_are_facings(layout, picture, down))
        layout->facings = FACING_COUNT;

    /* In a folder of sheets with a row for each facing, some species face only one way. */
    if (layout->rows == 1 && layout->facings == FACING_COUNT &&
        layout->columns % (FACING_COUNT * max_int(1, layout->frames)) != 0)
        layout->facings = 1;
    if (layout->facings == 0)
        layout->facings = guess_facings(layout, down);
    if (layout->frames == 0)
        layout->frames = guess_frames(layout, down);
    if (layout->frames > SPRITE_MAX_FRAMES)
        return error_set(error, "%d frames are too many; the limit is %d, so give --frames N",
                         layout->frames, SPRITE_MAX_FRAMES);
    return choose_order(layout, down) ||
           error_set(
               error,
               "%dx%d cells cannot hold %d frames in %d facings; check --frames and --facings",
               layout->columns, layout->rows, layout->frames, layout->facings);
}

/* The cells that one species takes. Where they wrap round, that is wider than the sheet. */
static struct rect block_of(const struct layout *layout)
{
    int cells = layout->frames * layout->facings;
    if (layout->order == ORDER_FRAMES_DOWN)
        return (struct rect){0, 0, layout->facings, layout->frames};
    if (layout->order == ORDER_FACINGS_DOWN)
        return (struct rect){0, 0, layout->frames, layout->facings};
    bool has_spare_columns = cells < layout->columns && layout->columns % cells != 0;
    return (struct rect){0, 0, has_spare_columns ? layout->columns : cells, 1};
}

int layout_species_count(const struct layout *layout)
{
    struct rect block = block_of(layout);
    if (layout->order == ORDER_ROWS)
        return layout->columns * layout->rows / block.width;
    return layout->columns / block.width * (layout->rows / block.height);
}

static struct rect cell_of(const struct layout *layout, int species, int facing, int frame)
{
    struct rect block = block_of(layout);
    int column;
    int row;
    if (layout->order == ORDER_ROWS) {
        int index = species * block.width + facing * layout->frames + frame;
        column = index % layout->columns;
        row = index / layout->columns;
    } else {
        bool down = layout->order == ORDER_FRAMES_DOWN;
        int across = layout->columns / block.width;
        column = species % across * block.width + (down ? facing : frame);
        row = species / across * block.height + (down ? frame : facing);
    }
    return (struct rect){column * layout->cell_width, row * layout->cell_height, layout->cell_width,
                         layout->cell_height};
}

struct drawing layout_cut(const struct layout *layout, const struct image *picture, int species)
{
    struct drawing drawing = {.width = layout->cell_width, .height = layout->cell_height};
    bool is_drawn[FACING_COUNT] = {false};
    for (int frame = 0; frame < layout->frames; frame++) {
        for (int facing = 0; facing < layout->facings; facing++) {
            if (rect_is_empty(image_bounds(picture, cell_of(layout, species, facing, frame))))
                continue;
            is_drawn[facing] = true;
            drawing.frame_count = frame + 1;
        }
    }
    for (int facing = 0; facing < layout->facings; facing++) {
        if (!is_drawn[facing])
            continue;
        struct image *frames = memory_new((size_t)drawing.frame_count, sizeof *frames);
        for (int frame = 0; frame < drawing.frame_count; frame++)
            frames[frame] = image_crop(picture, cell_of(layout, species, facing, frame));
        drawing.frames[FACING_ORDERS[layout->facings][facing]] = frames;
    }
    return drawing;
}
