/* The scenery below the waterline: the water, moonbeams, far ridges and the sea floor. */
#include <stdlib.h>

#include "gradient.h"
#include "parts.h"
#include "ttycade/core/memory.h"

enum { BANDS = 8, VIVID_BANDS = 14, WATER_BOTTOM = 400, GRAIN_SEED = 5 };

/* Thin characters need dark water. Blocks get two blues in 256 colours, which meet above the
 * submarines, and a single one in 8. */
static const rgb WATER[MEDIUM_COUNT][GRADIENT_STOPS] = {
    [MEDIUM_CHARACTERS] = {0x062878, 0x05246a, 0x042060, 0x031c58, 0x021852},
    [MEDIUM_BLOCKS] = {0x0858a2, 0x064c90, 0x044486, 0x043e7e, 0x023676},
    [MEDIUM_PIXELS] = {0x146aa8, 0x0e5292, 0x0b3e7a, 0x082c60, 0x061c48},
};

/* Each starts so many units under the floor's surface. */
static const struct {
    int depth;
    rgb color, vivid_color;
} STRATA[] = {
    {0, 0xa8905c, 0x9aa88c},  {5, 0x5c5a50, 0x5c7474},  {22, 0x3c3c44, 0x3a4c60},
    {44, 0x262630, 0x26324c}, {66, 0x1a1a24, 0x181f38},
};

static const struct {
    enum piece piece;
    int frame, x;
    enum detail least;
} ORNAMENTS[] = {
    {PIECE_WRECK, 0, 560, DETAIL_PLAIN}, {PIECE_ROCK, 0, 95, DETAIL_RICH},
    {PIECE_ROCK, 1, 330, DETAIL_RICH},   {PIECE_ROCK, 0, 725, DETAIL_RICH},
    {PIECE_CORAL, 0, 150, DETAIL_PLAIN}, {PIECE_CORAL, 1, 285, DETAIL_PLAIN},
    {PIECE_CORAL, 0, 680, DETAIL_RICH},
};

/* Beyond the field's sides the floor is mirrored, and where dots are large it is averaged, or its
 * roughness would show as stray blocks. */
int sea_floor_under(const struct viewport *viewport, const struct battle *battle, int x)
{
    enum { SMOOTHING = 30 };
    int reach = viewport_is_fine(viewport) ? 0 : SMOOTHING;
    int middle = (x - viewport->field.x) * FIELD_WIDTH / viewport->field.width;
    int sum = 0;
    for (int at = middle - reach; at <= middle + reach; at++) {
        int column = abs(at) % (2 * FIELD_WIDTH);
        sum += battle->floor[column < FIELD_WIDTH ? column : 2 * FIELD_WIDTH - 1 - column];
    }
    return viewport_y(viewport, sum / (2 * reach + 1));
}

/* Beams fan out from under the moon. With real pixels they fade away; blocks have too few blues
 * for that, so there they narrow to nothing. */
static void draw_moonbeams(const struct viewport *viewport, const struct gradient *water)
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
            int spread = viewport_has_pixels(viewport) ? length + down : (length - down) * 3 / 2;
            struct rect line = {.y = viewport->waterline + down, .height = viewport->zoom};
            line.width = BEAMS[i].width * viewport->field.width / FIELD_WIDTH * spread / length;
            line.x = viewport_x(viewport, BEAMS[i].x) - down * slant_percent / 100 - line.width / 2;
            if (viewport_has_pixels(viewport))
                scene_shade(viewport->scene, LAYER_FAR, line, BEAM,
                            (FADE_STEPS - down * FADE_STEPS / length) * FADE_PERCENT);
            else
                scene_fill(viewport->scene, LAYER_FAR, line, water->stops[0]);
        }
    }
}

/* A range of hills that wanders between two depths. */
static void draw_ridge(const struct viewport *viewport, int highest, int lowest, rgb color)
{
    enum { SHORTEST_SLOPE = 20, LONGEST_SLOPE = 70 };
    struct random random = {(uint64_t)highest};
    int from = viewport_y(viewport, lowest);
    for (int x = 0; x < viewport->stage->width;) {
        int to = viewport_y(viewport, random_between(&random, highest, lowest));
        int run = random_between(&random, SHORTEST_SLOPE, LONGEST_SLOPE);
        run = 1 + run * viewport->art_width / FIELD_WIDTH;
        for (int step = 0; step < run; step++, x += viewport->zoom) {
            struct rect column = {x, from + (to - from) * step / run, viewport->zoom,
                                  viewport->stage->height};
            scene_fill(viewport->scene, LAYER_FAR, column, color);
        }
        from = to;
    }
}

