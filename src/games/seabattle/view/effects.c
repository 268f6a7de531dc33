/* Splashes, silt and the points that float up from a sunken submarine. */
#include "effects.h"

enum { CLOCK_WRAP = 1 << 24, POINTS_DELAY_TICKS = 48, POINTS_RISE = 20 };

/* 0 for the incidents that are only heard. */
static const int LIFE_TICKS[INCIDENT_KINDS] = {
    [INCIDENT_DROP] = 24,
    [INCIDENT_TORPEDO_SURFACED] = 32,
    [INCIDENT_CHARGE_GROUNDED] = 42,
    [INCIDENT_SUBMARINE_HIT] = 100,
    [INCIDENT_EXTRA_LIFE] = 120,
};

void effects_step(struct effects *effects, const struct battle *battle)
{
    effects->clock = (effects->clock + 1) % CLOCK_WRAP;
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (++effects->list[i].age_ticks < LIFE_TICKS[effects->list[i].incident.kind])
            effects->list[kept++] = effects->list[i];
    for (int i = 0; i < battle->incident_count && kept < MAX_INCIDENTS; i++)
        if (LIFE_TICKS[battle->incidents[i].kind] > 0)
            effects->list[kept++] = (struct effect){battle->incidents[i]};
    effects->count = kept;
}

/* Plays a piece's frames once through over the effect's life, standing at `y`. */
static void draw_puff(const struct effect *effect, const struct viewport *viewport,
                      enum piece piece, int y)
{
    if (!stage_is_lively(viewport->stage))
        return;
    int frames = viewport_drawing(viewport, piece)->frame_count;
    int frame = effect->age_ticks * frames / LIFE_TICKS[effect->incident.kind];
    viewport_put(viewport, LAYER_SPRITES,
                 (struct figure){piece, frame, .x = viewport_x(viewport, effect->incident.x),
                                 .y = y, .standing = true});
}

static void draw_points(const struct effect *effect, const struct viewport *viewport)
{
    int shown_ticks = effect->age_ticks - POINTS_DELAY_TICKS;
    if (shown_ticks < 0)
        return;
    int rise = viewport->stage->reduced_motion ? 0 : min_int(shown_ticks, POINTS_RISE);
    int column = stage_column(viewport->stage, viewport_x(viewport, effect->incident.x));
    int row = stage_row(viewport->stage, viewport_y(viewport, effect->incident.y - rise));
    scene_text_centered(viewport->scene, LAYER_TEXT,
                        clamp_int(column, 3, viewport->stage->columns - 3), row, PANEL_TITLE,
                        " +%d ", effect->incident.points);
}

void effects_draw(const struct effects *effects, const struct viewport *viewport)
{
    for (int i = 0; i < effects->count; i++) {
        const struct effect *effect = &effects->list[i];
        switch (effect->incident.kind) {
        case INCIDENT_SUBMARINE_HIT:
            draw_points(effect, viewport);
            break;
        case INCIDENT_EXTRA_LIFE:
            scene_text_centered(viewport->scene, LAYER_TEXT, viewport->stage->columns / 2, 1,
                                PANEL_HIGHLIGHT, " EXTRA SHIP ");
            break;
        case INCIDENT_CHARGE_GROUNDED:
            draw_puff(effect, viewport, PIECE_SILT, viewport_y(viewport, effect->incident.y));
            break;
        default:
            draw_puff(effect, viewport, PIECE_SPLASH, viewport->waterline);
        }
    }
}
