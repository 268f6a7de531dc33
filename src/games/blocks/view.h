/* Describing a moment of blocks. Each part is in a file of its own. */
#pragma once

#include "animation.h"
#include "board_layout.h"

/* Everything that the parts look at. */
struct blocks_view {
    const struct puzzle *puzzle;
    const struct board_animation *animation;
    const struct game_window *window;
    struct board_layout layout;
    bool shows_cursor;
    struct group chosen; /* under the cursor; of size 0 while that is not shown */
    struct scene *scene;
};

void blocks_draw_scenery(const struct blocks_view *view);
void blocks_draw_boxes(const struct blocks_view *view);
void blocks_draw_bursts(const struct blocks_view *view);
void blocks_draw_status(const struct blocks_view *view);
void blocks_draw_tally(const struct blocks_view *view);

/* At the foot of some `spare` cells or, if that is a squeeze and there is a row, under the board.
 */
void blocks_draw_keys(const struct blocks_view *view, struct rect spare);

/* Digits, '+', '-' and 'x' in pixels, with the middle of their top at a dot. False, with nothing
 * drawn, if they do not fit or the stage can show only text. */
bool blocks_draw_digits(const struct blocks_view *view, enum layer layer, int x, int y,
                        int most_width, int most_height, const char *text);
