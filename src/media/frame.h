/* A recording's picture in true colour: scenes in their dressing, repainted where they change. */
#pragma once

#include "ttycade/media/dressing.h"
#include "ttycade/render/damage.h"
#include "ttycade/render/grid.h"

/* Set the first two, and zero the rest. */
struct frame {
    const struct dressing *dressing;
    struct picture_layout layout;

    struct image image;
    struct rect *changes; /* in pixels: what the last frame_paint() painted */
    size_t change_count, change_capacity;

    struct corners corners;
    struct canvas canvas;
    struct grid grid;
    struct damage damage;
    struct picture raster, indexed;
    const char *caption;
    struct image caption_image;
    struct rect caption_area;
};

/* The scene may be on another stage than the last. A small one sits at the top left.
 * `caption` may be NULL; it is drawn again only when the pointer changes. */
void frame_paint(struct frame *frame, const struct scene *scene, const char *caption);

/* Makes the next frame_paint() paint everything. */
void frame_repaint(struct frame *frame);

struct rect frame_area(const struct frame *frame);

/* Part of the frame with a palette, valid until the next call. */
const struct picture *frame_picture(struct frame *frame, struct rect area);
void frame_free(struct frame *frame);
