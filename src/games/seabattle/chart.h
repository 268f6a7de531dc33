/* How the field lies on a stage, and putting the game's sprites on it. */
#pragma once

#include "battle.h"
#include "ttycade/art/art.h"
#include "ttycade/core/scene.h"

struct chart {
    struct scene *scene;
    const struct stage *stage;
    const struct art *art;
    struct rect field; /* in dots: all of the stage, unless that is very wide or very tall */
    int waterline;     /* the first row of dots that is water */
    int horizon;       /* where the far sea, behind the ship, meets the sky */
    int zoom;          /* dots along the side of a sprite's pixel */
    int art_width;     /* the field's width in such pixels, for choosing among drawings */
    bool fine;         /* pixels are small enough for thin lines and single specks */
    bool cramped;      /* there is no room for ornaments */
    bool vivid;        /* real pixels, whose colours are shown exactly */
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
    rgb tint;
    int tint_percent;
};

struct chart chart_of(struct scene *scene, const struct art *art);

/* From the field's units to dots. */
int chart_x(const struct chart *chart, int x);
int chart_y(const struct chart *chart, int y);

/* The drawing of a piece that suits the stage. */
const struct drawing *chart_drawing(const struct chart *chart, enum piece piece);

/* Returns the dots that the figure covers. What moves is cut off at the field's sides. */
struct rect chart_put(const struct chart *chart, enum layer layer, struct figure figure);

/* A level stroke one pixel thick, which an ASCII stage shows as `glyph`. */
void chart_stroke(const struct chart *chart, enum layer layer, int x, int y, int pixels, rgb color,
                  char glyph);
