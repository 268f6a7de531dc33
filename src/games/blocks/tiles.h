/* How one box is drawn: a symbol on a plate. A plate has an edge only where its group ends, so a
 * group reads as one shape. */
#pragma once

#include "ttycade/games/blocks.h"
#include "ttycade/games/game.h"

struct kind_look {
    const char *name, *symbol, *letter;
    rgb bright, plate;
    rgb bright_256, plate_256; /* among xterm's colours, which rounding would choose badly */
};

/* By kind. Kind 0 is an empty place. */
extern const struct kind_look KIND_LOOKS[BOARD_MAX_KINDS + 1];

/* The colour of a kind's symbol, and of the plate behind it. */
rgb kind_color(const struct stage *stage, int kind);
rgb kind_plate(const struct stage *stage, int kind);

/* The sprite named PREFIX-KIND, such as gem-heart. */
const struct sprite *kind_sprite(const struct art *art, const char *prefix, int kind);

enum tile_state { TILE_PLAIN, TILE_CHOSEN, TILE_FLASHING };
enum { EDGE_LEFT = 1, EDGE_RIGHT = 2, EDGE_TOP = 4, EDGE_BOTTOM = 8, ALL_EDGES = 15 };

struct tile {
    struct rect dots;
    int kind; /* 0 for the cursor over an empty place */
    enum tile_state state;
    unsigned edges;
    bool is_topmost; /* of its column */
    bool has_cursor;
};

/* On a stage without pixels, in whole cells. `clip` is in dots. */
void text_tile_draw(struct scene *scene, const struct art *art, struct tile tile, struct rect clip);

enum { GEM_TILE_SIZES = 4 };

/* The pictures of boxes made so far. Each box is one image, which is cheap for kitty to move.
 * A zeroed struct is empty. */
struct gem_tiles {
    int width, height; /* of the smallest box, in dots; rounding makes some a dot larger */

    /* By kind, then plain or chosen, then edges, then size. */
    struct image images[BOARD_MAX_KINDS * 2 * (ALL_EDGES + 1) * GEM_TILE_SIZES];
};

/* Call before drawing a frame. It forgets the pictures if they are of another size. */
void gem_tiles_resize(struct gem_tiles *tiles, int width, int height);

/* On a stage of pixels. `clip` is in dots. */
void gem_tiles_draw(struct gem_tiles *tiles, struct scene *scene, const struct art *art,
                    struct tile tile, struct rect clip);
void gem_tiles_draw_cursor(struct scene *scene, struct rect box);
void gem_tiles_free(struct gem_tiles *tiles);
