/* Fits a board of any size to a window of any size. Tapes click on cells, so the boxes must keep
 * their sizes and places from one release to the next. The sidebar is fitted around them. */
#include "board_layout.h"

#include "ttycade/core/memory.h"

/* These decide where the boxes go. They are in the window's own cells, unless they say dots. */
enum {
    NARROWEST_SIDEBAR = 16,
    USUAL_SIDEBAR = 27,
    USUAL_SIDEBAR_DOTS = 112, /* on a stage of pixels, if that is wider */
    SHORTEST_SIDEBAR = 17,
    GUTTER = 1,
};

/* These are in cells of zoomed text. */
enum {
    ROOMY_SIDEBAR = 25,
    SIDEBAR_ROWS = 19,
    MOST_HEADROOM = 3, /* that the sidebar rises above the boxes, to end level with them */
};

enum { MOST_BOX_SIZES = 40 };
enum { SMALLEST_GEM = 6 }; /* in dots */

struct box_size {
    int width, height; /* in real pixels; on a stage without those, in dots */
};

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

/* Lists those that suit the window, from the smallest, and returns how many: at least one. */
static int list_box_sizes(const struct game_window *window,
                          struct box_size sizes[static MOST_BOX_SIZES])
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
    struct box_size sizes[MOST_BOX_SIZES];
    int count = list_box_sizes(window, sizes);
    struct board_layout best = {stage->scale};
    for (int i = 0; i < count; i++) {
        struct box_size size = sizes[i];
        struct board_layout layout = {stage->scale, {0, 0, size.width, size.height}};
        layout.boxes.width = clamp_int(width / size.width, 1, board->width);
        layout.boxes.height = clamp_int(height / size.height, 1, board->height);
        if (i > 0 && (size.width > width || size.height > height ||
                      boxes_in_view(&layout) < boxes_in_view(&best)))
            break;
        best = layout;
    }
    return best;
}

/* Where the mouse can point between cells, gems go below a cell's size rather than scroll. */
static void shrink_to_fit(struct board_layout *layout, const struct stage *stage,
                          const struct board *board, int columns)
{
    int side = min_int((columns - 2) * stage->cell_width / board->width,
                       (stage->rows - 2) * stage->cell_height / board->height);
    side -= side % stage->scale;
    if (!stage_has_pixels(stage) || stage->coarse_mouse || side < SMALLEST_GEM * stage->scale)
        return;
    layout->first_box = (struct rect){0, 0, side, side};
    layout->boxes = (struct rect){0, 0, board->width, board->height};
}

/* Centres the frame, together with a sidebar of the usual width if there is one. */
static void place_frame(struct board_layout *layout, const struct stage *stage, bool has_sidebar)
{
    struct rect *frame = &layout->frame;
    frame->width = divide_up(layout->boxes.width * layout->first_box.width, stage->cell_width) + 2;
    frame->height =
        divide_up(layout->boxes.height * layout->first_box.height, stage->cell_height) + 2;
    int spare = stage->columns - frame->width;
    if (has_sidebar) {
        int usual = stage_has_pixels(stage) ? stage_column(stage, USUAL_SIDEBAR_DOTS) : 0;
        int margins = spare - GUTTER >= NARROWEST_SIDEBAR + 2 ? 2 : 0;
        layout->sidebar.width = min_int(spare - GUTTER - margins, max_int(usual, USUAL_SIDEBAR));
        spare -= layout->sidebar.width + GUTTER;
    }
    frame->x = spare / 2;
    frame->y = (stage->rows - frame->height) / 2;
}

static int nearest_dot(const struct board_layout *layout, int pixels)
{
    return divide_down(pixels + layout->scale / 2, layout->scale);
}

/* From the corner of the frame, on a whole dot unless they must line up with the mouse's cells.
 * A preview shows no frame, so its boxes are centred and stand on the floor. */
