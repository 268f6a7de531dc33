/* The scenery below the waterline: the water, beams of light, far ridges and the sea floor. */
#include "parts.h"

#include <stdlib.h>

#include "scenery.h"
#include "ttycade/core/memory.h"

enum { WATER_BOTTOM = 400, GRAIN_SEED = 5 };

/* Each of the ground's colours starts so many units under its surface. */
static const int STRATA[LIGHTING_STOPS] = {0, 5, 22, 44, 66};

/* Beyond the field's sides the floor is mirrored, and where dots are large it is smoothed, or its
 * roughness would show as stray blocks. */
int underwater_floor_y(const struct viewport *viewport, const int *floor, int x)
{
    enum { SMOOTHING = 30 };
    int reach = stage_has_pixels(viewport->stage) ? 0 : SMOOTHING;
    int middle = (x - viewport->field.x) * FIELD_WIDTH / viewport->field.width;
    if (viewport->detail <= DETAIL_PLAIN)
        middle = divide_down(middle, SMOOTHING) * SMOOTHING + SMOOTHING / 2;
    int sum = 0;
    for (int at = middle - reach; at <= middle + reach; at++) {
        int column = abs(at) % (2 * FIELD_WIDTH);
        sum += floor[column < FIELD_WIDTH ? column : 2 * FIELD_WIDTH - 1 - column];
    }
    return viewport_y(viewport, sum / (2 * reach + 1));
}

/* Beams slant down from the right, and fade away. */
static void draw_beams(const struct viewport *viewport)
{
    enum { BEAM = 0x8cdcff, FADE_STEPS = 4, FADE_PERCENT = 3, SLANT_DIVISOR = 8 };
    static const struct {
        int x, width, length;
    } BEAMS[] = {{745, 14, 130}, {690, 26, 170}, {625, 38, 200}, {560, 16, 160},
                 {490, 30, 180}, {400, 14, 120}, {310, 24, 130}, {180, 16, 90}};
    for (size_t i = 0; i < COUNT_OF(BEAMS); i++) {
        int length = BEAMS[i].length * viewport->field.height / FIELD_HEIGHT;
        int slant_percent = (FIELD_WIDTH - BEAMS[i].x) / SLANT_DIVISOR;
        for (int down = 0; down < length; down += viewport->zoom) {
            struct rect line = {.y = viewport->waterline + down, .height = viewport->zoom};
            line.width =
                BEAMS[i].width * viewport->field.width / FIELD_WIDTH * (length + down) / length;
            line.x = viewport_x(viewport, BEAMS[i].x) - down * slant_percent / 100 - line.width / 2;
            scene_shade(viewport->scene, LAYER_FAR, line, BEAM,
                        (FADE_STEPS - down * FADE_STEPS / length) * FADE_PERCENT);
        }
    }
}

/* A range of hills that wanders between two depths. */
static void draw_ridge(const struct viewport *viewport, int highest, int lowest, rgb color)
{
    const struct scenery *scenery = viewport->lighting.scenery;
    struct random random = {(uint64_t)highest};
    int from = viewport_y(viewport, lowest);
    for (int x = 0; x < viewport->stage->width;) {
        int to = viewport_y(viewport, random_between(&random, highest, lowest));
        int run = random_between(&random, scenery->ridges.shortest, scenery->ridges.longest);
        run = 1 + run * viewport->art_width / FIELD_WIDTH;
        if (scenery->ridges.are_columns)
            from = to;
        for (int step = 0; step < run; step++, x += viewport->zoom) {
            struct rect column = {x, from + (to - from) * step / run, viewport->zoom,
                                  viewport->stage->height};
            scene_fill(viewport->scene, LAYER_FAR, column, color);
        }
        from = to;
    }
}

static void draw_ornaments(const struct viewport *viewport, const int *floor)
{
    for (const struct prop *prop = viewport->lighting.scenery->ornaments; prop->sprite.name;
         prop++) {
        if (!scenery_shows(viewport, prop))
            continue;
        /* Bedded in at its lowest point, so that no part of it hangs in the water. */
        int x = viewport_x(viewport, prop->x);
        int reach = sea_sprite_drawing(viewport, prop->sprite)->width * viewport->zoom / 2;
        int lowest = 0;
        for (int dx = -reach; dx <= reach; dx++)
            lowest = max_int(lowest, underwater_floor_y(viewport, floor, x + dx));
        figure_put(viewport, LAYER_NEAR,
                   (struct figure){prop->sprite, prop->frame, .x = x,
                                   .y = lowest - viewport->stage->ascii, .standing = true,
                                   .tint = viewport->lighting.ornaments});
    }
}

static void draw_floor_in_pixels(const struct viewport *viewport, const int *floor)
{
    const struct stage *stage = viewport->stage;
    const rgb *colors = viewport->lighting.ground;
    struct random random = {GRAIN_SEED};
    int zoom = viewport->zoom;
    bool has_pixels = stage_has_pixels(stage);

    /* A cell of sextants could not show a thin top layer as well as what is on both sides of it. */
    int least_depth = stage_has_sextants(stage) ? 2 : 1;
    for (int x = 0; x < stage->width; x += zoom) {
        int surface = underwater_floor_y(viewport, floor, x);
        for (int i = 0; i < LIGHTING_STOPS; i++) {
            int top =
                surface + max_int(i * least_depth,
                                  divide_up(STRATA[i] * viewport->field.height, FIELD_HEIGHT));
            scene_fill(viewport->scene, LAYER_NEAR, (struct rect){x, top, zoom, stage->height},
                       colors[i]);
            if (i > 0 && viewport->detail >= DETAIL_RICH &&
                random_one_in(&random, has_pixels ? 2 : 7)) {
                int grain = random_between(&random, 1, has_pixels ? 5 : 2);
                viewport_stroke(viewport, LAYER_NEAR, x, top + grain * zoom, 1, colors[i - 1], 0);
            }
        }
    }
}

