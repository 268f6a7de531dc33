/* What moves only for atmosphere. Every change costs bytes, so all of it is sparse and slow, and
 * each thing keeps its own time so that they do not all change in one frame. */
#include "parts.h"

#include <stdlib.h>

#include "scenery.h"
#include "ttycade/core/memory.h"

static void draw_lighthouse(const struct viewport *viewport, int clock)
{
    enum { LIGHTHOUSE_X = 70, TURN_TICKS = 240 };
    static const struct sea_sprite LIGHTHOUSE = {"sea-lighthouse", 166};
    int frames = sea_sprite_drawing(viewport, LIGHTHOUSE)->frame_count;
    int without_beam = max_int(1, frames / 4);
    bool is_lit = viewport->lighting.sky != SKY_DAY && viewport->lighting.sky != SKY_DAWN;
    figure_put(viewport, LAYER_SPRITES,
               (struct figure){LIGHTHOUSE, is_lit ? clock / (TURN_TICKS / frames) : without_beam,
                               .x = viewport_x(viewport, LIGHTHOUSE_X), .y = viewport->horizon,
                               .standing = true, .snaps_to_columns = true,
                               .tint = viewport->lighting.lighthouse});
}

static void draw_twinkles(const struct viewport *viewport, int clock)
{
    enum { TWINKLE_TICKS = 540, BRIGHT_TICKS = 40, DIM = 0x8787d7, BRIGHT = 0xd7d7ff };
    static const struct {
        int x, y;
    } STARS[] = {{305, 22}, {535, 80}, {770, 40}, {25, 48}};
    for (int i = 0; i < (int)COUNT_OF(STARS); i++) {
        bool bright = (clock + BRIGHT_TICKS + i * TWINKLE_TICKS / 4) % TWINKLE_TICKS < BRIGHT_TICKS;
        viewport_speck(viewport, LAYER_SPRITES, viewport_x(viewport, STARS[i].x),
                       viewport_sky_y(viewport, STARS[i].y), bright ? BRIGHT : DIM,
                       bright ? '*' : '.');
    }
}

static void draw_weather(const struct viewport *viewport, int clock)
{
    enum { DROPS = 8, STEPS = 5, TOP = 70, FALL = 18, SLANT = 9 };
    const struct weather *weather = &viewport->lighting.scenery->weather;
    for (int i = 0; i < DROPS; i++) {
        int steps = (clock + i * (weather->step_ticks * STEPS + 1) / DROPS) / weather->step_ticks;
        struct random random = {(uint64_t)(steps / STEPS * DROPS + i)};
        int x = viewport_x(viewport, random_between(&random, SLANT * STEPS, FIELD_WIDTH - 1) -
                                         steps % STEPS * SLANT);
        int y = viewport_sky_y(viewport, TOP + steps % STEPS * FALL);
        if (stage_has_pixels(viewport->stage))
            scene_fill(viewport->scene, LAYER_SPRITES,
                       (struct rect){x, y, weather->drop_width * viewport->zoom,
                                     weather->drop_height * viewport->zoom},
                       weather->near);
        else
            viewport_speck(viewport, LAYER_SPRITES, x, y, weather->near, weather->near_glyph);
    }
}

/* A far bolt now and then. The sky itself never flashes. */
static void draw_lightning(const struct viewport *viewport, int clock)
{
    enum { EVERY_TICKS = 290, SHOWN_TICKS = 18, MARGIN = 120 };
    static const struct sea_sprite BOLT = {"sea-bolt", 60};
    struct random random = {(uint64_t)(clock / EVERY_TICKS)};
    int x = random_between(&random, MARGIN, FIELD_WIDTH - MARGIN);
    if (clock % EVERY_TICKS >= EVERY_TICKS - SHOWN_TICKS)
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){BOLT, .leftwards = x % 2, viewport_x(viewport, x),
                                   viewport->horizon, .standing = true});
}

/* Crests drift along the surface, and shine as they pass under the sun or moon. */
static void draw_waves(const struct viewport *viewport, int clock)
{
    enum { CRESTS = 12, FEW_CRESTS = 5, UNEVENNESS = 7, STAGGER_TICKS = 37, SWELL = 4 };
    enum { FINE_STEP_TICKS = 54, STEP_TICKS = 270, LIGHT_REACH = 70, FOAM = 0xd7ffff };
    bool is_fine = viewport_is_fine(viewport);
    int zoom = viewport->zoom;
    int count = viewport->detail >= DETAIL_RICH ? CRESTS : FEW_CRESTS;
    int span = max_int(1, viewport->field.width / zoom);
    int light_x = viewport_x(viewport, viewport->lighting.light_x);
    for (int i = 0; i < count; i++) {
        int steps = (clock + i * STAGGER_TICKS) / (is_fine ? FINE_STEP_TICKS : STEP_TICKS);
        int x = viewport->field.x + (i * span / count + i * i % UNEVENNESS + steps) % span * zoom;
        bool is_lit = abs(x - light_x) * FIELD_WIDTH < LIGHT_REACH * viewport->field.width;
        rgb crest = is_lit ? viewport->lighting.light : FOAM;
        if (is_fine) {
            int swell = 3 + abs((steps + i * 3) % (2 * SWELL) - SWELL);
            viewport_stroke(viewport, LAYER_SPRITES, x - swell * zoom / 2,
                            viewport->waterline - zoom, swell, crest, 0);
        } else if (stage_has_sextants(viewport->stage)) {
            viewport_stroke(viewport, LAYER_SPRITES, x, viewport->waterline + 1, 5,
                            viewport->lighting.surf, 0);
        } else {
            viewport_stroke(viewport, LAYER_SPRITES, x, viewport->waterline, 2, crest, '-');
        }
    }
}

static void draw_weed(const struct viewport *viewport, const int *floor, int clock)
{
    enum { FINE_SWAY_TICKS = 70, SWAY_TICKS = 600 };
    static const int PLACES[] = {40, 395, 775, 215, 240, 440};
    int count = (int)COUNT_OF(PLACES) / (viewport->detail == DETAIL_PLAIN ? 2 : 1);
    for (int i = 0; i < count; i++) {
        int frame =
            (clock + PLACES[i]) / (viewport_is_fine(viewport) ? FINE_SWAY_TICKS : SWAY_TICKS);
        int x = viewport_x(viewport, PLACES[i]);
        int y = underwater_floor_y(viewport, floor, x) - viewport->stage->ascii;
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){viewport->lighting.scenery->weed, frame, i % 2, x, y,
                                   .standing = true});
    }
}

void ambience_draw(const struct viewport *viewport, const int *floor, int clock)
{
    const struct scenery *scenery = viewport->lighting.scenery;
    if (!stage_is_lively(viewport->stage))
        clock = 0;
    draw_waves(viewport, clock);
    if (viewport->detail == DETAIL_BARE)
        return;
    if (viewport->lighting.sky == SKY_NIGHT)
        draw_twinkles(viewport, clock);
    if (viewport->lighting.sky == SKY_STORM && scenery->weather.has_lightning)
        draw_lightning(viewport, clock);
    if (viewport->lighting.sky == SKY_STORM)
        draw_weather(viewport, clock);
    if (scenery->has_lighthouse)
        draw_lighthouse(viewport, clock);
    draw_weed(viewport, floor, clock);
}
