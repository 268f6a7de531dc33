/* The scenery above the waterline: the sky, the sun or moon, clouds, far land and the far sea. */
#include "parts.h"

#include <stdlib.h>

#include "scenery.h"
#include "ttycade/core/memory.h"

enum { SCATTER_SEED = 11, CELLS_A_STAR = 22, FINE_DOTS_A_STAR = 170, BRIGHT_STAR_ODDS = 14 };

static const struct sea_sprite MOON = {"sea-moon", 94}, SUN_IN_ASCII = {"sea-sun", 120};

static int score_row_height(const struct viewport *viewport)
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
    struct random random = {SCATTER_SEED};
    int zoom = viewport->zoom;
    int top = score_row_height(viewport);
    int depth = max_int(0, viewport->horizon * 3 / 4 - top);
    int area = viewport->stage->width * depth;
    int count = viewport_is_fine(viewport) || stage_has_pixels(viewport->stage)
                    ? area / (zoom * zoom * FINE_DOTS_A_STAR)
                    : area / (viewport->stage->cell_width * top * CELLS_A_STAR);
    for (int i = 0; i < count; i++) {
        int x = random_between(&random, 0, viewport->stage->width);
        int y = random_between(&random, top, top + depth);
        int kind = random_between(&random, 0, COUNT_OF(KINDS) - 1);
        if (stage_has_pixels(viewport->stage) && random_one_in(&random, BRIGHT_STAR_ODDS)) {
            viewport_stroke(viewport, LAYER_FAR, x - zoom, y, 3, KINDS[0].color, 0);
            scene_fill(viewport->scene, LAYER_FAR, (struct rect){x, y - zoom, zoom, 3 * zoom},
                       KINDS[0].color);
            kind = COUNT_OF(KINDS) - 1;
        }
        viewport_speck(viewport, LAYER_FAR, x, y, KINDS[kind].color, KINDS[kind].glyph);
    }
}

static void draw_sun_or_moon(const struct viewport *viewport)
{
    enum { MOON_GLOW = 0x9cb0ff, MOON_GLOW_PERCENT = 7, SUN_GLOW_PERCENT = 13, GLOW_RINGS = 4 };
    enum { HIGH_Y = 58 };
    const struct lighting *lighting = &viewport->lighting;
    bool is_moon = lighting->sky == SKY_NIGHT;
    int radius = divide_up(sea_sprite_drawing(viewport, MOON)->height, 2);
    int x = viewport_x(viewport, lighting->light_x);
    int y =
        max_int(viewport_sky_y(viewport, lighting->light_y), score_row_height(viewport) + radius);
    if (viewport->stage->ascii) /* clear of the ship, whose characters would mingle with its own */
        y = min_int(y, viewport_sky_y(viewport, HIGH_Y));
    if (viewport_has_true_color(viewport) && viewport->detail >= DETAIL_RICH)
        for (int ring = 1; ring <= GLOW_RINGS; ring++)
            scenery_shade_disc(viewport, x, y, radius + radius * ring * (ring + 2) / 20,
                               is_moon ? (struct tint){MOON_GLOW, MOON_GLOW_PERCENT}
                                       : (struct tint){lighting->light, SUN_GLOW_PERCENT});
    if (is_moon || viewport->stage->ascii)
        figure_put(viewport, LAYER_FAR,
                   (struct figure){is_moon ? MOON : SUN_IN_ASCII, .x = x, .y = y});
    else
        scenery_shade_disc(viewport, x, y, radius, (struct tint){lighting->light, 100});
}

/* Streaks that stand still, and so cost nothing. A few drops fall among them: see ambience.c. */
static void draw_far_weather(const struct viewport *viewport)
{
    enum { STREAKS = 60, FINE_STREAKS = 220 };
    const struct weather *weather = &viewport->lighting.scenery->weather;
    struct random random = {SCATTER_SEED};
    bool has_pixels = stage_has_pixels(viewport->stage);
    for (int i = 0; i < (viewport->detail >= DETAIL_RICH ? FINE_STREAKS : STREAKS); i++) {
        int x = random_between(&random, 0, viewport->stage->width);
        int y = random_between(&random, viewport->horizon / 3, max_int(0, viewport->horizon - 1));
        for (int down = 0; down < (has_pixels ? weather->streak_pixels : 1); down++)
            viewport_speck(viewport, LAYER_FAR, x - down / 2 * viewport->zoom,
                           y + down * viewport->zoom, weather->far, weather->far_glyph);
    }
}

/* A line of the light's path across the water: glints that are brightest in the middle. */
static void draw_glints(const struct viewport *viewport, struct random *random, int y, int reach)
{
    enum { LONGEST_GLINT = 7, WIDEST_GAP = 4 };
    int x = -reach + random_between(random, -WIDEST_GAP, WIDEST_GAP);
    while (x < reach) {
        int length = random_between(random, 2, LONGEST_GLINT);
        bool is_central = abs(2 * x + length) < reach;
        viewport_stroke(viewport, LAYER_FAR,
                        viewport_x(viewport, viewport->lighting.light_x) + x * viewport->zoom, y,
                        length, is_central ? viewport->lighting.light : viewport->lighting.surf, 0);
        x += length + random_between(random, 1, WIDEST_GAP);
    }
}

/* The strip of sea between the ship and the horizon. Its swells lengthen as they come nearer. */
static void draw_far_sea(const struct viewport *viewport)
{
    enum { CLOSEST_SWELLS = 8, FURTHEST_SWELLS = 60 };
    struct random random = {SCATTER_SEED};
    struct rect strip = {0, viewport->horizon, viewport->stage->width,
                         viewport->waterline - viewport->horizon};
    scene_fill(viewport->scene, LAYER_FAR, strip, viewport->lighting.far_sea);
    for (int line = 0; line * viewport->zoom < strip.height; line++) {
        int y = strip.y + line * viewport->zoom;
        for (int x = 0; x < strip.width;) {
            x += random_between(&random, CLOSEST_SWELLS, FURTHEST_SWELLS) * viewport->zoom;
            viewport_stroke(viewport, LAYER_FAR, x, y, 3 + line, viewport->lighting.swell, 0);
        }
        if (line % 2 == 0 && viewport->lighting.sky != SKY_STORM)
            draw_glints(viewport, &random, y, sea_sprite_drawing(viewport, MOON)->width / 2 + line);
    }
}

void sky_draw(const struct viewport *viewport)
{
    const struct lighting *lighting = &viewport->lighting;
    const struct scenery *scenery = lighting->scenery;
    scenery_draw_gradient(viewport, lighting->air, 0, viewport->horizon, viewport->waterline);
    if (lighting->sky == SKY_NIGHT)
        draw_stars(viewport);
    if (lighting->light_y != 0)
        draw_sun_or_moon(viewport);
    scenery_draw_shapes(viewport, scenery->far_shapes);
    if (lighting->sky == SKY_STORM && !viewport->stage->ascii)
        draw_far_weather(viewport);
    struct figure land = {.standing = true, .tint = lighting->land};
    if (viewport->stage->ascii)
        scenery_draw_props(viewport, LAYER_NEAR, scenery->outlines, land);
    if (viewport->detail == DETAIL_BARE)
        return;
    scenery_draw_props(viewport, LAYER_FAR, scenery->clouds,
                       (struct figure){.snaps_to_rows = true, .tint = lighting->cloud});
    if (!viewport->stage->ascii)
        scenery_draw_props(viewport, LAYER_NEAR, scenery->land, land);
    draw_far_sea(viewport);
}
