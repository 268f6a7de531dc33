/* What each kind of incident leaves behind, and for how long. */
#include "effects.h"

#include <stdio.h>

#include "weapons.h"

enum { WORDS_SIZE = 48, WORDS_RISE = 20, ABOVE_SHIP = 100 };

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

/* News for the whole game goes on a row of its own, in the sky. */
static void announce(const struct viewport *viewport, int row, const char *words)
{
    scene_text_centered(viewport->scene, LAYER_TEXT, viewport->stage->columns / 2, row,
                        PANEL_HIGHLIGHT, " %s ", words);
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
        announce(viewport, 1, "EXTRA SHIP");
        break;
    case INCIDENT_MULTIPLIER:
        snprintf(words, sizeof words, "Run of hits: points x%d", incident.points);
        announce(viewport, 2, words);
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
        draw_rising(effect, viewport, incident.y - WORDS_RISE, PANEL_TEXT.ink, "Hatch shut");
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
        if (effect->age_ticks < TRACES[effect->incident.kind].sprite_ticks &&
            stage_is_lively(viewport->stage))
            draw_sprite(effect, viewport);
        draw_words(effect, viewport);
    }
}
