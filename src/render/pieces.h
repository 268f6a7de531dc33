/* A frame cut into pieces: bitmaps that, laid over one another in order, are the rasteriser's
 * picture of it. Tiles of scenery, fills and sprites come first, and then the words. A page is
 * left out, for the terminal to show under them.
 *
 * Each pixel of a piece is opaque or clear. A shade is mixed into the pieces under it, because
 * terminals do not agree on how to blend. */
#pragma once

#include "ttycade/render/canvas.h"

struct piece {
    uint64_t hash;     /* equal for pieces with the same pixels, wherever they are */
    struct rect whole; /* in pixels of the window */
    struct rect shown; /* the part of `whole` that is not clipped */
    bool is_word;

    /* Unless it is a word. Its dots are made only if they are needed, which most frames' are not.
     */
    struct paint_step step;
    bool has_dots;
    size_t first_dot; /* in the list's `dots` */
};

/* Zeroed but for `background`, it is empty. It follows one canvas, and its memory is reused. */
struct pieces {
    rgb background; /* the terminal's own, or RGB_NONE if unknown */
    struct piece *list;
    size_t count, capacity;
    bool scenery_has_holes;

    /* Private. */
    rgb *dots;
    size_t dot_count, dot_capacity;
    uint64_t *tile_hashes; /* of the scenery */
    size_t tile_capacity;
    struct cell_set lettered;
};

/* For each frame: clear, add each step as the canvas is painted, and then finish. */
void pieces_clear(struct pieces *pieces);
void pieces_add(struct pieces *pieces, const struct canvas *canvas, const struct paint_step *step);
void pieces_finish(struct pieces *pieces, const struct canvas *canvas);

/* Replaces `picture` with the whole of a piece. RGB_NONE in its palette is clear. */
void pieces_picture(struct pieces *pieces, struct piece *piece, const struct canvas *canvas,
                    struct picture *picture);
void pieces_free(struct pieces *pieces);
