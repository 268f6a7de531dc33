/* What can be read off the state of a battle, and the smallest changes to it. */
#include "battle.h"

enum {
    CLASSIC_CHARGES = 2,
    CHARGES = 3,

    SLOW_SHOT_SPEED = 100,
    FAST_SHOT_SPEED = 150,
    SPEED_UP_A_WAVE = 3,
    TOP_TORPEDO_SPEED = 170,

    /* Shots in versus get ever faster, so that no round can be dodged for ever. */
    VERSUS_TICKS_A_SPEED_UP = 8,
    VERSUS_TOP_SHOT_SPEED = 800,
};

static const struct {
    int width, height;
} HULLS[SUBMARINE_KINDS] = {
    [SUBMARINE_PATROL] = {97, 24},   [SUBMARINE_SCOUT] = {65, 18},
    [SUBMARINE_HUNTER] = {125, 28},  [SUBMARINE_MINELAYER] = {105, 28},
    [SUBMARINE_DIVER] = {77, 22},    [SUBMARINE_WHALE] = {221, 48},
    [SUBMARINE_SAWBACK] = {171, 44}, [SUBMARINE_KRAKEN] = {161, 64},
};

bool battle_is_waiting(const struct battle *battle)
{
    return battle->phase != BATTLE_PLAY && battle->respite_ticks == 0;
}

bool battle_is_decided(const struct battle *battle)
{
    return battle->ship.hit || (battle->mode != BATTLE_ARCADE && battle->submarines[0].vessel.hit);
}

bool battle_is_arcade_2(const struct battle *battle)
{
    return battle->mode == BATTLE_ARCADE && battle->version >= 2;
}

bool battle_is_steering(const struct battle *battle)
{
    return battle->phase == BATTLE_PLAY && battle->versus.countdown_ticks == 0 &&
           !battle_is_decided(battle) &&
           steering_heading(&battle->steerings[battle->versus.ship_player], battle->ship.x) != 0;
}

int battle_charges_ready(const struct battle *battle)
{
    int most = battle->mode == BATTLE_CLASSIC ? CLASSIC_CHARGES : CHARGES;
    return most + battle->powers.extra_charges - battle->charges.count;
}

int battle_spare_ships(const struct battle *battle)
{
    return battle->lives - vessel_is_intact(&battle->ship);
}

int battle_charge_speed(const struct battle *battle)
{
    return battle_is_arcade_2(battle) ? FAST_SHOT_SPEED : battle_torpedo_speed(battle);
}

int battle_torpedo_speed(const struct battle *battle)
{
    if (battle_is_arcade_2(battle))
        return min_int(SLOW_SHOT_SPEED + SPEED_UP_A_WAVE * battle->wave.number, TOP_TORPEDO_SPEED);
    if (battle->mode != BATTLE_VERSUS)
        return SLOW_SHOT_SPEED;
    return min_int(FAST_SHOT_SPEED + battle->ticks / VERSUS_TICKS_A_SPEED_UP,
                   VERSUS_TOP_SHOT_SPEED);
}

int battle_marks(const struct battle *battle, struct mark marks[static MAX_MARKS])
{
    const struct boss *boss = &battle->boss;
    for (int i = 0; i < boss->mark_count; i++)
        marks[i] = (struct mark){boss->marks[i], TORPEDO_WIDTH / 2, boss->weapon, boss->state_ticks,
                                 .is_launched = boss->state == BOSS_ATTACKING};
    return boss->mark_count;
}

struct rect ship_box(const struct vessel *ship)
{
    return (struct rect){ship->x - SHIP_HALF_WIDTH, SHIP_TOP, 2 * SHIP_HALF_WIDTH + 1,
                         SHIP_KEEL - SHIP_TOP + 1};
}

struct rect submarine_box(const struct submarine *submarine)
{
    return box_around(submarine->vessel.x, submarine->vessel.y, HULLS[submarine->kind].width,
                      HULLS[submarine->kind].height);
}

struct rect floater_box(const struct floater *floater)
{
    int size = floater->kind == FLOATER_MINE ? MINE_SIZE : PICKUP_SIZE;
    return box_around(floater->x, floater->y, size, size);
}

void salvo_add(struct salvo *salvo, struct shot shot)
{
    if (salvo->count < MAX_TORPEDOES)
        salvo->shots[salvo->count++] = shot;
}

void floaters_add(struct floaters *floaters, enum floater_kind kind, int x, int y)
{
    int ticks = kind == FLOATER_MINE ? MINE_FLOAT_TICKS : PICKUP_FLOAT_TICKS;
    if (floaters->count < MAX_FLOATERS)
        floaters->list[floaters->count++] =
            (struct floater){kind, clamp_int(x, LEFTMOST_X, RIGHTMOST_X), y, ticks};
}

void battle_report(struct battle *battle, struct incident incident)
{
    if (battle->incident_count < MAX_INCIDENTS)
        battle->incidents[battle->incident_count++] = incident;
}
