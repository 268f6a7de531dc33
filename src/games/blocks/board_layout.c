/* Fits a board of any size to a window of any size. */
#include "board_layout.h"

/* The sidebar's sizes are in cells of zoomed text. */
enum {
    NARROWEST_SIDEBAR = 16,
    ROOMY_SIDEBAR = 25,
    WIDEST_SIDEBAR = 27,
    SHORTEST_SIDEBAR = 17,
    SIDEBAR_ROWS = 19,
    KEY_ROWS = 2, /* kept free under the board, on a stage without pixels */
    GUTTER = 1,
};

enum { SMALLEST_GEM = 6, LARGEST_GEM = 44 }; /* a gem's box is in dots */

struct box_size {
    int width, height; /* in real pixels */
};

/* The sizes that suit the window, from the smallest at `step` 0. Some come twice. */
static struct box_size size_at(const struct game_window *window, int step)
{
    const struct stage *stage = window->stage;
    bool has_pixels = stage_has_pixels(stage);
    if (has_pixels && (!stage->coarse_mouse || window->is_preview)) {
        int side = (SMALLEST_GEM + step) * stage->scale;
        return (struct box_size){side, side};
    }

    /* Each height comes square, and then a column wider. A shape needs that column for its edges.
     */
    int rows =
        step / 2 + (has_pixels ? divide_up(SMALLEST_GEM * stage->scale, stage->cell_height) : 1);
    int height = rows * stage->cell_height;
    int columns =
        has_pixels ? max_int(1, (height + stage->cell_width / 2) / stage->cell_width) : 2 * rows;
    columns += has_pixels ? step % 2 && rows == 1 : step % 2 || rows > 2;
    return (struct box_size){columns * stage->cell_width, height};
}

/* In real pixels. */
static int tallest_box(const struct stage *stage)
{
    enum { MOST_ASCII_ROWS = 3, MOST_TEXT_ROWS = 6 };
    if (stage_has_pixels(stage))
        return LARGEST_GEM * stage->scale;
    return (stage->ascii ? MOST_ASCII_ROWS : MOST_TEXT_ROWS) * stage->cell_height;
}

static int boxes_in_view(const struct board_layout *layout)
{
    return layout->boxes.width * layout->boxes.height;
}

/* Chooses the sizes of `first_box` and `boxes`, for a frame of at most so many columns. */
static struct board_layout fit(const struct game_window *window, const struct board *board,
                               int columns)
{
    const struct stage *stage = window->stage;
    int width = (columns - 2) * stage->cell_width;
    int height = (stage->rows - 2) * stage->cell_height;
    struct board_layout best = {0};
    for (int step = 0;; step++) {
        struct box_size size = size_at(window, step);
        struct board_layout layout = {stage->scale, {0, 0, size.width, size.height}};
        layout.boxes.width = clamp_int(width / size.width, 1, board->width);
        layout.boxes.height = clamp_int(height / size.height, 1, board->height);
        if (step > 0 && (size.width > width || size.height > min_int(height, tallest_box(stage)) ||
                         boxes_in_view(&layout) < boxes_in_view(&best)))
            return best;
        best = layout;
    }
}

static void place_frames(struct board_layout *layout, const struct game_window *window,
                         bool has_sidebar)
{
    const struct stage *stage = window->stage;
    bool has_pixels = stage_has_pixels(stage);
    int zoom = stage_text_zoom(stage);
    int gutter = GUTTER * zoom;
    struct rect *frame = &layout->frame;
    frame->width = divide_up(layout->boxes.width * layout->first_box.width, stage->cell_width) + 2;
    frame->height =
        divide_up(layout->boxes.height * layout->first_box.height, stage->cell_height) + 2;
    int spare = stage->columns - frame->width;
    int sidebar_columns = 0;
    if (has_sidebar) {
        int margins = spare - gutter >= ROOMY_SIDEBAR * zoom + 2 ? 2 : 0;
        sidebar_columns = min_int(spare - gutter - margins, WIDEST_SIDEBAR * zoom);
        frame->height = max_int(frame->height, min_int(SIDEBAR_ROWS * zoom, stage->rows));
        spare -= sidebar_columns + gutter;
    }
    frame->x = spare / 2;
    frame->y =
        max_int(0, stage->rows - frame->height - (has_pixels || !has_sidebar ? 0 : KEY_ROWS)) / 2;
    layout->sidebar =
        (struct rect){frame->x + frame->width + gutter, frame->y, sidebar_columns, frame->height};
}

