/* A sprite: one thing, drawn in several sizes and looks, each with facings and frames. */
#pragma once

#include "ttycade/core/image.h"
#include "ttycade/core/stage.h"

enum facing {
    FACING_DOWN,
    FACING_DOWN_RIGHT,
    FACING_RIGHT,
    FACING_UP_RIGHT,
    FACING_UP,
    FACING_UP_LEFT,
    FACING_LEFT,
    FACING_DOWN_LEFT,
    FACING_COUNT,
};

extern const char *const FACING_NAMES[FACING_COUNT];

enum {
    SPRITE_NAME_SIZE = 32,
    SPRITE_MAX_DRAWINGS = 10,
    SPRITE_MAX_ANIMATIONS = 8,
    SPRITE_MAX_FRAMES = 64,
    SPRITE_MAX_SIDE = 256,
};

struct drawing {
    bool ascii;
    int width, height; /* in dots, like its images */
    int frame_count;
    struct image *frames[FACING_COUNT]; /* owned; NULL for a facing that is not drawn */

    /* A built-in drawing has no frames until drawing_image() calls `decode`, which reads them from
     * this line of its sheet. Most sizes are never shown, and the text is shared by all processes.
     */
    void (*decode)(struct drawing *drawing);
    const char *sheet_text;
    int line;
};

struct animation {
    char name[SPRITE_NAME_SIZE];
    bool once;
    int step_count;
    struct {
        uint16_t frame, duration_ms;
    } steps[SPRITE_MAX_FRAMES];
};

struct sprite {
    char name[SPRITE_NAME_SIZE];
    struct drawing drawings[SPRITE_MAX_DRAWINGS];
    int drawing_count;
    struct animation *animations; /* owned */
    int animation_count;

    /* These two are set only for --only. */
    char folder[SPRITE_NAME_SIZE]; /* the name of the one that its file is in */
    bool is_left_out;
};

/* The largest drawing, of the kind that the stage shows, that fits in so many dots; if none fits,
 * the smallest. NULL if it has none of that kind, which is never so in a user's pack. */
const struct drawing *sprite_drawing(const struct sprite *sprite, const struct stage *stage,
                                     int max_width, int max_height);

/* The frame that an animation shows at a time; 0 if the sprite has no such animation. */
int sprite_frame(const struct sprite *sprite, const char *animation, int64_t elapsed_ms);
const struct animation *sprite_animation(const struct sprite *sprite, const char *name);
int64_t animation_length_ms(const struct animation *animation);

/* The longer of its width and height. */
int drawing_side(const struct drawing *drawing);

/* Never NULL: a facing that is missing gives the nearest one, and frame numbers wrap round. */
const struct image *drawing_image(const struct drawing *drawing, enum facing facing, int frame);

/* For loaders. Adds a zeroed animation; the caller has checked the limit. */
struct animation *sprite_add_animation(struct sprite *sprite, const char *name);

/* For loaders. Fills each missing facing with the mirror image of its twin, if that is drawn. */
void drawing_mirror_facings(struct drawing *drawing);
void drawing_free(struct drawing *drawing);
void sprite_free(struct sprite *sprite);
