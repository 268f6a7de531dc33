/* The scenery below the waterline: the water, moonbeams, far ridges and the sea floor. */
#include <stdlib.h>

#include "gradient.h"
#include "ttycade/core/memory.h"
#include "view.h"

enum { BANDS = 5, VIVID_BANDS = 14, WATER_BOTTOM = 400, GRAIN_SEED = 5 };

/* In 256 colours the first is two blues that meet above the submarines, and in 8 it is all blue. */
static const rgb WATER[GRADIENT_STOPS] = {0x0860b0, 0x065094, 0x044688, 0x043e7e, 0x023676};
static const rgb VIVID_WATER[GRADIENT_STOPS] = {0x1878b4, 0x0f5898, 0x0b407c, 0x082c60, 0x061c48};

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
} ORNAMENTS[] = {
    {PIECE_WRECK, 0, 545}, {PIECE_ROCK, 0, 95},   {PIECE_ROCK, 1, 330},  {PIECE_ROCK, 0, 735},
    {PIECE_CORAL, 0, 150}, {PIECE_CORAL, 1, 285}, {PIECE_CORAL, 0, 680},
};

/* The floor's height under any dot. Beyond the field's sides it is mirrored. */
static int floor_under(const struct chart *chart, const struct battle *battle, int x)
{
    int column = abs((x - chart->field.x) * FIELD_WIDTH / chart->field.width) % (2 * FIELD_WIDTH);
    return battle->floor[column < FIELD_WIDTH ? column : 2 * FIELD_WIDTH - 1 - column];
}

/* A beam is the colour of shallower water, so it fades by itself and adds nothing to the palette.
 */
static void draw_moonbeams(const struct chart *chart, const struct gradient *water)
{
    static const struct {
        int x, width, length, slant_percent;
    } BEAMS[] = {{700, 22, 130, -6}, {640, 40, 190, 8},  {575, 18, 150, 22}, {500, 34, 170, 36},
                 {410, 14, 110, 50}, {320, 26, 120, 62}, {190, 16, 80, 76}};
    int lift = (water->bottom - water->top) / (chart->vivid ? 8 : 3);
    for (size_t i = 0; i < COUNT_OF(BEAMS); i++) {
        int length = BEAMS[i].length * chart->field.height / FIELD_HEIGHT;
        for (int down = 0; down < length; down += chart->zoom) {
            int y = chart->waterline + down;
            int width = BEAMS[i].width * chart->field.width / FIELD_WIDTH;
            width = width * min_int(length + down, 4 * (length - down)) / length;
            int x = chart_x(chart, BEAMS[i].x) - down * BEAMS[i].slant_percent / 100 - width / 2;
            scene_fill(chart->scene, LAYER_FAR, (struct rect){x, y, width, chart->zoom},
                       gradient_at(water, chart, y - lift));
        }
    }
}

/* A range of hills that wanders between two depths. */
static void draw_ridge(const struct chart *chart, int highest, int lowest, rgb color)
{
    enum { SHORTEST_SLOPE = 20, LONGEST_SLOPE = 70 };
    struct random random = {(uint64_t)highest};
    int from = chart_y(chart, lowest);
    for (int x = 0; x < chart->stage->width;) {
        int to = chart_y(chart, random_between(&random, highest, lowest));
        int run = random_between(&random, SHORTEST_SLOPE, LONGEST_SLOPE);
        run = 1 + run * chart->art_width / FIELD_WIDTH;
        for (int step = 0; step < run; step++, x += chart->zoom) {
            struct rect column = {x, from + (to - from) * step / run, chart->zoom,
                                  chart->stage->height};
            scene_fill(chart->scene, LAYER_FAR, column, color);
        }
        from = to;
    }
}

static void draw_ornaments(const struct chart *chart, const struct battle *battle)
{
    for (size_t i = 0; i < COUNT_OF(ORNAMENTS); i++) {
        /* Bedded in at its lowest point, so that no part of it hangs in the water. */
        int x = chart_x(chart, ORNAMENTS[i].x);
        int reach = chart_drawing(chart, ORNAMENTS[i].piece)->width * chart->zoom / 2;
        int lowest = 0;
        for (int dx = -reach; dx <= reach; dx++)
            lowest = max_int(lowest, floor_under(chart, battle, x + dx));
        chart_put(chart, LAYER_NEAR,
                  (struct figure){ORNAMENTS[i].piece, ORNAMENTS[i].frame, .x = x,
                                  .y = chart_y(chart, lowest) - chart->stage->ascii,
                                  .standing = true});
    }
}

