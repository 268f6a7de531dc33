/* Drawing weapons and pickups. Threats are drawn last, so that nothing hides them. */
#include "weapons.h"

const struct sea_sprite SPRITE_CHARGE = {"sea-charge", 22},
                        SPRITE_TORPEDO = {"sea-torpedo", 30, 42, DANGER_COLOR};
static const struct sea_sprite HOMING = {"sea-homing", 60, 42, HOMING_COLOR},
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
    figure_put(viewport, LAYER_SPRITES, figure);
}

static void draw_torpedo(const struct viewport *viewport, struct shot shot)
{
    struct figure figure =
        figure_at(viewport, shot.is_homing ? HOMING : SPRITE_TORPEDO, shot.x, shot.y);

    /* Between rows, each half of its two cells would change at every step. */
    figure.snaps_to_rows =
        viewport->stage->kind == STAGE_HALF_BLOCKS && viewport->detail <= DETAIL_PLAIN;
    figure.frame = shot.dx != 0;
    figure.leftwards = shot.is_homing && shot.dx < 0;
    figure_put(viewport, LAYER_SPRITES, figure);
}

static void draw_floater(const struct viewport *viewport, const struct floater *floater, int clock)
{
    enum { LAMP_TICKS = 30, DARK = 0x080808 };
    const struct stage *stage = viewport->stage;
    bool is_mine = floater->kind == FLOATER_MINE;
    bool is_fading = floater->ticks_left < EXPIRY_WARNING_TICKS && floater->y <= WATERLINE &&
                     viewport_blink(viewport, clock);
    struct figure figure = figure_at(viewport, is_mine ? MINE : PICKUP, floater->x, floater->y);
    figure.frame =
        is_mine ? stage_is_lively(stage) * clock / LAMP_TICKS : (int)floater->kind - FLOATER_SHIELD;
    if (is_fading)
        figure.tint = (struct tint){is_mine ? 0xffffff : DARK, 50};

    if (is_mine || (viewport->detail >= DETAIL_RICH && !stage->ascii)) {
        figure_put(viewport, LAYER_SPRITES, figure);
    } else {
        const struct pickup_look *look = &PICKUP_LOOKS[floater->kind];
        viewport_label(viewport, LAYER_SPRITES, figure.x, figure.y,
                       (struct style){look->color, DARK, true, !is_fading && !stage->monochrome},
                       look->badge);
    }
}

/* A red patch of water and a warning sign, wherever the boss's attack will surface. */
static void draw_marks(const struct viewport *viewport, const struct boss *boss, int clock)
{
    enum { HALF_WIDTH = 20, HEIGHT = 14, FINE_HEIGHT = 6, SIGN_Y = 192 };
    struct style sign = weapons_danger_style(viewport);
    sign.reverse ^= !viewport_blink(viewport, clock);
    int height = viewport_is_fine(viewport) ? FINE_HEIGHT : HEIGHT;
    int bottom = viewport_snap_y(viewport, viewport_y(viewport, WATERLINE + height));
    for (int i = 0; i < boss->mark_count; i++) {
        int left = viewport_x(viewport, boss->marks[i] - HALF_WIDTH);
        struct rect patch = {left, viewport->waterline,
                             viewport_x(viewport, boss->marks[i] + HALF_WIDTH) - left,
                             max_int(1, bottom - viewport->waterline)};
        scene_hatch(viewport->scene, LAYER_SPRITES, patch, 0xff0000, 'X');
        if (boss->state == BOSS_WARNING)
            viewport_label(viewport, LAYER_SPRITES, viewport_x(viewport, boss->marks[i]),
                           viewport_y(viewport, SIGN_Y), sign, " ! ");
    }
}

void weapons_draw(const struct viewport *viewport, const struct battle *battle, int clock)
{
    if (battle->boss.state == BOSS_WARNING || battle->boss.state == BOSS_ATTACKING)
        draw_marks(viewport, &battle->boss, clock);
    for (int i = 0; i < battle->charges.count; i++)
        draw_charge(viewport, battle->charges.shots[i]);
    for (int i = 0; i < battle->floaters.count; i++)
        draw_floater(viewport, &battle->floaters.list[i], clock);
    for (int i = 0; i < battle->torpedoes.count; i++)
        draw_torpedo(viewport, battle->torpedoes.shots[i]);
}
