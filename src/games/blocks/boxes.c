/* Draws the boxes, falling or at rest, the cursor, and arrows to boxes that are out of view. */
#include "view.h"

static struct rect box_now(const struct blocks_view *view, struct spot spot)
{
    const struct board_animation *animation = view->animation;
    const struct stage *stage = view->window->stage;
    const struct box_motion *motion = &animation->motions[spot.column][spot.row];
    struct rect to = board_layout_box(&view->layout, spot);
    if (animation->is_deal && !stage_is_lively(stage))
        return to;
    struct rect from = board_layout_box(&view->layout, motion->from);
    enum easing fall = stage_is_lively(stage) ? EASE_BOUNCE : EASE_IN;
    to.x = timeline_value(&animation->boxes, animation->slide, EASE_OUT, from.x, to.x);
    to.y = timeline_value(&animation->boxes, motion->drop, fall, from.y, to.y);
    return to;
}

static void draw_box(const struct blocks_view *view, const struct tile_set *set, struct rect box,
                     int kind, enum tile_state state)
{
    if (!rect_is_empty(rect_intersect(box, set->clip)))
        tiles_draw(view->scene, set, box.x, box.y, kind, state);
}

static void draw_popping_group(const struct blocks_view *view, const struct tile_set *set)
{
    const struct burst *burst = &view->animation->bursts[0];
    const struct board *board = &view->puzzle->board;
    if (timeline_passed(&view->animation->boxes, burst->flash))
        return;
    enum tile_state state = view->window->stage->reduced_motion ? TILE_CHOSEN : TILE_FLASHING;
    for (int column = 0; column < board->width; column++)
        for (int row = 0; row < board->height; row++)
            if (burst->group.has[column][row])
                draw_box(view, set, board_layout_box(&view->layout, (struct spot){column, row}),
                         burst->kind, state);
}

static void draw_scroll_arrow(const struct blocks_view *view, int column, int row,
                              const char *arrow, const char *ascii)
{
    struct style style = PANEL_TITLE;
    style.paper = PANEL_PAPER;
    scene_text_centered(view->scene, LAYER_TEXT, column, row, style, "%s",
                        view->window->stage->ascii ? ascii : arrow);
}

/* They sit on the frame, where pointing the mouse scrolls. */
static void draw_scroll_arrows(const struct blocks_view *view)
{
    const struct board *board = &view->puzzle->board;
    struct rect boxes = view->layout.boxes;
    struct rect frame = view->layout.frame;
    int right = frame.x + frame.width - 1;
    bool more_above = false;
    for (int column = boxes.x; column < boxes.x + boxes.width; column++)
        more_above |= board_kind(board, column, boxes.y + boxes.height) != 0;
    if (more_above)
        draw_scroll_arrow(view, right - 2, frame.y, " ▲ ", " ^ ");
    if (boxes.y > 0)
        draw_scroll_arrow(view, right - 2, frame.y + frame.height - 1, " ▼ ", " v ");
    if (boxes.x > 0)
        draw_scroll_arrow(view, frame.x, frame.y + frame.height / 2, "<", "<");
    if (board_kind(board, boxes.x + boxes.width, 0))
        draw_scroll_arrow(view, right, frame.y + frame.height / 2, ">", ">");
}

static bool is_lone(const struct board *board, struct spot spot)
{
    int kind = board_kind(board, spot.column, spot.row);
    return !board_matches_onwards(board, spot.column, spot.row) &&
           board_kind(board, spot.column - 1, spot.row) != kind &&
           board_kind(board, spot.column, spot.row - 1) != kind;
}

static enum tile_state state_of(const struct blocks_view *view, struct spot spot)
{
    bool is_chosen = view->chosen.size >= SMALLEST_GROUP && view->chosen.has[spot.column][spot.row];
    if (is_chosen)
        return TILE_CHOSEN;
    bool is_small = view->layout.tile.style != TILE_GEM && view->layout.tile.height <= 2;
    return is_small && is_lone(&view->puzzle->board, spot) ? TILE_LONE : TILE_PLAIN;
}

void blocks_draw_boxes(const struct blocks_view *view)
{
    const struct puzzle *puzzle = view->puzzle;
    const struct board *board = &puzzle->board;
    struct tile_set set = tiles_load(view->window->art, view->layout.tile, view->layout.dots);
    for (struct spot spot = {0}; spot.column < board->width; spot.column++)
        for (spot.row = 0; board_kind(board, spot.column, spot.row); spot.row++)
            draw_box(view, &set, box_now(view, spot), board->kinds[spot.column][spot.row],
                     state_of(view, spot));
    draw_popping_group(view, &set);
    if (view->shows_cursor) {
        struct spot at = puzzle->cursor;
        struct rect box = board_layout_box(&view->layout, at);
        int kind = board->kinds[at.column][at.row];
        tiles_draw_cursor(view->scene, &set, box.x, box.y, kind);
    }
    draw_scroll_arrows(view);
}
