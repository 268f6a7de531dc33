/* Drawing the vessels. */
#include "parts.h"

#include <stdlib.h>

#include "scenery.h"
#include "ttycade/core/memory.h"

enum {
    PROPELLER_TICKS = 8,
    RADAR_TICKS = 32,
    WAKE_TICKS = 8,
    BOSS_MOVE_TICKS = 12,
    SHIELD_BY_DAY = 0x0000ff
};

/* Vessels have more room than their hit boxes, since at true scale they could be a few dots. */
const struct sea_sprite SPRITE_SHIP = {"sea-ship", 132};
static const struct sea_sprite BLAST = {"sea-blast", 166};
static const struct sea_sprite SHIELD = {"sea-shield", 176}, WAKE = {"sea-wake", 60};
static const struct sea_sprite TENTACLE = {"sea-tentacle", 68};
static const struct sea_sprite SUBMARINES[SUBMARINE_KINDS] = {
    [SUBMARINE_PATROL] = {"sea-patrol", 138},   [SUBMARINE_SCOUT] = {"sea-scout", 98},
    [SUBMARINE_HUNTER] = {"sea-hunter", 182},   [SUBMARINE_MINELAYER] = {"sea-minelayer", 150},
    [SUBMARINE_DIVER] = {"sea-diver", 122},     [SUBMARINE_WHALE] = {"sea-whale", 305},
    [SUBMARINE_SAWBACK] = {"sea-sawback", 244}, [SUBMARINE_KRAKEN] = {"sea-kraken", 266},
};

/* Bubbles are tied to places in the water, so they stay behind as the submarine moves on. */
static void draw_bubbles(const struct viewport *viewport, const struct submarine *submarine)
{
    enum { SPACING = 20, BUBBLES = 2 };
    static const int WOBBLES[] = {-4, -2, 4, 0, 2, -4, 3};
    const struct vessel *vessel = &submarine->vessel;
    for (int i = 1; i <= BUBBLES; i++) {
        int astern = submarine_box(submarine).width / 2 + i * SPACING;
        int place = divide_down(vessel->x - vessel->facing * astern, SPACING);
        int y = vessel->y + WOBBLES[abs(place) % COUNT_OF(WOBBLES)];
        if (place >= 0 && place * SPACING < FIELD_WIDTH)
            viewport_stroke(viewport, LAYER_SPRITES, viewport_x(viewport, place * SPACING),
                            viewport_y(viewport, y), 1, viewport->lighting.surf, 0);
    }
}

/* So many ticks into an explosion, at a place in the field. */
static void draw_blast(const struct viewport *viewport, int ticks, int x, int y)
{
    static const struct tint EMBERS = {0x873c28, 45};
    if (ticks >= 0 && ticks < BLAST_TICKS)
        figure_put(
            viewport, LAYER_EFFECTS,
            (struct figure){BLAST, ticks / BLAST_FRAME_TICKS, .x = viewport_x(viewport, x),
                            .y = viewport_y(viewport, y), .snaps_to_rows = true,
                            .tint = viewport->stage->reduced_motion ? EMBERS : (struct tint){0}});
}

/* The boss goes up in three explosions, which all end together. */
static void draw_sinking(const struct viewport *viewport, const struct submarine *submarine)
{
    enum { DELAY_TICKS = 10, SPREAD = 75 };
    const struct vessel *vessel = &submarine->vessel;
    for (int i = 1; i <= 2 && submarine_is_boss(submarine); i++) {
        int late = vessel->blast_ticks - i * DELAY_TICKS;
        draw_blast(viewport, divide_down(late * BLAST_TICKS, BLAST_TICKS - i * DELAY_TICKS),
                   vessel->x + (i == 1 ? SPREAD : -SPREAD), vessel->y);
    }
    draw_blast(viewport, vessel->blast_ticks, vessel->x, vessel->y);
}

static struct tint submarine_tint(const struct viewport *viewport,
                                  const struct submarine *submarine, bool is_warning, int clock)
{
    if (is_warning && viewport_blink(viewport, clock))
        return (struct tint){0xffffff, 55};
    if (submarine->armor > 0)
        return (struct tint){0xa8a8b8, 86};
    if (submarine->weapon == WEAPON_HOMING && !submarine_is_boss(submarine))
        return (struct tint){HOMING_COLOR, 45};
    return (struct tint){0};
}

/* In the order of the frames in their sheet. */
static int boss_frame(const struct viewport *viewport, const struct boss *boss, int clock)
{
    bool is_exposed = boss->state == BOSS_EXPOSED;
    bool has_moved = stage_is_lively(viewport->stage) && !is_exposed && clock / BOSS_MOVE_TICKS % 2;
    return is_exposed + 2 * boss->is_enraged + 4 * has_moved;
}

