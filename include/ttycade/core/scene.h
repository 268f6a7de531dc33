/* What a view wants shown: layers of fills, images and text, for any output to draw.
 *
 * Layers are painted in order, and within a layer things are painted in the order they were added.
 * Everything is clipped to the stage. Where nothing is painted, the terminal's background shows. */
#pragma once

#include <stddef.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/image.h"
#include "ttycade/core/page.h"
#include "ttycade/core/stage.h"

enum layer {
    LAYER_FAR, /* this and the next are static: see scene_needs_scenery() */
    LAYER_NEAR,
    LAYER_SPRITES,
    LAYER_EFFECTS,
    LAYER_TEXT,
    LAYER_OVERLAY, /* the engine's own panels and notices */
    LAYER_COUNT,
};

struct style {
    rgb ink;
    rgb paper; /* RGB_NONE keeps what is behind the text */
    bool bold;
    bool reverse; /* swaps the two: the one highlight that shows without colour */
    bool underline;
};

/* How an image is painted. Zeroed, it is painted as it is. */
struct brush {
    int zoom; /* whole-number enlargement of a pixel image */
    rgb tint;
    int tint_percent;
    struct rect clip; /* in dots; empty for none */
};

/* What a brush makes of an image's colour. */
static inline rgb brush_color(const struct brush *brush, rgb color)
{
    bool is_tinted = brush->tint_percent != 0 && color != RGB_NONE;
    return is_tinted ? rgb_mix(color, brush->tint, brush->tint_percent) : color;
}

enum item_kind { ITEM_FILL, ITEM_SHADE, ITEM_HATCH, ITEM_IMAGE, ITEM_TEXT, ITEM_INSET };

/* What the scene_* calls below leave for a renderer to read. */
struct item {
    enum item_kind kind;
    struct rect area; /* in cells for text and insets, otherwise in dots */
    union {
        struct {
            rgb color;
            int percent;
            char glyph;
        } paint;
        struct {
            const struct image *image;
            struct brush brush;
        } sprite;
        struct {
            size_t offset; /* into its layer's `text` */
            struct style style;
            int zoom; /* each character covers this many cells each way */
        } text;
        struct {
            const struct scene *scene;
            int column, row;
        } inset;
    };
};

struct scene_layer {
    struct item *items;
    size_t count, capacity;
    struct buffer text;
};

/* A zeroed struct is an empty scene. Its memory is reused, so a steady frame allocates nothing. */
struct scene {
    struct stage stage;
    struct stage unzoomed; /* as given to scene_begin() */
    struct scene_layer layers[LAYER_COUNT];
    struct text_page page; /* in place of the static layers, if it has cells */
    bool has_scenery;
    uint64_t scenery_key;
    unsigned scenery_edition; /* changes whenever the static layers do */
};

/* Starts a frame. The static layers are kept unless the stage has changed. */
void scene_begin(struct scene *scene, const struct stage *stage);

/* Drops the static layers, for when another view takes the scene over. */
void scene_forget_scenery(struct scene *scene);
void scene_free(struct scene *scene);

/* True when the static layers are empty and must be described now: at first, on a new stage, and
 * when `key`, which sums up whatever else they depend on, differs from last time. */
bool scene_needs_scenery(struct scene *scene, uint64_t key);

/* Scenery that is a user's text, and nothing else. The terminal itself shows it, as it showed the
 * original, wherever nothing covers it. */
void scene_page(struct scene *scene, const char *text);

/* A solid colour. On an ASCII stage it is the background of whole cells. */
void scene_fill(struct scene *scene, enum layer layer, struct rect dots, rgb color);

/* A translucent colour, which tints the text under it too. */
void scene_shade(struct scene *scene, enum layer layer, struct rect dots, rgb color, int percent);

/* A fill that an ASCII stage shows as `glyph` in that colour: a star, a spark, the waterline. */
void scene_hatch(struct scene *scene, enum layer layer, struct rect dots, rgb color, char glyph);

/* An image with its top left at a dot. It must outlive the frame. */
void scene_image(struct scene *scene, enum layer layer, int x, int y, const struct image *image);
void scene_image_with(struct scene *scene, enum layer layer, int x, int y,
                      const struct image *image, struct brush brush);

/* One line of UTF-8, starting at a cell. Combining marks share their letter's cell. Whatever cannot
 * be shown, controls too, becomes '?'. */
PRINTF_LIKE(6)
void scene_text(struct scene *scene, enum layer layer, int column, int row, struct style style,
                const char *format, ...);

/* The same, with its middle at `column`. */
PRINTF_LIKE(6)
void scene_text_centered(struct scene *scene, enum layer layer, int column, int row,
                         struct style style, const char *format, ...);

enum { SCENE_MAX_TEXT_ZOOM = 15 };

/* Makes cells `zoom` times as large each way, for the text and panels that follow. `scene->stage`
 * then has fewer and larger cells over the same dots, so whatever is laid out from it grows by
 * itself. Call it again with 1 when done. It does nothing on a stage without pixels. */
void scene_zoom_text(struct scene *scene, int zoom);

/* A window, `cells` large, onto another scene, whose cell (column, row) is at its top left. The
 * other scene's stage comes from stage_resized(), and it must outlive the frame. */
void scene_inset(struct scene *scene, enum layer layer, struct rect cells,
                 const struct scene *other, int column, int row);
