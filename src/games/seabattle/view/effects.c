/* What each kind of incident leaves behind, and for how long. */
#include "effects.h"

#include <math.h>
#include <stdio.h>

#include "../ruleset.h"
#include "parts.h"

enum { WORDS_SIZE = 48, WORDS_RISE = 20, ABOVE_SHIP = 100, ABOVE_BOSS = 60 };

static const struct sea_sprite SPLASH = {"sea-splash", 44}, SMALL_SPLASH = {"sea-splash", 28},
                               SILT = {"sea-silt", 54}, SMALL_BLAST = {"sea-blast", 90},
                               SPARK = {"sea-spark", 50};

/* An incident that is not here is only heard. */
static const struct trace {
    int life_ticks;
    const struct sea_sprite *sprite; /* plays once through */
    int sprite_ticks;
    int words_delay_ticks;
} TRACES[INCIDENT_KINDS] = {
    [INCIDENT_DROP] = {24, &SPLASH, 24},
    [INCIDENT_TORPEDO_SURFACED] = {32, &SMALL_SPLASH, 32},
    [INCIDENT_MINE_EXPIRED] = {32, &SPLASH, 32},
    [INCIDENT_CHARGE_GROUNDED] = {42, &SILT, 42},
    [INCIDENT_SUBMARINE_HIT] = {100, .words_delay_ticks = 48},
    [INCIDENT_ARMOR_HIT] = {70, &SMALL_BLAST, 34, 24},
    [INCIDENT_SHOT_DOWN] = {70, &SMALL_BLAST, 34, 24},
    [INCIDENT_SHIELD_BROKEN] = {70, &SMALL_BLAST, 34},
    [INCIDENT_DEFLECTED] = {50, &SPARK, 18},
    [INCIDENT_PICKUP] = {80},
    [INCIDENT_MULTIPLIER] = {110},
    [INCIDENT_EXTRA_LIFE] = {120},
    [INCIDENT_BURST] = {26, &SMALL_BLAST, 26},
    [INCIDENT_BREACH] = {32, &SPLASH, 32},
    [INCIDENT_ENRAGED] = {120, &SMALL_BLAST, 34},
    [INCIDENT_UPGRADE] = {100},
};

void effects_step(struct effects *effects, const struct battle *battle)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (++effects->list[i].age_ticks < TRACES[effects->list[i].incident.kind].life_ticks)
            effects->list[kept++] = effects->list[i];
    for (int i = 0; i < battle->incident_count && kept < MAX_INCIDENTS; i++)
        if (TRACES[battle->incidents[i].kind].life_ticks > 0)
            effects->list[kept++] = (struct effect){battle->incidents[i]};
    effects->count = kept;
}

static void draw_sprite(const struct effect *effect, const struct viewport *viewport)
{
    const struct trace *trace = &TRACES[effect->incident.kind];
    int frames = sea_sprite_drawing(viewport, *trace->sprite)->frame_count;
    bool is_splash = trace->sprite == &SPLASH || trace->sprite == &SMALL_SPLASH;
    figure_put(viewport, LAYER_SPRITES,
               (struct figure){
                   *trace->sprite, effect->age_ticks * frames / trace->sprite_ticks,
                   .x = viewport_x(viewport, effect->incident.x),
                   .y = is_splash ? viewport->waterline : viewport_y(viewport, effect->incident.y),
                   .standing = is_splash || trace->sprite == &SILT, .snaps_to_columns = true});
}

/* Water is thrown up on both sides of what has come through. */
static void draw_breach(const struct effect *effect, const struct viewport *viewport)
{
    enum { NEAREST = 30 };
    for (int side = -1; side <= 1; side += 2) {
        struct effect splash = *effect;
        splash.incident.x += side * (NEAREST + effect->age_ticks);
        draw_sprite(&splash, viewport);
    }
}

