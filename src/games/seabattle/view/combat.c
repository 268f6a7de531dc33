/* Drawing the vessels, their weapons, the trails that they leave and their explosions. */
#include <stdlib.h>

#include "parts.h"
#include "ttycade/core/memory.h"

enum { PROPELLER_TICKS = 6, RADAR_TICKS = 32, BUBBLE_SPACING = 20, BUBBLES = 3 };

/* Bubbles are tied to places in the water, so they stay behind as their source moves on. They
 * trail off in the direction of `dx` or `dy`, one of which is 0. */
static void draw_bubbles(const struct viewport *viewport, struct shot source, int dx, int dy)
{
    static const int WOBBLES[] = {-4, -2, 4, 0, 2, -4, 3};
    if (!viewport_is_fine(viewport) || !stage_is_lively(viewport->stage))
        return;
    for (int i = 1; i <= BUBBLES; i++) {
        int along = dx ? source.x + dx * i * BUBBLE_SPACING : source.y + dy * i * BUBBLE_SPACING;
        int place = divide_down(along, BUBBLE_SPACING);
        int wobble = WOBBLES[abs(place) % COUNT_OF(WOBBLES)];
        int x = dx ? place * BUBBLE_SPACING : source.x + wobble / 2;
        int y = dx ? source.y + wobble - i * i / 2 : place * BUBBLE_SPACING;
        if (y > WATERLINE && x >= 0 && x < FIELD_WIDTH)
            viewport_stroke(viewport, LAYER_SPRITES, viewport_x(viewport, x),
                            viewport_y(viewport, y), 1, i == 1 ? FOAM : SURF, 0);
    }
}

static void draw_blast(const struct viewport *viewport, const struct vessel *vessel, int y)
{
    enum { EMBER = 0x873c28, CALM_PERCENT = 45 };
    if (!vessel->present || !vessel->hit)
        return;
    viewport_put(
        viewport, LAYER_EFFECTS,
        (struct figure){PIECE_BLAST, vessel->blast_ticks / BLAST_FRAME_TICKS,
                        .x = viewport_x(viewport, vessel->x), .y = viewport_y(viewport, y),
                        .level = true, .tint = EMBER,
                        .tint_percent = viewport->stage->reduced_motion ? CALM_PERCENT : 0});
}

static void draw_submarine(const struct viewport *viewport, const struct submarine *submarine,
                           int clock)
{
    const struct vessel *vessel = &submarine->vessel;
    if (vessel_is_sound(vessel)) {
        int stern = vessel->x - vessel->facing * submarine_box(submarine).width / 2;
        draw_bubbles(viewport, (struct shot){stern, vessel->y}, -vessel->facing, 0);
    }
    if (vessel_is_visible(vessel))
        viewport_put(viewport, LAYER_SPRITES,
                     (struct figure){(enum piece)submarine->kind, clock / PROPELLER_TICKS,
                                     vessel->facing < 0, viewport_x(viewport, vessel->x),
                                     viewport_y(viewport, vessel->y), .level = true});
    draw_blast(viewport, vessel, vessel->y);
}

/* White water at the bow, and a broken trail of it astern. */
static void draw_wake(const struct viewport *viewport, struct rect hull, int facing)
{
    int zoom = viewport->zoom;
    int length = hull.width / zoom * 2 / 5;
    int stern = facing > 0 ? hull.x : hull.x + hull.width - zoom;
    int bow = hull.x + hull.width / 2 + facing * hull.width * 2 / 5;
    for (int i = 0; i < length; i++) {
        int x = stern - facing * i * zoom;
        bool is_gap = 3 * i > length && (x / zoom) % 3 == 0;
        if (!is_gap)
            viewport_stroke(viewport, LAYER_EFFECTS, x, viewport->waterline, 1, FOAM, '=');
        if (viewport_is_fine(viewport) && i < length / 2 && (x / zoom) % 4 != 0)
            viewport_stroke(viewport, LAYER_EFFECTS, x, viewport->waterline - zoom, 1, FOAM, 0);
    }
    for (int rise = 0; viewport_is_fine(viewport) && rise < 3; rise++)
        viewport_stroke(viewport, LAYER_EFFECTS, bow + (facing * rise - 2) * zoom,
                        viewport->waterline - rise * zoom, 5 - 2 * rise, FOAM, 0);
}

static void draw_ship(const struct viewport *viewport, const struct battle *battle, int clock)
{
    const struct vessel *ship = &battle->ship;
    if (vessel_is_visible(ship)) {
        int radar = stage_is_lively(viewport->stage) ? clock / RADAR_TICKS : 0;
        struct rect hull = viewport_put(viewport, LAYER_SPRITES,
                                        (struct figure){PIECE_SHIP, radar, ship->facing < 0,
                                                        viewport_x(viewport, ship->x),
                                                        viewport->waterline, .standing = true});
        if (battle_is_steering(battle) && stage_is_lively(viewport->stage) &&
            viewport->detail >= DETAIL_RICH)
            draw_wake(viewport, hull, ship->facing);
    }
    draw_blast(viewport, ship, (SHIP_TOP + SHIP_KEEL) / 2);
}

/* `heading` is 1 for what sinks and -1 for what rises. */
static void draw_salvo(const struct viewport *viewport, const struct salvo *salvo, enum piece piece,
                       int heading)
{
    for (int i = 0; i < salvo->count; i++) {
        struct shot shot = salvo->shots[i];
        draw_bubbles(viewport, shot, 0, -heading);
        struct figure figure = {piece, .x = viewport_x(viewport, shot.x),
                                .y = viewport_y(viewport, shot.y)};
        struct rect dots = viewport_put(viewport, LAYER_SPRITES, figure);

        /* A plain streak's tail fills out its last cell, which then changes once and not twice. */
        bool is_streak = piece == PIECE_TORPEDO && dots.width == 1 && !viewport->stage->ascii;
        if (is_streak && (dots.y + dots.height) % 2) {
            figure.y++;
            viewport_put(viewport, LAYER_SPRITES, figure);
        }
    }
}

void sea_draw_combat(const struct viewport *viewport, const struct battle *battle, int clock)
{
    draw_salvo(viewport, &battle->torpedoes, PIECE_TORPEDO, -1);
    for (int i = 0; i < MAX_SUBMARINES; i++)
        draw_submarine(viewport, &battle->submarines[i], clock);
    draw_salvo(viewport, &battle->charges, PIECE_CHARGE, 1);
    draw_ship(viewport, battle, clock);
}
