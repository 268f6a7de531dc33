/* What changed from one canvas to the next, as a few rectangles of cells. */
#pragma once

#include "ttycade/render/canvas.h"

/* A zeroed struct knows no earlier canvas. Its memory is reused. */
struct damage {
    struct rect *rects; /* they may overlap, and take in some cells that did not change */
    size_t count, capacity;

    bool remembers; /* clear it to have everything count as changed */
    uint32_t *dots;
    struct letter *letters;
    bool *changed; /* by column, for one row */
};

/* Replaces the rectangles, and remembers `canvas`. Call it after every painting of one canvas,
 * which must stay on the same stage. */
void damage_find(struct damage *damage, const struct canvas *canvas);
void damage_free(struct damage *damage);
