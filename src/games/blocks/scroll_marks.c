/* Marks on the frame, where pointing the mouse scrolls: an arrow for each column and row that goes
 * on out of view, and a count of the rows that are hidden. */
#include "view.h"

#include <stdio.h>

#include "ttycade/core/text.h"

static const struct style ARROW = {PANEL_GOLD, RGB_NONE, .bold = true};

enum { SHORT_COUNT = sizeof " ^49 " - 1, WORDY_COUNT = sizeof " 49 more rows " - 1 };

int blocks_scroll_count_width(const struct blocks_view *view)
{
    enum { WORDY_FRAME = 50 };
    if (view->layout.boxes.height == view->puzzle->board.height)
        return 0;
    return view->layout.frame.width >= WORDY_FRAME ? WORDY_COUNT : SHORT_COUNT;
}

/* Above or below: `row` is the board's nearest that is out of view, and `line` the frame's. */
static void mark_hidden_rows(const struct blocks_view *view, int row, int count, int line,
                             const char *arrow)
{
    const struct board_layout *layout = &view->layout;
    if (count <= 0)
        return;
    for (int column = layout->boxes.x; column < layout->boxes.x + layout->boxes.width; column++) {
        struct rect box = board_layout_box(layout, (struct spot){column, row});
        if (board_kind(&view->puzzle->board, column, row))
            scene_text(view->scene, LAYER_TEXT,
                       stage_column(view->window->stage, box.x + (box.width - 1) / 2), line, ARROW,
                       "%s", arrow);
    }
    char text[32];
    if (blocks_scroll_count_width(view) == WORDY_COUNT)
        snprintf(text, sizeof text, " %d more row%s ", count, text_plural(count, "s"));
    else
        snprintf(text, sizeof text, " %s%d ", arrow, count);
    scene_text(view->scene, LAYER_TEXT,
               layout->frame.x + layout->frame.width - 1 - text_width(text), line, PANEL_HIGHLIGHT,
               "%s", text);
}

static void mark_hidden_column(const struct blocks_view *view, int column, int frame_column,
                               const char *arrow)
{
    const struct board_layout *layout = &view->layout;
    for (int row = layout->boxes.y; row < layout->boxes.y + layout->boxes.height; row++) {
        struct rect box = board_layout_box(layout, (struct spot){column, row});
        if (board_kind(&view->puzzle->board, column, row))
            scene_text(view->scene, LAYER_TEXT, frame_column,
                       stage_row(view->window->stage, box.y + box.height / 2), ARROW, "%s", arrow);
    }
}

void blocks_draw_scroll_marks(const struct blocks_view *view)
{
    struct rect boxes = view->layout.boxes;
    struct rect frame = view->layout.frame;
    bool ascii = view->window->stage->ascii;
    int top = boxes.y + boxes.height;
    int tallest = 0;
    for (int column = boxes.x; column < boxes.x + boxes.width; column++)
        tallest = max_int(tallest, board_column_height(&view->puzzle->board, column));
    mark_hidden_rows(view, top, tallest - top, frame.y, ascii ? "^" : "▲");
    mark_hidden_rows(view, boxes.y - 1, min_int(tallest, boxes.y), frame.y + frame.height - 1,
                     ascii ? "v" : "▼");
    mark_hidden_column(view, boxes.x - 1, frame.x, "<");
    mark_hidden_column(view, boxes.x + boxes.width, frame.x + frame.width - 1, ">");
}