static void draw_ornaments(const struct viewport *viewport, const struct battle *battle)
{
    for (size_t i = 0; i < COUNT_OF(ORNAMENTS); i++) {
        if (viewport->detail < ORNAMENTS[i].least)
            continue;
        /* Bedded in at its lowest point, so that no part of it hangs in the water. */
        int x = viewport_x(viewport, ORNAMENTS[i].x);
        int reach = viewport_drawing(viewport, ORNAMENTS[i].piece)->width * viewport->zoom / 2;
        int lowest = 0;
        for (int dx = -reach; dx <= reach; dx++)
            lowest = max_int(lowest, sea_floor_under(viewport, battle, x + dx));
        viewport_put(viewport, LAYER_NEAR,
                     (struct figure){ORNAMENTS[i].piece, ORNAMENTS[i].frame, .x = x,
                                     .y = lowest - viewport->stage->ascii, .standing = true});
    }
}

static void draw_floor_in_pixels(const struct viewport *viewport, const struct battle *battle)
{
    struct random random = {GRAIN_SEED};
    int zoom = viewport->zoom;
    for (int x = 0; x < viewport->stage->width; x += zoom) {
        int surface = sea_floor_under(viewport, battle, x);
        rgb above = RGB_NONE;
        for (size_t i = 0; i < COUNT_OF(STRATA); i++) {
            rgb color = viewport_has_pixels(viewport) ? STRATA[i].vivid_color : STRATA[i].color;
            int top = surface + divide_up(STRATA[i].depth * viewport->field.height, FIELD_HEIGHT);
            scene_fill(viewport->scene, LAYER_NEAR,
                       (struct rect){x, top, zoom, viewport->stage->height}, color);
            if (i > 0 && viewport->detail >= DETAIL_RICH &&
                random_one_in(&random, viewport_is_fine(viewport) ? 2 : 7)) {
                int grain = random_between(&random, 1, viewport_is_fine(viewport) ? 5 : 2);
                viewport_stroke(viewport, LAYER_NEAR, x, top + grain * zoom, 1, above, 0);
            }
            above = color;
        }
    }
}

static void draw_floor_in_characters(const struct viewport *viewport, const struct battle *battle)
{
    enum { GRAIN_ODDS = 14 };
    struct random random = {GRAIN_SEED};
    int height = viewport->stage->height;
    for (int x = 0; x < viewport->stage->width; x++) {
        int surface = sea_floor_under(viewport, battle, x);
        scene_fill(viewport->scene, LAYER_NEAR, (struct rect){x, surface, 1, height},
                   STRATA[COUNT_OF(STRATA) - 1].color);
        viewport_stroke(viewport, LAYER_NEAR, x, surface, 1, STRATA[0].color,
                        surface % 2 ? '=' : '"');
        for (int y = surface + 2; y < height; y += 2)
            if (random_one_in(&random, GRAIN_ODDS))
                viewport_stroke(viewport, LAYER_NEAR, x, y, 1, STRATA[0].color, '.');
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

void sea_draw_underwater(const struct viewport *viewport, const struct battle *battle)
{
    enum { FAR_RIDGE = 0x07224f, NEAR_RIDGE = 0x041840, PLAIN_RIDGE = 0x02205c };
    struct gradient water = {viewport->waterline, viewport_y(viewport, WATER_BOTTOM),
                             viewport_has_pixels(viewport) ? VIVID_BANDS : BANDS,
                             WATER[viewport->medium], .interleaved = viewport_has_pixels(viewport)};
    gradient_paint(&water, viewport, viewport->waterline, viewport->stage->height);
    if (viewport->stage->ascii) {
        draw_floor_in_characters(viewport, battle);
    } else {
        if (viewport->detail >= DETAIL_RICH)
            draw_moonbeams(viewport, &water);
        if (viewport_has_pixels(viewport))
            draw_ridge(viewport, 305, 372, FAR_RIDGE);
        draw_ridge(viewport, 340, 380, viewport_has_pixels(viewport) ? NEAR_RIDGE : PLAIN_RIDGE);
    }
    draw_ornaments(viewport, battle);
    if (!viewport->stage->ascii)
        draw_floor_in_pixels(viewport, battle);
    viewport_stroke(viewport, LAYER_NEAR, 0, viewport->waterline, viewport->stage->width, SURF,
                    '~');
    draw_margins(viewport);
}