static int nearest_dot(const struct board_layout *layout, int pixels)
{
    return divide_down(pixels + layout->scale / 2, layout->scale);
}

/* The boxes stand on the floor of the frame. */
static void place_boxes(struct board_layout *layout, const struct stage *stage)
{
    struct rect inside = rect_grown(layout->frame, -1);
    struct rect *first = &layout->first_box;
    int width = layout->boxes.width * first->width;
    int floor = (inside.y + inside.height) * stage->cell_height;
    first->x = inside.x * stage->cell_width + (inside.width * stage->cell_width - width) / 2;
    first->y = floor - layout->boxes.height * first->height;
    layout->dots.x = nearest_dot(layout, first->x);
    layout->dots.y = nearest_dot(layout, inside.y * stage->cell_height);
    layout->dots.width = nearest_dot(layout, first->x + width) - layout->dots.x;
    layout->dots.height = nearest_dot(layout, floor) - layout->dots.y;
}

static int scrolled(int first, int in_view, int cursor, int total)
{
    return clamp_int(clamp_int(first, cursor - in_view + 1, cursor), 0, total - in_view);
}

struct board_layout board_layout_new(const struct game_window *window, const struct board *board,
                                     struct spot cursor, struct spot *scroll)
{
    const struct stage *stage = window->stage;
    int zoom = stage_text_zoom(stage);
    struct board_layout alone = fit(window, board, stage->columns);
    struct board_layout layout =
        fit(window, board, stage->columns - (ROOMY_SIDEBAR + GUTTER) * zoom);
    if (boxes_in_view(&layout) < boxes_in_view(&alone))
        layout = fit(window, board, stage->columns - (NARROWEST_SIDEBAR + GUTTER) * zoom);
    bool has_sidebar = !window->is_preview && stage->rows >= SHORTEST_SIDEBAR &&
                       stage->columns >= 3 * NARROWEST_SIDEBAR &&
                       boxes_in_view(&layout) == boxes_in_view(&alone);
    if (!has_sidebar)
        layout = alone;
    place_frames(&layout, window, has_sidebar);
    place_boxes(&layout, stage);
    scroll->column = scrolled(scroll->column, layout.boxes.width, cursor.column, board->width);
    scroll->row = scrolled(scroll->row, layout.boxes.height, cursor.row, board->height);
    layout.boxes.x = scroll->column;
    layout.boxes.y = scroll->row;
    return layout;
}

struct rect board_layout_box(const struct board_layout *layout, struct spot spot)
{
    struct rect first = layout->first_box;
    int x = first.x + (spot.column - layout->boxes.x) * first.width;
    int y = first.y + (layout->boxes.y + layout->boxes.height - 1 - spot.row) * first.height;
    struct rect box = {nearest_dot(layout, x), nearest_dot(layout, y)};
    box.width = nearest_dot(layout, x + first.width) - box.x;
    box.height = nearest_dot(layout, y + first.height) - box.y;
    return box;
}

struct spot board_layout_spot(const struct board_layout *layout, const struct stage *stage,
                              struct mouse mouse)
{
    struct rect first = layout->first_box;
    int x = mouse.column * stage->cell_width + stage->cell_width / 2 + mouse.offset_x;
    int y = mouse.row * stage->cell_height + stage->cell_height / 2 + mouse.offset_y;
    return (struct spot){layout->boxes.x + divide_down(x - first.x, first.width),
                         layout->boxes.y + layout->boxes.height - 1 -
                             divide_down(y - first.y, first.height)};
}
