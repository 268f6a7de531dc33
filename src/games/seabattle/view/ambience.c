/* What moves only for atmosphere. Every change costs bytes, so all of it is sparse and slow, and
 * each thing keeps its own time so that they do not all change in one frame. */
#include <stdlib.h>

#include "parts.h"
#include "ttycade/core/memory.h"

static void draw_lighthouse(const struct viewport *viewport, int clock)
{
    enum { LIGHTHOUSE_X = 70, TURN_TICKS = 240 };
    int frames = viewport_drawing(viewport, PIECE_LIGHTHOUSE)->frame_count;
    viewport_put(viewport, LAYER_SPRITES,
                 (struct figure){PIECE_LIGHTHOUSE, clock / (TURN_TICKS / frames),
                                 .x = viewport_x(viewport, LIGHTHOUSE_X), .y = viewport->horizon,
                                 .standing = true});
}

static void draw_twinkles(const struct viewport *viewport, int clock)
{
    enum { TWINKLE_TICKS = 540, BRIGHT_TICKS = 40, DIM = 0x8787d7, BRIGHT = 0xffffff };
    static const struct shot STARS[] = {{305, 22}, {535, 80}, {770, 40}, {25, 48}};
    for (int i = 0; i < (int)COUNT_OF(STARS); i++) {
        bool bright = (clock + BRIGHT_TICKS + i * TWINKLE_TICKS / 4) % TWINKLE_TICKS < BRIGHT_TICKS;
        viewport_speck(viewport, LAYER_SPRITES, viewport_x(viewport, STARS[i].x),
                       viewport->waterline * STARS[i].y / WATERLINE, bright ? BRIGHT : DIM,
                       bright ? '*' : '.');
    }
}

/* Crests drift along the surface, and shine as they pass under the moon. */
static void draw_waves(const struct viewport *viewport, int clock)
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
    int zoom = viewport->zoom;
    int count = viewport->field.width / zoom / SPACING + 1;
    for (int i = 0; i < count; i++) {
        int steps = viewport_is_fine(viewport) ? clock / FINE_STEP_TICKS
                                               : (clock + i * STAGGER_TICKS) / STEP_TICKS;
        int x = viewport->field.x +
                (i * SPACING + i * i % UNEVENNESS + steps) % (count * SPACING) * zoom;
        bool moonlit = x > viewport_x(viewport, MOON_X - MOON_REACH) &&
                       x < viewport_x(viewport, MOON_X + MOON_REACH);
        rgb crest = moonlit ? MOONLIGHT : FOAM;
        if (viewport_is_fine(viewport)) {
            int swell = 2 + abs((steps + i * 3) % (2 * SWELL) - SWELL);
            viewport_stroke(viewport, LAYER_EFFECTS, x - swell * zoom / 2,
                            viewport->waterline - zoom, swell, crest, 0);
            viewport_stroke(viewport, LAYER_EFFECTS, x - zoom, viewport->waterline + 2 * zoom,
                            2 * SWELL - 1 - swell, SURF, 0);
        } else {
            viewport_stroke(viewport, LAYER_SPRITES, x, viewport->waterline, 2, crest, '-');
        }
    }
}

static void draw_weed(const struct viewport *viewport, const struct battle *battle, int clock)
{
    enum { FINE_SWAY_TICKS = 54, SWAY_TICKS = 600 };
    static const int PLACES[] = {40, 395, 765, 215, 240, 440};
    int count = (int)COUNT_OF(PLACES) / (viewport->detail == DETAIL_PLAIN ? 2 : 1);
    for (int i = 0; i < count; i++) {
        int frame =
            (clock + PLACES[i]) / (viewport_is_fine(viewport) ? FINE_SWAY_TICKS : SWAY_TICKS);
        int x = viewport_x(viewport, PLACES[i]);
        int y = sea_floor_under(viewport, battle, x) - viewport->stage->ascii;
        viewport_put(viewport, LAYER_SPRITES,
                     (struct figure){PIECE_WEED, frame, i % 2, x, y, .standing = true});
    }
}

static void draw_shoal(const struct viewport *viewport, int clock)
{
    enum { STEP_TICKS = 13, STEP = 2, FIN_STEPS = 2, LAP = FIELD_WIDTH + 2 * TURNING_ROOM };
    static const struct shot FISH[] = {{0, 352}, {-22, 344}, {-30, 360}, {-52, 351}};
    int steps = clock / STEP_TICKS;
    int swum = (steps * STEP + LAP / 3) % (2 * LAP);
    bool leftwards = swum >= LAP;
    for (int i = 0; i < (int)COUNT_OF(FISH); i++) {
        int x = swum % LAP - TURNING_ROOM + FISH[i].x;
        viewport_put(viewport, LAYER_SPRITES,
                     (struct figure){PIECE_FISH, steps / FIN_STEPS + i, leftwards,
                                     viewport_x(viewport, leftwards ? FIELD_WIDTH - x : x),
                                     viewport_y(viewport, FISH[i].y)});
    }
}

void sea_draw_ambience(const struct viewport *viewport, const struct battle *battle, int clock)
{
    if (!stage_is_lively(viewport->stage))
        clock = 0;
    draw_waves(viewport, clock);
    if (viewport->detail == DETAIL_BARE)
        return;
    draw_twinkles(viewport, clock);
    draw_lighthouse(viewport, clock);
    draw_weed(viewport, battle, clock);
    if (viewport_is_fine(viewport))
        draw_shoal(viewport, clock);
}