static void place_boxes(struct board_layout *layout, const struct game_window *window)
{
    const struct stage *stage = window->stage;
    struct rect inside = rect_grown(layout->frame, -1);
    struct rect *first = &layout->first_box;
    int width = layout->boxes.width * first->width;
    int height = layout->boxes.height * first->height;
    first->x = inside.x * stage->cell_width;
    first->y = inside.y * stage->cell_height;
    if (window->is_preview) {
        first->x += (inside.width * stage->cell_width - width) / 2;
        first->y += inside.height * stage->cell_height - height;
    } else if (!stage->coarse_mouse) {
        first->x -= first->x % stage->scale;
        first->y -= first->y % stage->scale;
    }
    layout->dots.x = nearest_dot(layout, first->x);
    layout->dots.y = nearest_dot(layout, first->y);
    layout->dots.width = nearest_dot(layout, first->x + width) - layout->dots.x;
    layout->dots.height = nearest_dot(layout, first->y + height) - layout->dots.y;
}

static void add_headroom(struct board_layout *layout, const struct stage *stage, int rows)
{
    layout->frame.y -= rows;
    layout->frame.height += rows;
    int top = nearest_dot(layout, (layout->frame.y + 1) * stage->cell_height);
    layout->dots.height += layout->dots.y - top;
    layout->dots.y = top;
}

/* In pixels, the rims of the board and the sidebar may need more than the usual gutter. */
static int gutter_within(const struct stage *stage, int columns)
{
    enum { RIMS_DOTS = 10 };
    int wanted = divide_up(RIMS_DOTS * stage->scale, stage->cell_width) - 2;
    return stage_has_pixels(stage) ? max_int(GUTTER, min_int(wanted, columns)) : GUTTER;
}

/* Its text is as large as the room beside the board allows. It ends level with the board, unless
 * the board is much too short for that. */
static void place_sidebar(struct board_layout *layout, const struct stage *stage)
{
    struct rect *sidebar = &layout->sidebar;
    int right = layout->frame.x + layout->frame.width;
    sidebar->x = right + gutter_within(stage, stage->columns - right - sidebar->width - 1);
    int room = stage->columns - sidebar->x - 1;
    int zoom = clamp_int(room / NARROWEST_SIDEBAR, 1, stage_text_zoom(stage));
    layout->sidebar_zoom = zoom;
    sidebar->width = max_int(sidebar->width, min_int(room, ROOMY_SIDEBAR * zoom));

    /* A row of cells that the boxes fill only in part is no use for text. */
    int board_rows = layout->boxes.height * layout->first_box.height / stage->cell_height + 2;
    sidebar->height = max_int(board_rows, min_int(SIDEBAR_ROWS * zoom, stage->rows));
    int top = layout->frame.y + board_rows - sidebar->height;
    if (top < max_int(0, layout->frame.y - MOST_HEADROOM * zoom))
        top = min_int(layout->frame.y, (stage->rows - sidebar->height) / 2);
    sidebar->y = top;
}

static int scrolled(int first, int in_view, int cursor, int total)
{
    return clamp_int(clamp_int(first, cursor - in_view + 1, cursor), 0, total - in_view);
}

struct board_layout board_layout_new(const struct game_window *window, const struct board *board,
                                     struct spot cursor, struct spot *scroll)
{
    const struct stage *stage = window->stage;
    struct board_layout alone = fit(window, board, stage->columns);
    int beside_sidebar = stage->columns - NARROWEST_SIDEBAR - GUTTER;
    struct board_layout layout = fit(window, board, beside_sidebar);
    if (boxes_in_view(&alone) < board->width * board->height) {
        shrink_to_fit(&alone, stage, board, stage->columns);
        shrink_to_fit(&layout, stage, board, beside_sidebar);
    }
    bool has_sidebar = !window->is_preview && stage->rows >= SHORTEST_SIDEBAR &&
                       stage->columns >= 3 * NARROWEST_SIDEBAR &&
                       boxes_in_view(&layout) == boxes_in_view(&alone);
    if (!has_sidebar)
        layout = alone;
    place_frame(&layout, stage, has_sidebar);
    place_boxes(&layout, window);
    if (has_sidebar)
        place_sidebar(&layout, stage);
    if (has_sidebar && layout.sidebar.y < layout.frame.y && layout.boxes.height == board->height)
        add_headroom(&layout, stage, layout.frame.y - layout.sidebar.y);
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