/* A ring that spreads quickly to the edge of what was hit, and stays there. */
static void draw_burst(const struct effect *effect, const struct viewport *viewport)
{
    enum { POINTS = 28, SPREAD_TICKS = 6, COLOR = 0xffff5f };
    int ticks = stage_is_lively(viewport->stage) ? effect->age_ticks + 1 : SPREAD_TICKS;
    int radius = BURST_RADIUS * min_int(ticks, SPREAD_TICKS) / SPREAD_TICKS;
    int side = viewport->zoom * (viewport->detail >= DETAIL_RICH ? 2 : 1);
    for (int i = 0; i < POINTS; i++) {
        double angle = 2 * M_PI * i / POINTS;
        int x = viewport_x(viewport, effect->incident.x + (int)(radius * cos(angle)));
        int y = viewport_y(viewport, effect->incident.y + (int)(radius * sin(angle)));
        if (y >= viewport->waterline)
            scene_hatch(viewport->scene, LAYER_SPRITES,
                        (struct rect){x - side / 2, y - side / 2, side, side}, COLOR, '*');
    }
}

static void draw_rising(const struct effect *effect, const struct viewport *viewport, int y,
                        rgb color, const char *words)
{
    int shown_ticks = effect->age_ticks - TRACES[effect->incident.kind].words_delay_ticks;
    int rise = viewport->stage->reduced_motion ? 0 : min_int(shown_ticks, WORDS_RISE);
    bool is_in_sky = y < WATERLINE;
    if (shown_ticks >= 0)
        viewport_label(viewport, LAYER_TEXT, viewport_x(viewport, effect->incident.x),
                       viewport_y(viewport, y - rise),
                       (struct style){color, is_in_sky ? PANEL_PAPER : RGB_NONE, .bold = true},
                       words);
}

static void draw_words(const struct effect *effect, const struct viewport *viewport)
{
    struct incident incident = effect->incident;
    char words[WORDS_SIZE];
    snprintf(words, sizeof words, " +%d ", incident.points);
    switch (incident.kind) {
    case INCIDENT_EXTRA_LIFE:
        message_draw_highlight(viewport, 1, "EXTRA SHIP");
        break;
    case INCIDENT_MULTIPLIER:
        snprintf(words, sizeof words, "Run of hits: points x%d", incident.points);
        message_draw_highlight(viewport, 2, words);
        break;
    case INCIDENT_ENRAGED:
        viewport_label(viewport, LAYER_TEXT, viewport_x(viewport, incident.x),
                       viewport_y(viewport, incident.y - ABOVE_BOSS),
                       weapons_danger_style(viewport), " ENRAGED! ");
        break;
    case INCIDENT_UPGRADE:
        snprintf(words, sizeof words, "%s fitted", UPGRADE_WORDS[incident.points].name);
        message_draw_highlight(viewport, 2, words);
        break;
    case INCIDENT_PICKUP:
        if (incident.points == 0)
            snprintf(words, sizeof words, " %s ", PICKUP_LOOKS[incident.pickup].name);
        draw_rising(effect, viewport, ABOVE_SHIP, PICKUP_LOOKS[incident.pickup].color, words);
        break;
    case INCIDENT_SHIELD_BROKEN:
        draw_rising(effect, viewport, ABOVE_SHIP, CHARGE_COLOR, " Shield lost ");
        break;
    case INCIDENT_DEFLECTED:
        draw_rising(effect, viewport, incident.y - WORDS_RISE, PANEL_TEXT.ink, "No damage");
        break;
    default:
        if (incident.points > 0)
            draw_rising(effect, viewport, incident.y, PANEL_GOLD, words);
    }
}

void effects_draw(const struct effects *effects, const struct viewport *viewport)
{
    for (int i = 0; i < effects->count; i++) {
        const struct effect *effect = &effects->list[i];
        enum incident_kind kind = effect->incident.kind;
        if (effect->age_ticks < TRACES[kind].sprite_ticks && stage_is_lively(viewport->stage))
            (kind == INCIDENT_BREACH ? draw_breach : draw_sprite)(effect, viewport);
        if (kind == INCIDENT_BURST)
            draw_burst(effect, viewport);
        draw_words(effect, viewport);
    }
}
