/* The scenery above the waterline: the night sky, the moon, far land and the far sea. */
#include <math.h>
#include <stdlib.h>

#include "gradient.h"
#include "parts.h"
#include "ttycade/core/memory.h"

enum { STAR_SEED = 11, DOTS_A_STAR = 45, FINE_DOTS_A_STAR = 170, BRIGHT_STAR_ODDS = 14 };
enum { FAR_SEA = 0x0a2c6c, FAR_SWELL = 0x144890 };

/* Blocks get navy blue in 256 colours and black in 8, with a glow along the horizon in both. */
static const rgb NIGHT[MEDIUM_COUNT][GRADIENT_STOPS] = {
    [MEDIUM_CHARACTERS] = {0x04040c, 0x04040e, 0x050510, 0x060612, 0x060616},
    [MEDIUM_BLOCKS] = {0x04063c, 0x060842, 0x0a0e48, 0x0e144e, 0x1a2080},
    [MEDIUM_PIXELS] = {0x05061c, 0x0b0f38, 0x171e5c, 0x30307c, 0x644890},
};

static const struct {
    int frame;
    int x, y;
} CLOUDS[] = {
    {0, 190, 54},
    {1, 430, 44},
    {1, 745, 88},
};

static int under_score(const struct viewport *viewport)
{
    return stage_dots(viewport->stage, (struct rect){0, 0, 1, 1}).height;
}

static void draw_stars(const struct viewport *viewport)
{
    static const struct {
        rgb color;
        char glyph;
    } KINDS[] = {
        {0x5f5faf, '.'}, {0x5f5faf, '.'}, {0x8787d7, '.'}, {0x8787d7, '\''}, {0xd7d7ff, '+'}};
    struct random random = {STAR_SEED};
    int zoom = viewport->zoom;
    int top = under_score(viewport);
    int depth = max_int(0, viewport->horizon * 3 / 4 - top);
    int count = viewport->stage->width * depth / (zoom * zoom) /
                (viewport_is_fine(viewport) ? FINE_DOTS_A_STAR : DOTS_A_STAR);
    for (int i = 0; i < count; i++) {
        int x = random_between(&random, 0, viewport->stage->width);
        int y = random_between(&random, top, top + depth);
        int kind = random_between(&random, 0, COUNT_OF(KINDS) - 1);
        if (viewport_is_fine(viewport) && random_one_in(&random, BRIGHT_STAR_ODDS)) {
            viewport_stroke(viewport, LAYER_FAR, x - zoom, y, 3, KINDS[0].color, 0);
            scene_fill(viewport->scene, LAYER_FAR, (struct rect){x, y - zoom, zoom, 3 * zoom},
                       KINDS[0].color);
            kind = COUNT_OF(KINDS) - 1;
        }
        viewport_speck(viewport, LAYER_FAR, x, y, KINDS[kind].color, KINDS[kind].glyph);
    }
}

static void shade_disc(const struct viewport *viewport, int x, int y, int radius, rgb color,
                       int percent)
{
    int zoom = viewport->zoom;
    for (int row = -radius; row < radius; row++) {
        int reach = (int)lround(sqrt(radius * radius - (row + 0.5) * (row + 0.5)));
        struct rect line = {x - reach * zoom, y + row * zoom, 2 * reach * zoom, zoom};
        scene_shade(viewport->scene, LAYER_FAR, line, color, percent);
    }
}

static void draw_moon(const struct viewport *viewport)
{
    enum { GLOW = 0x9cb0ff, GLOW_PERCENT = 7, GLOW_RINGS = 4, PLAIN_GLOW = 0x141c78 };
    struct figure moon = {PIECE_MOON, .x = viewport_x(viewport, MOON_X),
                          .y = viewport->waterline * MOON_Y / WATERLINE};
    int radius = viewport_drawing(viewport, PIECE_MOON)->width / 2;
    moon.y = max_int(moon.y, under_score(viewport) + radius);
    if (viewport_has_pixels(viewport)) {
        for (int ring = 1; ring <= GLOW_RINGS; ring++)
            shade_disc(viewport, moon.x, moon.y, radius + radius * ring * (ring + 2) / 20, GLOW,
                       GLOW_PERCENT);
    } else if (!viewport->stage->ascii && viewport->detail >= DETAIL_RICH) {
        /* Faint tints would turn grey in 256 colours. */
        shade_disc(viewport, moon.x, moon.y, radius * 3 / 2, PLAIN_GLOW, 100);
    }
    viewport_put(viewport, LAYER_FAR, moon);
}

/* A line of the moon's path across the water: glints that are brightest in the middle. */
static void draw_glints(const struct viewport *viewport, struct random *random, int y, int reach)
{
    enum { LONGEST_GLINT = 7, WIDEST_GAP = 4 };
    int x = -reach + random_between(random, -WIDEST_GAP, WIDEST_GAP);
    while (x < reach) {
        int length = random_between(random, 2, LONGEST_GLINT);
        bool is_central = abs(2 * x + length) < reach;
        viewport_stroke(viewport, LAYER_FAR, viewport_x(viewport, MOON_X) + x * viewport->zoom, y,
                        length, is_central ? MOONLIGHT : SURF, 0);
        x += length + random_between(random, 1, WIDEST_GAP);
    }
}

/* The strip of sea between the ship and the horizon. Its swells lengthen as they come nearer. */
static void draw_far_sea(const struct viewport *viewport)
{
    enum { CLOSEST_SWELLS = 8, FURTHEST_SWELLS = 60 };
    struct random random = {STAR_SEED};
    struct rect strip = {0, viewport->horizon, viewport->stage->width,
                         viewport->waterline - viewport->horizon};
    scene_fill(viewport->scene, LAYER_FAR, strip, FAR_SEA);
    for (int line = 0; line * viewport->zoom < strip.height; line++) {
        int y = strip.y + line * viewport->zoom;
        for (int x = 0; x < strip.width;) {
            x += random_between(&random, CLOSEST_SWELLS, FURTHEST_SWELLS) * viewport->zoom;
            viewport_stroke(viewport, LAYER_FAR, x, y, 3 + line, FAR_SWELL, 0);
        }
        if (line % 2 == 0)
            draw_glints(viewport, &random, y,
                        viewport_drawing(viewport, PIECE_MOON)->width / 2 + line);
    }
}

void sea_draw_sky(const struct viewport *viewport)
{
    enum { BANDS = 5, VIVID_BANDS = 13, ISLAND_X = 250 };
    struct gradient night = {0, viewport->horizon,
                             viewport_has_pixels(viewport) ? VIVID_BANDS : BANDS,
                             NIGHT[viewport->medium], .interleaved = viewport_is_fine(viewport)};
    gradient_paint(&night, viewport, 0, viewport->waterline);
    draw_stars(viewport);
    draw_moon(viewport);
    if (viewport->detail == DETAIL_BARE)
        return;
    for (size_t i = 0; i < COUNT_OF(CLOUDS); i++)
        viewport_put(viewport, LAYER_FAR,
                     (struct figure){PIECE_CLOUD, CLOUDS[i].frame,
                                     .x = viewport_x(viewport, CLOUDS[i].x),
                                     .y = viewport->waterline * CLOUDS[i].y / WATERLINE});
    /* In characters, land behind the ship would be hard to tell from it. */
    if (!viewport->stage->ascii)
        viewport_put(viewport, LAYER_FAR,
                     (struct figure){PIECE_ISLAND, .x = viewport_x(viewport, ISLAND_X),
                                     .y = viewport->horizon, .standing = true});
    draw_far_sea(viewport);
}
