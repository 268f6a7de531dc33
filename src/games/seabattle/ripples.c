/* Splashes, silt and the points that float up from a sunken submarine. */
#include "ripples.h"

enum { CLOCK_WRAP = 1 << 24, POINTS_DELAY_TICKS = 48, POINTS_RISE = 20 };

/* 0 for the incidents that are only heard. */
static const int LIFE_TICKS[INCIDENT_KINDS] = {
    [INCIDENT_DROP] = 24,
    [INCIDENT_TORPEDO_SURFACED] = 32,
    [INCIDENT_CHARGE_GROUNDED] = 42,
    [INCIDENT_SUBMARINE_HIT] = 100,
    [INCIDENT_EXTRA_LIFE] = 120,
};

void ripples_step(struct ripples *ripples, const struct battle *battle)
{
    ripples->clock = (ripples->clock + 1) % CLOCK_WRAP;
    int kept = 0;
    for (int i = 0; i < ripples->count; i++)
        if (++ripples->list[i].age_ticks < LIFE_TICKS[ripples->list[i].incident.kind])
            ripples->list[kept++] = ripples->list[i];
    for (int i = 0; i < battle->incident_count && kept < MAX_INCIDENTS; i++)
        if (LIFE_TICKS[battle->incidents[i].kind] > 0)
            ripples->list[kept++] = (struct ripple){battle->incidents[i]};
    ripples->count = kept;
}

/* Plays a piece's frames once through over the ripple's life, standing at `y`. */
static void draw_puff(const struct ripple *ripple, const struct chart *chart, enum piece piece,
                      int y)
{
    if (!stage_is_lively(chart->stage))
        return;
    int frames = chart_drawing(chart, piece)->frame_count;
    int frame = ripple->age_ticks * frames / LIFE_TICKS[ripple->incident.kind];
    chart_put(chart, LAYER_SPRITES,
              (struct figure){piece, frame, .x = chart_x(chart, ripple->incident.x), .y = y,
                              .standing = true});
}

static void draw_points(const struct ripple *ripple, const struct chart *chart)
{
    int shown_ticks = ripple->age_ticks - POINTS_DELAY_TICKS;
    if (shown_ticks < 0)
        return;
    int rise = chart->stage->reduced_motion ? 0 : min_int(shown_ticks, POINTS_RISE);
    int column = stage_column(chart->stage, chart_x(chart, ripple->incident.x));
    int row = stage_row(chart->stage, chart_y(chart, ripple->incident.y - rise));
    scene_text_centered(chart->scene, LAYER_TEXT, clamp_int(column, 3, chart->stage->columns - 3),
                        row, PANEL_TITLE, " +%d ", ripple->incident.points);
}

void ripples_draw(const struct ripples *ripples, const struct chart *chart)
{
    for (int i = 0; i < ripples->count; i++) {
        const struct ripple *ripple = &ripples->list[i];
        switch (ripple->incident.kind) {
        case INCIDENT_SUBMARINE_HIT:
            draw_points(ripple, chart);
            break;
        case INCIDENT_EXTRA_LIFE:
            scene_text_centered(chart->scene, LAYER_TEXT, chart->stage->columns / 2, 1,
                                PANEL_HIGHLIGHT, " EXTRA SHIP ");
            break;
        case INCIDENT_CHARGE_GROUNDED:
            draw_puff(ripple, chart, PIECE_SILT, chart_y(chart, ripple->incident.y));
            break;
        default:
            draw_puff(ripple, chart, PIECE_SPLASH, chart->waterline);
        }
    }
}
