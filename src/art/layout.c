/* Working out how a sprite sheet is arranged, and cutting it up. */
#include "layout.h"

#include "ttycade/core/memory.h"

/* The order in which a sheet holds its facings, by how many it has. */
static const enum facing FACING_ORDERS[FACING_COUNT + 1][FACING_COUNT] = {
    [1] = {FACING_DOWN},
    [2] = {FACING_RIGHT, FACING_LEFT},
    [4] = {FACING_DOWN, FACING_UP, FACING_LEFT, FACING_RIGHT},
    [8] = {FACING_DOWN, FACING_DOWN_RIGHT, FACING_RIGHT, FACING_UP_RIGHT, FACING_UP, FACING_UP_LEFT,
           FACING_LEFT, FACING_DOWN_LEFT},
};

static int guess_frames(const struct layout *layout, bool down)
{
    if (down && layout->grid.across.count == layout->facings)
        return layout->facings == 1 ? layout->grid.down.count
                                    : min_int(layout->grid.down.count, GUESSED_FRAMES_DOWN);
    return layout->grid.across.count % layout->facings == 0
               ? layout->grid.across.count / layout->facings
               : layout->grid.across.count;
}

/* False if a species does not fit in any order. */
static bool choose_order(struct layout *layout, bool down)
{
    int cells = layout->frames * layout->facings;
    bool is_block = layout->facings > 1 && cells > layout->grid.across.count;
    bool fits_frames_down = is_block && layout->grid.across.count % layout->facings == 0 &&
                            layout->grid.down.count >= layout->frames;
    bool fits_facings_down = is_block && layout->grid.down.count % layout->facings == 0 &&
                             layout->grid.across.count >= layout->frames;
    if (fits_frames_down && (down || !fits_facings_down))
        layout->order = ORDER_FRAMES_DOWN;
    else if (fits_facings_down)
        layout->order = ORDER_FACINGS_DOWN;
    return cells <= layout->grid.across.count * layout->grid.down.count;
}

bool layout_find(const struct image *picture, const struct pack_source *asked,
                 struct layout *layout, struct error *error)
{
    *layout = (struct layout){.frames = asked->frames,
                              .facings = asked->facings,
                              .directions = asked->has_directions ? asked->directions : NULL,
                              .certainty = GUESS_SURE};
    if (layout->facings != 0 && !layout->directions && !is_facing_count(layout->facings))
        return error_set(error, "--facings must be 1, 2, 4 or 8, not %d", layout->facings);
    if (!layout_find_cells(picture, asked, layout, error))
        return false;
    bool down = layout_frames_run_down(layout, picture);

    /* In a folder of sheets with a row for each facing, some species face only one way. */
    if (layout->grid.down.count == 1 && layout->facings == FACING_COUNT &&
        layout->grid.across.count % (FACING_COUNT * max_int(1, layout->frames)) != 0) {
        layout->facings = 1;
        layout->directions = NULL;
    }
    if (layout->facings == 0)
        down = layout_guess_facings(layout, picture, down, error);
    if (layout->frames == 0)
        layout->frames = guess_frames(layout, down);
    if (layout->frames > SPRITE_MAX_FRAMES)
        return error_set(error, "%d frames are too many; the limit is %d, so give --frames N",
                         layout->frames, SPRITE_MAX_FRAMES);
    return choose_order(layout, down) ||
           error_set(
               error,
               "%dx%d cells cannot hold %d frames in %d facings; check --frames and --facings",
               layout->grid.across.count, layout->grid.down.count, layout->frames, layout->facings);
}

/* The cells that one species takes. Where they wrap round, that is wider than the sheet. */
static struct rect block_of(const struct layout *layout)
{
    int cells = layout->frames * layout->facings;
    if (layout->order == ORDER_FRAMES_DOWN)
        return (struct rect){0, 0, layout->facings, layout->frames};
    if (layout->order == ORDER_FACINGS_DOWN)
        return (struct rect){0, 0, layout->frames, layout->facings};
    bool has_spare_columns =
        cells < layout->grid.across.count && layout->grid.across.count % cells != 0;
    return (struct rect){0, 0, has_spare_columns ? layout->grid.across.count : cells, 1};
}

int layout_species_count(const struct layout *layout)
{
    struct rect block = block_of(layout);
    if (layout->order == ORDER_ROWS)
        return layout->grid.across.count * layout->grid.down.count / block.width;
    return layout->grid.across.count / block.width * (layout->grid.down.count / block.height);
}

static struct rect cell_of(const struct layout *layout, int species, int facing, int frame)
{
    struct rect block = block_of(layout);
    int column;
    int row;
    if (layout->order == ORDER_ROWS) {
        int index = species * block.width + facing * layout->frames + frame;
        column = index % layout->grid.across.count;
        row = index / layout->grid.across.count;
    } else {
        bool down = layout->order == ORDER_FRAMES_DOWN;
        int across = layout->grid.across.count / block.width;
        column = species % across * block.width + (down ? facing : frame);
        row = species / across * block.height + (down ? frame : facing);
    }
    return grid_cell(&layout->grid, column, row);
}

struct drawing layout_cut(const struct layout *layout, const struct image *picture, int species)
{
    struct drawing drawing = {.width = layout->grid.across.size, .height = layout->grid.down.size};
    const enum facing *directions =
        layout->directions ? layout->directions : FACING_ORDERS[layout->facings];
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
        drawing.frames[directions[facing]] = frames;
    }
    return drawing;
}
