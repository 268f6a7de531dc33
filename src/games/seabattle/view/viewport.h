/* How the field lies on a stage, and how it is lit. */
#pragma once

#include "lighting.h"
#include "ttycade/games/game.h"

/* How much there is room to show. ASCII never reaches the last. */
enum detail {
    DETAIL_BARE,  /* only what the game needs */
    DETAIL_PLAIN, /* a few ornaments: 80x24 */
    DETAIL_RICH,
    DETAIL_FINE, /* pixels are small enough for thin lines and single specks */
};

struct viewport {
    struct scene *scene;
    const struct stage *stage;
    const struct art *art;
    struct lighting lighting;
    struct rect field; /* in dots: all of the stage, unless that is very wide or very tall */
    int waterline;     /* the first row of dots that is water */
    int horizon;       /* where the far sea, behind the ship, meets the sky */
    int zoom;          /* dots along the side of a sprite's pixel */
    int art_width;     /* the field's width in such pixels, for choosing among drawings */
    enum detail detail;
};

/* With the surface of the sea so many units down the field. */
struct viewport viewport_of(struct scene *scene, const struct art *art, struct lighting lighting,
                            int waterline);

static inline bool viewport_is_fine(const struct viewport *viewport)
{
    return viewport->detail == DETAIL_FINE;
}

/* Whether faint shades can be shown. */
static inline bool viewport_has_true_color(const struct viewport *viewport)
{
    return viewport->stage->depth == DEPTH_24BIT && !viewport->stage->ascii;
}

/* From the field's units to dots. */
int viewport_x(const struct viewport *viewport, int x);
int viewport_y(const struct viewport *viewport, int y);

/* The same for what is in the sky, which stretches from the top of the stage to the waterline. */
int viewport_sky_y(const struct viewport *viewport, int y);

/* The nearest edge between rows of cells, where cells have only two colours; otherwise `y`. */
int viewport_snap_y(const struct viewport *viewport, int y);

/* For what blinks: true half of the time, and always with reduced motion. */
bool viewport_blink(const struct viewport *viewport, int clock);

/* A level stroke one pixel thick, which an ASCII stage shows as `glyph`. */
void viewport_stroke(const struct viewport *viewport, enum layer layer, int x, int y, int pixels,
                     rgb color, char glyph);

/* A point of light: a pixel where those are small, and otherwise `glyph`, which is finer. */
void viewport_speck(const struct viewport *viewport, enum layer layer, int x, int y, rgb color,
                    char glyph);

/* A few letters with their middle at a dot, moved along if they would not fit on the stage. */
void viewport_label(const struct viewport *viewport, enum layer layer, int x, int y,
                    struct style style, const char *text);
