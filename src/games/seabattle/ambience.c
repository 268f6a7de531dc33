/* What moves only for atmosphere. Every change costs bytes, so all of it is sparse and slow, and
 * each thing keeps its own time so that they do not all change in one frame. */
#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "view.h"

static void draw_lighthouse(const struct chart *chart, int clock)
{
    enum { LIGHTHOUSE_X = 70, TURN_TICKS = 240 };
    int frames = chart_drawing(chart, PIECE_LIGHTHOUSE)->frame_count;
    chart_put(chart, LAYER_SPRITES,
              (struct figure){PIECE_LIGHTHOUSE, clock / (TURN_TICKS / frames),
                              .x = chart_x(chart, LIGHTHOUSE_X), .y = chart->horizon,
                              .standing = true});
}

static void draw_twinkles(const struct chart *chart, int clock)
{
    enum { TWINKLE_TICKS = 540, BRIGHT_TICKS = 40, DIM = 0x8787d7, BRIGHT = 0xffffff };
    static const struct shot STARS[] = {{305, 22}, {535, 80}, {770, 40}, {25, 48}};
    for (int i = 0; i < (int)COUNT_OF(STARS); i++) {
        bool bright = (clock + BRIGHT_TICKS + i * TWINKLE_TICKS / 4) % TWINKLE_TICKS < BRIGHT_TICKS;
        chart_speck(chart, LAYER_SPRITES, chart_x(chart, STARS[i].x),
                    chart->waterline * STARS[i].y / WATERLINE, bright ? BRIGHT : DIM,
                    bright ? '*' : '.');
    }
}

/* Crests drift along the surface, and shine as they pass under the moon. */
static void draw_waves(const struct chart *chart, int clock)
{
    enum {
        SPACING = 17,
        UNEVENNESS = 5,
        STAGGER_TICKS = 37,
        SWELL = 4,
        FINE_STEP_TICKS = 30,
        STEP_TICKS = 270,
        MOON_REACH = 70
    };
    int zoom = chart->zoom;
    int count = chart->field.width / zoom / SPACING + 1;
    for (int i = 0; i < count; i++) {
        int steps = chart_is_fine(chart) ? clock / FINE_STEP_TICKS
                                         : (clock + i * STAGGER_TICKS) / STEP_TICKS;
        int x =
            chart->field.x + (i * SPACING + i * i % UNEVENNESS + steps) % (count * SPACING) * zoom;
        bool moonlit =
            x > chart_x(chart, MOON_X - MOON_REACH) && x < chart_x(chart, MOON_X + MOON_REACH);
        rgb crest = moonlit ? MOONLIGHT : FOAM;
        if (chart_is_fine(chart)) {
            int swell = 2 + abs((steps + i * 3) % (2 * SWELL) - SWELL);
            chart_stroke(chart, LAYER_EFFECTS, x - swell * zoom / 2, chart->waterline - zoom, swell,
                         crest, 0);
            chart_stroke(chart, LAYER_EFFECTS, x - zoom, chart->waterline + 2 * zoom,
                         2 * SWELL - 1 - swell, SURF, 0);
        } else {
            chart_stroke(chart, LAYER_SPRITES, x, chart->waterline, 2, crest, '-');
        }
    }
}

static void draw_weed(const struct chart *chart, const struct battle *battle, int clock)
{
    enum { FINE_SWAY_TICKS = 54, SWAY_TICKS = 600 };
    static const int PLACES[] = {40, 395, 765, 215, 240, 440};
    int count = (int)COUNT_OF(PLACES) / (chart->detail == DETAIL_PLAIN ? 2 : 1);
    for (int i = 0; i < count; i++) {
        int frame = (clock + PLACES[i]) / (chart_is_fine(chart) ? FINE_SWAY_TICKS : SWAY_TICKS);
        int x = chart_x(chart, PLACES[i]);
        int y = sea_floor_under(chart, battle, x) - chart->stage->ascii;
        chart_put(chart, LAYER_SPRITES,
                  (struct figure){PIECE_WEED, frame, i % 2, x, y, .standing = true});
    }
}

static void draw_shoal(const struct chart *chart, int clock)
{
    enum { STEP_TICKS = 13, STEP = 2, FIN_STEPS = 2, LAP = FIELD_WIDTH + 2 * TURNING_ROOM };
    static const struct shot FISH[] = {{0, 352}, {-22, 344}, {-30, 360}, {-52, 351}};
    int steps = clock / STEP_TICKS;
    int swum = (steps * STEP + LAP / 3) % (2 * LAP);
    bool leftwards = swum >= LAP;
    for (int i = 0; i < (int)COUNT_OF(FISH); i++) {
        int x = swum % LAP - TURNING_ROOM + FISH[i].x;
        chart_put(chart, LAYER_SPRITES,
                  (struct figure){PIECE_FISH, steps / FIN_STEPS + i, leftwards,
                                  chart_x(chart, leftwards ? FIELD_WIDTH - x : x),
                                  chart_y(chart, FISH[i].y)});
    }
}

void sea_draw_ambience(const struct chart *chart, const struct battle *battle, int clock)
{
    if (!stage_is_lively(chart->stage))
        clock = 0;
    draw_waves(chart, clock);
    if (chart->detail == DETAIL_BARE)
        return;
    draw_twinkles(chart, clock);
    draw_lighthouse(chart, clock);
    draw_weed(chart, battle, clock);
    if (chart_is_fine(chart))
        draw_shoal(chart, clock);
}