/* It reaches from the sea floor to its tip, and is drawn back at the last moment. */
static void draw_tentacle(const struct viewport *viewport, const struct battle *battle,
                          struct mark mark)
{
    enum { SPEED = 8, HEIGHT_IN_AIR = 70 };
    int tip = mark.ticks > 0 ? WATERLINE + SPEED * mark.ticks
                             : WATERLINE - min_int(HEIGHT_IN_AIR, 2 * SPEED * mark.stay_ticks);
    int length = sea_sprite_drawing(viewport, TENTACLE)->height * viewport->zoom;
    int top = viewport_snap_y(viewport, viewport_y(viewport, tip));
    int x = viewport_x(viewport, mark.x);
    int floor_y =
        viewport_snap_y(viewport, underwater_floor_y(viewport, battle->floor, x) + viewport->zoom);
    for (int y = top; y < floor_y; y += length)
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){TENTACLE, (y > top) + 2 * battle->boss.is_enraged, .x = x,
                                   .y = y + length, .standing = true, .snaps_to_columns = true,
                                   .floor_y = floor_y});
}

static void draw_tentacles(const struct viewport *viewport, const struct battle *battle)
{
    struct mark marks[MAX_MARKS];
    int count = battle_marks(battle, marks);
    for (int i = 0; i < count; i++)
        if (marks[i].weapon == WEAPON_TENTACLE && marks[i].is_launched)
            draw_tentacle(viewport, battle, marks[i]);
}

static void draw_submarine(const struct viewport *viewport, const struct battle *battle,
                           const struct submarine *submarine, int clock)
{
    const struct vessel *vessel = &submarine->vessel;
    bool is_boss = submarine_is_boss(submarine);
    bool is_warning = !vessel->hit && (submarine->warning_ticks > 0 ||
                                       (is_boss && battle->boss.state == BOSS_WARNING));
    if (!vessel->hit && stage_has_pixels(viewport->stage) && stage_is_lively(viewport->stage))
        draw_bubbles(viewport, submarine);

    int x = viewport_x(viewport, vessel->x);
    int y = viewport_y(viewport, vessel->y);
    int frame = is_boss ? boss_frame(viewport, &battle->boss, clock) : clock / PROPELLER_TICKS;
    struct rect hull =
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){SUBMARINES[submarine->kind], frame, vessel->facing < 0, x, y,
                                   .snaps_to_rows = true, .snaps_to_columns = true,
                                   .tint = submarine_tint(viewport, submarine, is_warning, clock)});
    if (!rect_contains(viewport->field, x, y))
        return;
    if (is_warning && !is_boss)
        viewport_label(viewport, LAYER_EFFECTS, x, hull.y - 1, weapons_danger_style(viewport), "!");
    if (submarine->armor > 0 && stage_is_lettered(viewport->stage))
        viewport_label(viewport, LAYER_EFFECTS, x, hull.y + hull.height - 1, PANEL_TEXT, "[==]");
}

static void draw_ship(const struct viewport *viewport, const struct battle *battle, int clock)
{
    const struct vessel *ship = &battle->ship;
    bool is_lively = stage_is_lively(viewport->stage);
    struct figure figure = {SPRITE_SHIP,
                            is_lively ? clock / RADAR_TICKS : 0,
                            ship->facing < 0,
                            viewport_x(viewport, ship->x),
                            viewport->waterline,
                            .standing = true,
                            .snaps_to_columns = true,
                            .tint = viewport->lighting.ship};
    if (battle->powers.safe_ticks > 0 && viewport_blink(viewport, clock))
        figure.tint = (struct tint){CHARGE_COLOR, 70};
    scenery_clear_around(viewport, figure);
    if (battle->powers.has_shield)
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){SHIELD, .x = figure.x, .y = figure.y, .standing = true,
                                   .snaps_to_columns = true,
                                   .tint = {SHIELD_BY_DAY, viewport->lighting.ship.percent}});
    struct rect hull = figure_put(viewport, LAYER_SPRITES, figure);

    if (battle_is_steering(battle) && is_lively && viewport->detail >= DETAIL_RICH) {
        int length = sea_sprite_drawing(viewport, WAKE)->width * viewport->zoom;
        figure_put(viewport, LAYER_SPRITES,
                   (struct figure){WAKE, clock / WAKE_TICKS, figure.leftwards,
                                   figure.x - ship->facing * (hull.width + length) * 9 / 20,
                                   viewport->waterline + viewport->zoom, .standing = true});
    }
}

void vessels_draw(const struct viewport *viewport, const struct battle *battle, int clock)
{
    if (battle_has(battle, UPGRADE_SONAR) && battle->phase == BATTLE_PLAY &&
        vessel_is_intact(&battle->ship))
        weapons_draw_sonar(viewport, battle->ship.x);
    if (battle->boss.weapon == WEAPON_TENTACLE)
        draw_tentacles(viewport, battle);
    for (int i = 0; i < MAX_SUBMARINES; i++) {
        const struct submarine *submarine = &battle->submarines[i];
        if (vessel_is_visible(&submarine->vessel))
            draw_submarine(viewport, battle, submarine, clock);
        if (submarine->vessel.present && submarine->vessel.hit)
            draw_sinking(viewport, submarine);
    }
    if (vessel_is_visible(&battle->ship))
        draw_ship(viewport, battle, clock);
    if (battle->ship.present && battle->ship.hit)
        draw_blast(viewport, battle->ship.blast_ticks, battle->ship.x, (SHIP_TOP + SHIP_KEEL) / 2);
}
