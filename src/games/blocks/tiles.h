/* The sizes that a box can be shown in, and drawing one. */
#pragma once

#include "ttycade/games/blocks.h"
#include "ttycade/games/game.h"

enum tile_style {
    TILE_LETTERED, /* ASCII art: for the ASCII look, and wherever there is no colour */
    TILE_BEVELLED, /* a few half blocks around a symbol */
    TILE_GEM,
};

struct tile {
    enum tile_style style;
    int drawing; /* an index: every kind has the same sizes */
    int zoom;
    int width, height; /* in dots */
};

enum tile_state {
    TILE_PLAIN,
    TILE_LONE, /* small and in no group: unlit, which leaves the groups standing out */
    TILE_CHOSEN,
    TILE_FLASHING,
};

enum { MAX_TILES = 64 };

/* Lists those that suit the stage, the least enlarged first, and returns how many: at least one.
 * They are no smaller than a cell, so that the mouse can reach every box. */
int tiles_list(const struct game_window *window, struct tile tiles[static MAX_TILES]);

/* All that drawing boxes takes, looked up once a frame. */
struct tile_set {
    struct tile tile;
    const struct drawing *drawings[BOARD_MAX_KINDS + 1];
    struct rect clip; /* in dots */
};

struct tile_set tiles_load(const struct art *art, struct tile tile, struct rect clip);

/* Each is given the box's top left dot. `kind` is 0 for a cursor over empty space. */
void tiles_draw(struct scene *scene, const struct tile_set *set, int x, int y, int kind,
                enum tile_state state);
void tiles_draw_cursor(struct scene *scene, const struct tile_set *set, int x, int y, int kind);

rgb tiles_color(int kind);
