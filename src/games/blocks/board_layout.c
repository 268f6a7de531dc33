/* Fits a board of any size to a window of any size. */
#include "board_layout.h"

enum {
    NARROWEST_SIDEBAR = 16,
    WIDEST_SIDEBAR = 27,
    WIDEST_SIDEBAR_DOTS = 112, /* for the pixel look, whose text may be tiny beside its art */
    SHORTEST_SIDEBAR = 17,
    GUTTER = 1,
};

static int boxes_in_view(const struct board_layout *layout)
{
    return layout->boxes.width * layout->boxes.height;
}

static struct board_layout fill_with(struct tile tile, const struct board *board, int width,
                                     int height)
{
    struct board_layout layout = {tile};
    layout.boxes.width = clamp_int(width / tile.width, 1, board->width);
    layout.boxes.height = clamp_int(height / tile.height, 1, board->height);
    layout.dots.width = layout.boxes.width * tile.width;
    layout.dots.height = layout.boxes.height * tile.height;
    return layout;
}

/* Chooses the tile, and so the sizes of `boxes` and `dots`, for a room of so many cells. */
static struct board_layout fit(const struct game_window *window, const struct board *board,
                               int columns, int rows)
{
    const struct stage *stage = window->stage;
    int width = (columns - 2) * stage->cell_width / stage->scale;
    int height = (rows - 2) * stage->cell_height / stage->scale;
    struct tile tiles[MAX_TILES];
    int count = tiles_list(window, tiles);
    struct board_layout best = fill_with(tiles[0], board, width, height);
    for (int i = 1; i < count; i++) {
        struct board_layout layout = fill_with(tiles[i], board, width, height);
        bool fits = layout.dots.width <= width && layout.dots.height <= height;
        int gain = boxes_in_view(&layout) - boxes_in_view(&best);
        if (fits && (gain > 0 || (gain == 0 && layout.tile.width > best.tile.width)))
            best = layout;
    }
    return best;
}

static void place(struct board_layout *layout, const struct stage *stage, bool has_sidebar)
{
    struct rect *frame = &layout->frame;
    frame->width = divide_up(layout->dots.width * stage->scale, stage->cell_width) + 2;
    frame->height = divide_up(layout->dots.height * stage->scale, stage->cell_height) + 2;
    frame->y = (stage->rows - frame->height) / 2;
    int spare = stage->columns - frame->width;
    if (has_sidebar) {
        int widest = stage_has_pixels(stage) ? stage_column(stage, WIDEST_SIDEBAR_DOTS) : 0;
        int margins = spare - GUTTER >= NARROWEST_SIDEBAR + 2 ? 2 : 0;
        layout->sidebar.width = min_int(spare - GUTTER - margins, max_int(widest, WIDEST_SIDEBAR));
        layout->sidebar.height = max_int(frame->height, SHORTEST_SIDEBAR);
        layout->sidebar.y = (stage->rows - layout->sidebar.height) / 2;
        spare -= layout->sidebar.width + GUTTER;
    }
    frame->x = spare / 2;
    layout->sidebar.x = frame->x + frame->width + GUTTER;

    /* On a cell's corner, so that boxes line up with the mouse's cells wherever they can. */
    struct rect corner = stage_dots(stage, (struct rect){frame->x + 1, frame->y + 1, 1, 1});
    layout->dots.x = corner.x;
    layout->dots.y = corner.y;
}

static int scrolled(int first, int in_view, int cursor, int total)
{
    return clamp_int(clamp_int(first, cursor - in_view + 1, cursor), 0, total - in_view);
}

struct board_layout board_layout_new(const struct game_window *window, const struct board *board,
                                     struct spot cursor, struct spot *scroll)
{
    const struct stage *stage = window->stage;
    struct board_layout alone = fit(window, board, stage->columns, stage->rows);
    struct board_layout beside =
        fit(window, board, stage->columns - NARROWEST_SIDEBAR - GUTTER, stage->rows);
    bool has_sidebar = !window->is_preview && stage->rows >= SHORTEST_SIDEBAR &&
                       stage->columns >= 3 * NARROWEST_SIDEBAR &&
                       boxes_in_view(&beside) == boxes_in_view(&alone);
    struct board_layout layout = has_sidebar ? beside : alone;
    place(&layout, stage, has_sidebar);
    scroll->column = scrolled(scroll->column, layout.boxes.width, cursor.column, board->width);
    scroll->row = scrolled(scroll->row, layout.boxes.height, cursor.row, board->height);
    layout.boxes.x = scroll->column;
    layout.boxes.y = scroll->row;
    return layout;
}

struct rect board_layout_box(const struct board_layout *layout, struct spot spot)
{
    int rows_down = layout->boxes.y + layout->boxes.height - 1 - spot.row;
    return (struct rect){layout->dots.x + (spot.column - layout->boxes.x) * layout->tile.width,
                         layout->dots.y + rows_down * layout->tile.height, layout->tile.width,
                         layout->tile.height};
}

struct spot board_layout_spot(const struct board_layout *layout, const struct stage *stage,
                              int column, int row)
{
    int x = (2 * column + 1) * stage->cell_width / (2 * stage->scale) - layout->dots.x;
    int y = (2 * row + 1) * stage->cell_height / (2 * stage->scale) - layout->dots.y;
    return (struct spot){layout->boxes.x + divide_down(x, layout->tile.width),
                         layout->boxes.y + layout->boxes.height - 1 -
                             divide_down(y, layout->tile.height)};
}
