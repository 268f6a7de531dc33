/* What makes one place look unlike another. Each has a file of its own, which holds only data. */
#pragma once

#include "sprites.h"

/* A shape or a prop shows under the skies in its set, or under all if that is empty. */
enum { AT_NIGHT = 1 << SKY_NIGHT, IN_STORM = 1 << SKY_STORM };
enum { UNLESS_STORM = (1 << SKY_KINDS) - 1 - IN_STORM };

/* A large part of the scenery, which is drawn to fit any stage but an ASCII one.
 *
 * Its numbers are units of the field. Whatever the stage, y = WATERLINE is the horizon, and the
 * next unit down is the surface of the water in front. */
struct shape {
    enum shape_kind {
        SHAPE_POLYGON, /* its corners, each as x,y */
        SHAPE_STREAM,  /* a thin line, down through each x,y; not where dots are large */
        SHAPE_CURTAIN, /* rays that rise from a line, rightwards through each x,y; three paints */
        SHAPE_PUFFS,   /* clouds, each as x,y,radius, and lit from below; three paints */
        SHAPE_GLOW,    /* faint lights, each as x,y,radius; only in true colour */
    } kind;
    enum paint paint;
    const char *numbers; /* NULL ends a list */
    unsigned skies;
};

/* A sprite that stays in one place. */
struct prop {
    struct sea_sprite sprite; /* one with no name ends a list */
    int frame;
    int x, y; /* as for a shape; y is not used on the floor */
    int least_art_width;
    unsigned skies;
    bool is_hanging; /* y is its top */
};

/* What falls in a storm. */
struct weather {
    rgb near, far;               /* the few drops that fall, and the many that stand still */
    char near_glyph, far_glyph;  /* where pixels are too large */
    int drop_width, drop_height; /* of a near one, in pixels */
    int streak_pixels;           /* the length of a far one */
    int step_ticks;
    bool has_lightning;
};

/* Any list but the ornaments may be NULL. */
struct scenery {
    const struct sky_colors *skies[SKY_KINDS];
    const struct shape *far_shapes, *near_shapes; /* beyond the far sea, and on this side of it */
    const struct prop *clouds;                    /* placed by their middles */
    const struct prop *land;                      /* placed by their feet; not shown in ASCII */
    const struct prop *outlines;                  /* the same, for ASCII alone */
    const struct prop *ornaments;                 /* on the floor */
    bool has_lighthouse;
    struct sea_sprite weed; /* what sways on the floor */
    struct weather weather;
    struct {
        int shortest, longest; /* of their slopes, in units across */
        bool are_columns;
    } ridges;
    struct {
        rgb ink;        /* in ASCII */
        char glyphs[3]; /* of its surface: in the upper half of a cell, and in the lower */
        bool has_lava;
    } floor;
};

extern const struct scenery SCENERY_COAST, SCENERY_ICE, SCENERY_VOLCANO, SCENERY_HARBOR;

const struct scenery *scenery_of(enum place place);

/* From a shape's or a prop's y to dots. */
int scenery_y(const struct viewport *viewport, int y);

bool scenery_shows(const struct viewport *viewport, const struct prop *prop);

/* Like `model`, which says how they are placed and tinted. */
void scenery_draw_props(const struct viewport *viewport, enum layer layer, const struct prop *props,
                        struct figure model);

/* Blanks the outlines around a standing figure, whose characters would mingle with theirs. */
void scenery_clear_around(const struct viewport *viewport, struct figure figure);

/* These two draw in the far layer. The disc's middle is in dots, and its radius in pixels down. */
void scenery_draw_shapes(const struct viewport *viewport, const struct shape *shapes);
void scenery_shade_disc(const struct viewport *viewport, int x, int y, int radius,
                        struct tint shade);

/* Fills whole rows of the far layer from `top` to `end`, in flat bands, with LIGHTING_STOPS colours
 * spread evenly from `top` to `bottom`. Without true colour, only those very colours are used. */
void scenery_draw_gradient(const struct viewport *viewport, const rgb *stops, int top, int bottom,
                           int end);
