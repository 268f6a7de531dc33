/* Drawing weapons and pickups. Threats are drawn last, so that nothing hides them. */
#include "parts.h"

#include "view.h"

const struct sea_sprite SPRITE_CHARGE = {"sea-charge", 22},
                        SPRITE_TORPEDO = {"sea-torpedo", 30, 42, DANGER_COLOR};
static const struct sea_sprite HOMING = {"sea-homing", 60, 42, HOMING_COLOR},
                               SLANTED = {"sea-slanted", 44, 42, DANGER_COLOR},
                               MINE = {"sea-mine", 44, 42, DANGER_COLOR},
                               PICKUP = {"sea-pickup", 44};

const struct pickup_look PICKUP_LOOKS[FLOATER_KINDS] = {
    [FLOATER_SHIELD] = {"Shield", "(S)", 0x5fffff},
    [FLOATER_RACK] = {"Extra charge", "(+)", 0x87ff5f},
    [FLOATER_SEEKER] = {"Seekers", "(o)", 0xd7afff},
    [FLOATER_GOLD] = {"Gold", "($)", 0xffd700},
};

struct style weapons_danger_style(const struct viewport *viewport)
{
    return (struct style){0xffffff, DANGER_COLOR, true, .reverse = viewport->stage->monochrome};
}

static struct figure figure_at(const struct viewport *viewport, struct sea_sprite sprite, int x,
                               int y)
{
    return (struct figure){sprite, .x = viewport_x(viewport, x), .y = viewport_y(viewport, y),
                           .snaps_to_columns = true};
}

static void draw_charge(const struct viewport *viewport, struct shot shot)
{
    struct figure figure = figure_at(viewport, SPRITE_CHARGE, shot.x, shot.y);
    if (shot.is_homing)
        figure.tint = (struct tint){PICKUP_LOOKS[FLOATER_SEEKER].color, 80};
    if (shot.is_rising)
        figure.tint = (struct tint){PICKUP_LOOKS[FLOATER_RACK].color, 80};
    struct rect dots = figure_put(viewport, LAYER_SPRITES, figure);
    for (int i = 1; i <= 2 && shot.is_rising; i++) /* bubbles trail below it */
        viewport_speck(viewport, LAYER_SPRITES, figure.x,
                       dots.y + dots.height + i * dots.height / 2, 0xffffff, ':');
}

static void draw_torpedo(const struct viewport *viewport, struct shot shot)
{
    bool is_slanted = shot.is_aimed && shot.goal_x != shot.x;
    struct sea_sprite sprite = shot.is_homing ? HOMING : is_slanted ? SLANTED : SPRITE_TORPEDO;
    struct figure figure = figure_at(viewport, sprite, shot.x, shot.y);

    /* Between rows, each half of its two cells would change at every step. */
    figure.snaps_to_rows =
        viewport->stage->kind == STAGE_HALF_BLOCKS && viewport->detail <= DETAIL_PLAIN;
    figure.frame = shot.dx != 0;
    figure.leftwards = shot.is_homing ? shot.dx < 0 : is_slanted && shot.goal_x < shot.x;
    figure_put(viewport, LAYER_SPRITES, figure);
}

/* If not, they are letters. */
static bool crates_are_drawn(const struct viewport *viewport)
{
    return viewport->detail >= DETAIL_RICH && !viewport->stage->ascii;
}

/* With its middle at a dot. */
static void put_crate(const struct viewport *viewport, enum layer layer, enum floater_kind kind,
                      int x, int y, bool is_dim)
{
    enum { DARK = 0x080808 };
    const struct pickup_look *look = &PICKUP_LOOKS[kind];
    if (crates_are_drawn(viewport))
        figure_put(viewport, layer,
                   (struct figure){PICKUP, (int)kind - FLOATER_SHIELD, .x = x, .y = y,
                                   .snaps_to_columns = true, .tint = {DARK, is_dim ? 50 : 0}});
    else
        viewport_label(
            viewport, layer, x, y,
            (struct style){look->color, DARK, true, !is_dim && !viewport->stage->monochrome},
            look->badge);
}

void sea_view_draw_crate(const struct art *art, int index, struct rect cells, struct scene *scene)
{
    struct viewport viewport = viewport_of(scene, art, (struct lighting){0}, WATERLINE);
    struct rect dots = stage_dots(viewport.stage, cells);
    int height = crates_are_drawn(&viewport)
                     ? sea_sprite_drawing(&viewport, PICKUP)->height * viewport.zoom
                     : 1;
    put_crate(&viewport, LAYER_OVERLAY, FLOATER_SHIELD + index, dots.x + dots.width / 2,
              dots.y + dots.height - divide_up(height, 2), false);
}

static void draw_floater(const struct viewport *viewport, const struct floater *floater, int clock)
{
    enum { LAMP_TICKS = 30, EXPIRY_WARNING_TICKS = 90 };
    bool is_fading = floater->ticks_left < EXPIRY_WARNING_TICKS && floater->y <= WATERLINE &&
                     viewport_blink(viewport, clock);
    struct figure figure = figure_at(viewport, MINE, floater->x, floater->y);
    if (floater->kind != FLOATER_MINE) {
        put_crate(viewport, LAYER_SPRITES, floater->kind, figure.x, figure.y, is_fading);
        return;
    }
    figure.frame = stage_is_lively(viewport->stage) * clock / LAMP_TICKS;
    figure.tint = (struct tint){0xffffff, is_fading ? 50 : 0};
    figure_put(viewport, LAYER_SPRITES, figure);
}

void weapons_draw_sonar(const struct viewport *viewport, int ship_x)
{
    enum { COLOR = 0x5fd787, FIRST_Y = 205, SPACING = 50, DASHES = 4, DASH_PIXELS = 7 };
    const struct stage *stage = viewport->stage;
    for (int i = 0; i < 2 * DASHES; i++) {
        int x = viewport_x(viewport, ship_x + (i % 2 ? SONAR_REACH : -SONAR_REACH));
        int y = viewport_y(viewport, FIRST_Y + i / 2 * SPACING);
        if (stage_has_pixels(stage))
            scene_fill(viewport->scene, LAYER_SPRITES,
                       (struct rect){x, y, viewport->zoom, DASH_PIXELS * viewport->zoom}, COLOR);
        else
            scene_text(viewport->scene, LAYER_SPRITES, stage_column(stage, x), stage_row(stage, y),
                       (struct style){COLOR, RGB_NONE, .bold = true}, "%c", "()"[i % 2]);
    }
}

void weapons_draw(const struct viewport *viewport, const struct battle *battle, int clock)
{
    for (int i = 0; i < battle->charges.count; i++)
        draw_charge(viewport, battle->charges.shots[i]);
    for (int i = 0; i < battle->floaters.count; i++)
        draw_floater(viewport, &battle->floaters.list[i], clock);
    for (int i = 0; i < battle->torpedoes.count; i++)
        draw_torpedo(viewport, battle->torpedoes.shots[i]);
}