static void draw_floor_in_characters(const struct viewport *viewport, const int *floor)
{
    enum { GRAIN_ODDS = 14 };
    const struct scenery *scenery = viewport->lighting.scenery;
    struct random random = {GRAIN_SEED};
    int height = viewport->stage->height;
    for (int x = 0; x < viewport->stage->width; x++) {
        int surface = underwater_floor_y(viewport, floor, x);
        scene_fill(viewport->scene, LAYER_NEAR, (struct rect){x, surface, 1, height},
                   viewport->lighting.ground[LIGHTING_STOPS - 1]);
        viewport_stroke(viewport, LAYER_NEAR, x, surface, 1, scenery->floor.ink,
                        scenery->floor.glyphs[surface & 1]);
        for (int y = surface + 2; y < height; y += 2)
            if (random_one_in(&random, GRAIN_ODDS))
                viewport_stroke(viewport, LAYER_NEAR, x, y, 1, scenery->floor.ink, '.');
    }
}

/* A seam that wanders `length` pixels to the right, and is thickest in the middle. */
static void draw_seam(const struct viewport *viewport, struct random *random, int x, int y,
                      int length)
{
    enum { GLOW_PERCENT = 12, DULL_LAVA = 0xaf7000, BEND_ODDS = 3 };
    const rgb *paints = viewport->lighting.paints;
    bool is_fine = viewport_is_fine(viewport);
    int zoom = viewport->zoom;
    for (int step = 0; step < length; step++, x += zoom) {
        int swell = is_fine ? min_int(step, length - step) * 6 / length : 0;
        if (random_one_in(random, BEND_ODDS))
            y += random_between(random, -1, 1) * zoom;
        struct rect seam = {x, y - swell / 2 * zoom, zoom, (1 + swell) * zoom};
        for (int ring = 1; ring <= swell && viewport_has_true_color(viewport); ring++)
            scene_shade(
                viewport->scene, LAYER_NEAR,
                (struct rect){x, seam.y - 2 * ring * zoom, zoom, seam.height + 4 * ring * zoom},
                paints[LAVA_CRUST], GLOW_PERCENT);
        scene_hatch(viewport->scene, LAYER_NEAR, seam, swell > 0 ? paints[LAVA_CRUST] : DULL_LAVA,
                    '~');
        if (swell > 1)
            viewport_stroke(viewport, LAYER_NEAR, x, y, 1, paints[LAVA_CORE], 0);
    }
}

/* It lies well under the ground's surface, where no weapon goes. */
static void draw_lava(const struct viewport *viewport, const int *floor)
{
    enum { SHALLOW = 28, DEEP = 54, SHORTEST = 50, LONGEST = 110, SPACING = 85 };
    struct random random = {GRAIN_SEED};
    for (int i = 0; i * SPACING < FIELD_WIDTH - LONGEST; i++) {
        int x = viewport_x(viewport, i * SPACING + SHORTEST / 2);
        int depth = (i % 2 ? DEEP : SHALLOW) * viewport->field.height / FIELD_HEIGHT;
        int length = random_between(&random, SHORTEST, LONGEST) * viewport->art_width / FIELD_WIDTH;
        draw_seam(viewport, &random, x, underwater_floor_y(viewport, floor, x) + depth, length);
    }
}

/* In a window wider than the field, darker water shows where the ship cannot go. */
static void draw_margins(const struct viewport *viewport)
{
    enum { MARGIN = 0x000014, MARGIN_PERCENT = 45 };
    int sides[] = {viewport->field.x - 1, viewport->field.x + viewport->field.width};
    struct rect margin = {0, viewport->waterline, viewport->stage->width, viewport->stage->height};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        margin.x = i == 0 ? viewport->field.x - margin.width : sides[i];
        scene_shade(viewport->scene, LAYER_NEAR, margin, MARGIN, MARGIN_PERCENT);
        scene_hatch(viewport->scene, LAYER_NEAR,
                    (struct rect){sides[i], margin.y, 1, margin.height}, MARGIN, ':');
    }
}

void underwater_draw(const struct viewport *viewport, const int *floor)
{
    const struct lighting *lighting = &viewport->lighting;
    const struct stage *stage = viewport->stage;
    scenery_draw_gradient(viewport, lighting->water, viewport->waterline,
                          viewport_y(viewport, WATER_BOTTOM), stage->height);
    if (viewport_has_true_color(viewport) && viewport->detail >= DETAIL_RICH) {
        if (lighting->sky != SKY_STORM)
            draw_beams(viewport);
        draw_ridge(viewport, 305, 372, lighting->far_ridge);
    }
    scenery_draw_shapes(viewport, lighting->scenery->near_shapes);
    if (stage->ascii) {
        draw_floor_in_characters(viewport, floor);
        draw_ornaments(viewport, floor);
    } else {
        draw_ridge(viewport, 352, 385, lighting->near_ridge);
        draw_ornaments(viewport, floor);
        draw_floor_in_pixels(viewport, floor);
    }
    if (lighting->scenery->floor.has_lava)
        draw_lava(viewport, floor);
    viewport_stroke(viewport, LAYER_NEAR, 0, viewport->waterline, stage->width, lighting->surf,
                    '~');
    draw_margins(viewport);
}