static void draw_floor_in_pixels(const struct chart *chart, const struct battle *battle)
{
    struct random random = {GRAIN_SEED};
    int zoom = chart->zoom;
    for (int x = 0; x < chart->stage->width; x += zoom) {
        int surface = chart_y(chart, floor_under(chart, battle, x));
        rgb above = RGB_NONE;
        for (size_t i = 0; i < COUNT_OF(STRATA); i++) {
            rgb color = chart->vivid ? STRATA[i].vivid_color : STRATA[i].color;
            int top = surface + divide_up(STRATA[i].depth * chart->field.height, FIELD_HEIGHT);
            scene_fill(chart->scene, LAYER_NEAR, (struct rect){x, top, zoom, chart->stage->height},
                       color);
            if (i > 0 && random_one_in(&random, chart->fine ? 2 : 6)) {
                int grain = random_between(&random, 0, chart->fine ? 5 : 1);
                chart_stroke(chart, LAYER_NEAR, x, top + grain * zoom, 1, above, 0);
            }
            above = color;
        }
    }
}

static void draw_floor_in_characters(const struct chart *chart, const struct battle *battle)
{
    enum { GRAIN_ODDS = 9 };
    struct random random = {GRAIN_SEED};
    int height = chart->stage->height;
    for (int x = 0; x < chart->stage->width; x++) {
        int surface = chart_y(chart, floor_under(chart, battle, x));
        scene_fill(chart->scene, LAYER_NEAR, (struct rect){x, surface, 1, height}, STRATA[3].color);
        chart_stroke(chart, LAYER_NEAR, x, surface, 1, STRATA[0].color, surface % 2 ? '=' : '"');
        for (int y = surface + 2; y < height; y += 2)
            if (random_one_in(&random, GRAIN_ODDS))
                chart_stroke(chart, LAYER_NEAR, x, y, 1, STRATA[0].color, '.');
    }
}

/* In a window wider than the field, darker water shows where the ship cannot go. */
static void draw_margins(const struct chart *chart)
{
    enum { MARGIN = 0x000014, MARGIN_PERCENT = 45 };
    int sides[] = {chart->field.x - 1, chart->field.x + chart->field.width};
    struct rect margin = {0, chart->waterline, chart->stage->width, chart->stage->height};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        margin.x = i == 0 ? chart->field.x - margin.width : sides[i];
        scene_shade(chart->scene, LAYER_NEAR, margin, MARGIN, MARGIN_PERCENT);
        scene_hatch(chart->scene, LAYER_NEAR, (struct rect){sides[i], margin.y, 1, margin.height},
                    MARGIN, ':');
    }
}

void sea_draw_depths(const struct chart *chart, const struct battle *battle)
{
    enum { FAR_RIDGE = 0x07224f, NEAR_RIDGE = 0x041840, PLAIN_RIDGE = 0x02205c };
    struct gradient water = {chart->waterline, chart_y(chart, WATER_BOTTOM),
                             chart->vivid ? VIVID_BANDS : BANDS, chart->vivid ? VIVID_WATER : WATER,
                             .interleaved = chart->vivid};
    gradient_paint(&water, chart, chart->waterline, chart->stage->height);
    if (chart->stage->ascii) {
        draw_floor_in_characters(chart, battle);
    } else {
        draw_moonbeams(chart, &water);
        if (chart->vivid)
            draw_ridge(chart, 305, 372, FAR_RIDGE);
        draw_ridge(chart, 345, 392, chart->vivid ? NEAR_RIDGE : PLAIN_RIDGE);
    }
    if (!chart->cramped)
        draw_ornaments(chart, battle);
    if (!chart->stage->ascii)
        draw_floor_in_pixels(chart, battle);
    chart_stroke(chart, LAYER_NEAR, 0, chart->waterline, chart->stage->width, SURF, '~');
    draw_margins(chart);
}
