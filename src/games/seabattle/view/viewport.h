/* How the field lies on a stage, and putting the game's sprites on it. */
#pragma once

#include "../battle.h"
#include "ttycade/art/art.h"
#include "ttycade/core/scene.h"

/* Only with real pixels can we count on colours being shown as they are. */
enum medium { MEDIUM_CHARACTERS, MEDIUM_BLOCKS, MEDIUM_PIXELS, MEDIUM_COUNT };

/* How much there is room to show. Characters never reach the last. */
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
    struct rect field; /* in dots: all of the stage, unless that is very wide or very tall */
    int waterline;     /* the first row of dots that is water */
    int horizon;       /* where the far sea, behind the ship, meets the sky */
    int zoom;          /* dots along the side of a sprite's pixel */
    int art_width;     /* the field's width in such pixels, for choosing among drawings */
    enum detail detail;
    enum medium medium;
};

enum piece {
    PIECE_PATROL = SUBMARINE_PATROL,
    PIECE_SCOUT = SUBMARINE_SCOUT,
    PIECE_HUNTER = SUBMARINE_HUNTER,
    PIECE_SHIP,
    PIECE_SPARE,
    PIECE_CHARGE,
    PIECE_TORPEDO,
    PIECE_BLAST,
    PIECE_SPLASH,
    PIECE_SILT,
    PIECE_LOGO,
    PIECE_MOON,
    PIECE_CLOUD,
    PIECE_ISLAND,
    PIECE_LIGHTHOUSE,
    PIECE_WRECK,
    PIECE_ROCK,
    PIECE_WEED,
    PIECE_CORAL,
    PIECE_FISH,
    PIECE_COUNT,
};

/* One frame of a piece, and where it goes. */
struct figure {
    enum piece piece;
    int frame;
    bool leftwards;
    int x, y;      /* of its middle, in dots */
    bool standing; /* `y` is just under its foot instead */
    bool level;    /* it keeps its depth, so it may as well fill whole cells, and change fewer */
    rgb tint;
    int tint_percent;
};

struct viewport viewport_of(struct scene *scene, const struct art *art);

static inline bool viewport_is_fine(const struct viewport *viewport)
{
    return viewport->detail == DETAIL_FINE;
}

static inline bool viewport_has_pixels(const struct viewport *viewport)
{
    return viewport->medium == MEDIUM_PIXELS;
}

/* From the field's units to dots. */
int viewport_x(const struct viewport *viewport, int x);
int viewport_y(const struct viewport *viewport, int y);

/* The drawing of a piece that suits the stage. */
const struct drawing *viewport_drawing(const struct viewport *viewport, enum piece piece);

/* Returns the dots that the figure covers. What moves is cut off at the field's sides. */
struct rect viewport_put(const struct viewport *viewport, enum layer layer, struct figure figure);

/* A level stroke one pixel thick, which an ASCII stage shows as `glyph`. */
void viewport_stroke(const struct viewport *viewport, enum layer layer, int x, int y, int pixels,
                     rgb color, char glyph);

/* A point of light: a pixel where those are small, and otherwise `glyph`, which is finer. */
void viewport_speck(const struct viewport *viewport, enum layer layer, int x, int y, rgb color,
                    char glyph);
