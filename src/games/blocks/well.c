/* Fits a board of any size to a window of any size. */
#include "well.h"

enum {
    NARROWEST_SIDEBAR = 16,
    WIDEST_SIDEBAR = 27,
    WIDEST_SIDEBAR_DOTS = 112, /* for the pixel look, whose text may be tiny beside its art */
    SHORTEST_SIDEBAR = 17,
    GUTTER = 1,
};

static int boxes_in_view(const struct well *well)
{
    return well->boxes.width * well->boxes.height;
}

static struct well fill_with(struct tile tile, const struct board *board, int width, int height)
{
    struct well well = {tile};
    well.boxes.width = clamp_int(width / tile.width, 1, board->width);
    well.boxes.height = clamp_int(height / tile.height, 1, board->height);
    well.dots.width = well.boxes.width * tile.width;
    well.dots.height = well.boxes.height * tile.height;
    return well;
}

/* Chooses the tile, and so the sizes of `boxes` and `dots`, for a room of so many cells. */
static struct well fit(const struct game_window *window, const struct board *board, int columns,
                       int rows)
{
    const struct stage *stage = window->stage;
    int width = (columns - 2) * stage->cell_width / stage->scale;
    int height = (rows - 2) * stage->cell_height / stage->scale;
    struct tile tiles[MAX_TILES];
    int count = tiles_list(window, tiles);
    struct well best = fill_with(tiles[0], board, width, height);
    for (int i = 1; i < count; i++) {
        struct well well = fill_with(tiles[i], board, width, height);
        bool fits = well.dots.width <= width && well.dots.height <= height;
        int gain = boxes_in_view(&well) - boxes_in_view(&best);
        if (fits && (gain > 0 || (gain == 0 && well.tile.width > best.tile.width)))
            best = well;
    }
    return best;
}

static void place(struct well *well, const struct stage *stage, bool has_sidebar)
{
    struct rect *frame = &well->frame;
    frame->width = divide_up(well->dots.width * stage->scale, stage->cell_width) + 2;
    frame->height = divide_up(well->dots.height * stage->scale, stage->cell_height) + 2;
    frame->y = (stage->rows - frame->height) / 2;
    int spare = stage->columns - frame->width;
    if (has_sidebar) {
        int widest = stage_has_pixels(stage) ? stage_column(stage, WIDEST_SIDEBAR_DOTS) : 0;
        int margins = spare - GUTTER >= NARROWEST_SIDEBAR + 2 ? 2 : 0;
        well->sidebar.width = min_int(spare - GUTTER - margins, max_int(widest, WIDEST_SIDEBAR));
        well->sidebar.height = max_int(frame->height, SHORTEST_SIDEBAR);
        well->sidebar.y = (stage->rows - well->sidebar.height) / 2;
        spare -= well->sidebar.width + GUTTER;
    }
    frame->x = spare / 2;
    well->sidebar.x = frame->x + frame->width + GUTTER;

    /* On a cell's corner, so that boxes line up with the mouse's cells wherever they can. */
    struct rect corner = stage_dots(stage, (struct rect){frame->x + 1, frame->y + 1, 1, 1});
    well->dots.x = corner.x;
    well->dots.y = corner.y;
}

static int scrolled(int first, int in_view, int cursor, int total)
{
    return clamp_int(clamp_int(first, cursor - in_view + 1, cursor), 0, total - in_view);
}

struct well well_arrange(const struct game_window *window, const struct board *board,
                         struct spot cursor, struct spot *scroll)
{
    const struct stage *stage = window->stage;
    struct well alone = fit(window, board, stage->columns, stage->rows);
    struct well beside =
        fit(window, board, stage->columns - NARROWEST_SIDEBAR - GUTTER, stage->rows);
    bool has_sidebar = !window->is_preview && stage->rows >= SHORTEST_SIDEBAR &&
                       stage->columns >= 3 * NARROWEST_SIDEBAR &&
                       boxes_in_view(&beside) == boxes_in_view(&alone);
    struct well well = has_sidebar ? beside : alone;
    place(&well, stage, has_sidebar);
    scroll->column = scrolled(scroll->column, well.boxes.width, cursor.column, board->width);
    scroll->row = scrolled(scroll->row, well.boxes.height, cursor.row, board->height);
    well.boxes.x = scroll->column;
    well.boxes.y = scroll->row;
    return well;
}

struct rect well_box(const struct well *well, struct spot spot)
{
    int rows_down = well->boxes.y + well->boxes.height - 1 - spot.row;
    return (struct rect){well->dots.x + (spot.column - well->boxes.x) * well->tile.width,
                         well->dots.y + rows_down * well->tile.height, well->tile.width,
                         well->tile.height};
}

struct spot well_spot(const struct well *well, const struct stage *stage, int column, int row)
{
    int x = (2 * column + 1) * stage->cell_width / (2 * stage->scale) - well->dots.x;
    int y = (2 * row + 1) * stage->cell_height / (2 * stage->scale) - well->dots.y;
    return (struct spot){well->boxes.x + divide_down(x, well->tile.width),
                         well->boxes.y + well->boxes.height - 1 -
                             divide_down(y, well->tile.height)};
}
