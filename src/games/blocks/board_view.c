/* Draws the boxes, falling or at rest, and the cursor. */
#include "view.h"

#include "ttycade/core/memory.h"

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

static void draw_tile(const struct blocks_view *view, struct tile tile)
{
    struct rect clip = view->layout.dots;
    if (!rects_overlap(tile.dots, clip))
        return;
    if (stage_has_pixels(view->window->stage))
        gem_tiles_draw(view->gem_tiles, view->scene, view->window->art, tile, clip);
    else
        text_tile_draw(view->scene, view->window->art, tile, clip);
}

static void draw_popping_group(const struct blocks_view *view)
{
    const struct burst *burst = &view->animation->bursts[0];
    const struct board *board = &view->puzzle->board;
    if (timeline_passed(&view->animation->boxes, burst->flash))
        return;
    enum tile_state state = view->window->stage->reduced_motion ? TILE_CHOSEN : TILE_FLASHING;
    for (struct spot spot = {0}; spot.column < board->width; spot.column++)
        for (spot.row = 0; spot.row < board->height; spot.row++)
            if (burst->group.has[spot.column][spot.row])
                draw_tile(view, (struct tile){board_layout_box(&view->layout, spot), burst->kind,
                                              state, ALL_EDGES});
}

/* Boxes of a kind join up once they have stopped falling, unless only one of them is sliding. */
static bool are_joined(const struct blocks_view *view, struct spot a, struct spot b)
{
    const struct board *board = &view->puzzle->board;
    const struct board_animation *animation = view->animation;
    if (board_kind(board, a.column, a.row) != board_kind(board, b.column, b.row))
        return false;
    const struct box_motion *of_a = &animation->motions[a.column][a.row];
    const struct box_motion *of_b = &animation->motions[b.column][b.row];
    if (animation->is_deal && !stage_is_lively(view->window->stage))
        return true;
    return timeline_passed(&animation->boxes, of_a->drop) &&
           timeline_passed(&animation->boxes, of_b->drop) &&
           (of_a->from.column - a.column == of_b->from.column - b.column ||
            timeline_passed(&animation->boxes, animation->slide));
}

static struct tile tile_at(const struct blocks_view *view, struct spot spot)
{
    /* In the order of the EDGE_ bits. */
    static const struct spot SIDES[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    struct tile tile = {box_now(view, spot), view->puzzle->board.kinds[spot.column][spot.row]};
    tile.is_topmost = tile.kind && !board_kind(&view->puzzle->board, spot.column, spot.row + 1);
    if (view->chosen.size >= SMALLEST_GROUP && view->chosen.has[spot.column][spot.row])
        tile.state = TILE_CHOSEN;
    for (size_t i = 0; tile.kind && i < COUNT_OF(SIDES); i++)
        if (!are_joined(view, spot,
                        (struct spot){spot.column + SIDES[i].column, spot.row + SIDES[i].row}))
            tile.edges |= 1U << i;
    return tile;
}

static void draw_cursor(const struct blocks_view *view)
{
    struct tile tile = tile_at(view, view->puzzle->cursor);
    tile.dots = board_layout_box(&view->layout, view->puzzle->cursor);
    tile.has_cursor = true;
    if (stage_has_pixels(view->window->stage))
        gem_tiles_draw_cursor(view->scene, tile.dots);
    else
        draw_tile(view, tile);
}

static bool is_yet_to_be_dealt(const struct blocks_view *view, struct spot spot)
{
    const struct board_animation *animation = view->animation;
    return animation->is_deal && stage_is_lively(view->window->stage) &&
           !timeline_reached(&animation->boxes, animation->motions[spot.column][spot.row].drop);
}

void blocks_draw_boxes(const struct blocks_view *view)
{
    const struct board *board = &view->puzzle->board;
    const struct board_layout *layout = &view->layout;
    gem_tiles_resize(view->gem_tiles, layout->first_box.width / layout->scale,
                     layout->first_box.height / layout->scale);
    for (struct spot spot = {0}; spot.column < board->width; spot.column++)
        for (spot.row = 0; board_kind(board, spot.column, spot.row); spot.row++)
            if (!is_yet_to_be_dealt(view, spot))
                draw_tile(view, tile_at(view, spot));
    draw_popping_group(view);
    if (view->shows_cursor)
        draw_cursor(view);
}
