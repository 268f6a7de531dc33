/* Describing a moment of blocks. Each part is in a file of its own. */
#pragma once

#include "animation.h"
#include "board_layout.h"
#include "tiles.h"

/* Everything that the parts look at. */
struct blocks_view {
    const struct puzzle *puzzle;
    const struct board_animation *animation;
    const struct game_window *window;
    struct board_layout layout;
    bool shows_cursor;
    bool awaits_end_card; /* the last board is being tallied, and the card will tell the result */
    struct group chosen;  /* under the cursor; of size 0 while that is not shown */
    struct gem_tiles *gem_tiles;
    struct scene *scene;
};

void blocks_draw_scenery(const struct blocks_view *view);
void blocks_draw_boxes(const struct blocks_view *view);
void blocks_draw_scroll_marks(const struct blocks_view *view);
void blocks_draw_bursts(const struct blocks_view *view);
void blocks_draw_status(const struct blocks_view *view);
void blocks_draw_tally(const struct blocks_view *view);

/* The columns at the right of the frame that a count of hidden rows may take. */
int blocks_scroll_count_width(const struct blocks_view *view);

int blocks_par_meter_rows(const struct stage *stage);
void blocks_draw_par_meter(const struct blocks_view *view, struct rect cells, int score);

/* Whether the board has been cleared, and its last group has finished popping. */
bool blocks_is_celebrating(const struct blocks_view *view);

/* The rays behind a cleared board. They are scenery. */
void blocks_draw_rays(const struct blocks_view *view);

/* The gems and fireworks over a cleared board, and its banner if that fits above `panel_top`, a
 * dot. */
void blocks_draw_celebration(const struct blocks_view *view, int panel_top);

/* A ring of sparks around the middle of `box`, `percent` of the way through its life. */
void blocks_draw_sparks(const struct blocks_view *view, struct rect box, int kind, int percent);

/* A sprite of lettering, as large as fits, in the top middle of `room`. Returns its height in dots,
 * or 0 if it does not fit. */
int blocks_draw_lettering(const struct blocks_view *view, const char *name, struct rect room);

/* Digits, '+', '-' and 'x' on a stage of pixels, as large as fit, in the top middle of `room`. */
void blocks_draw_digits(const struct blocks_view *view, struct rect room, const char *text);
