/* Paints one item at a time on a part of a canvas. */
#pragma once

#include "ttycade/render/canvas.h"

/* Some cells, and the dots that go with them. */
struct region {
    struct rect cells, dots;
};

/* Where a scene lands on the canvas. An inset is shifted and clipped; the outermost is neither. */
struct placement {
    struct canvas *canvas;
    int column, row;
    int x, y;
    struct region window;
    struct region part; /* of the canvas, which is all that is being painted just now */
    paint_watcher *watcher;
    void *context;
};

/* `texts` are those of the item's layer. */
void paint_item(const struct placement *at, const struct item *item, const char *texts);

/* The static layers. A watcher hears of them as one step, so it is not told of their items. */
void paint_scenery(struct placement at, const struct scene *scene, bool is_inset);

/* These do nothing if there is no watcher. `image_hash` is 0 if it has not been worked out. */
void paint_tell(const struct placement *at, struct paint_step step);
void paint_report(const struct placement *at, const struct item *item, uint64_t image_hash);
