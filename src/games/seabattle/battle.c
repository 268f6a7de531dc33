/* What can be read off the state of a battle, and the smallest changes to it. */
#include "battle.h"

#include "rules.h"

enum { TOP_SHOT_SPEED = 800, WEIGHTS_PERCENT = 160 };

static const struct {
    int width, height;
} HULLS[SUBMARINE_KINDS] = {
    [SUBMARINE_PATROL] = {97, 24},   [SUBMARINE_SCOUT] = {65, 18},
    [SUBMARINE_HUNTER] = {125, 28},  [SUBMARINE_MINELAYER] = {105, 28},
    [SUBMARINE_DIVER] = {77, 22},    [SUBMARINE_WHALE] = {221, 48},
    [SUBMARINE_SAWBACK] = {171, 44}, [SUBMARINE_KRAKEN] = {161, 64},
};

bool battle_is_choosing(const struct battle *battle)
{
    return battle->phase == BATTLE_UPGRADE || battle->phase == BATTLE_ENDING;
}

bool battle_is_waiting(const struct battle *battle)
{
    if (battle_is_choosing(battle))
        return battle->choice.ticks == CHOICE_DEAF_TO_FIRE_TICKS;
    return battle->phase != BATTLE_PLAY && battle->respite_ticks == 0;
}

bool battle_is_decided(const struct battle *battle)
{
    return battle->ship.hit || (battle->mode != BATTLE_ARCADE && battle->submarines[0].vessel.hit);
}

bool battle_is_steering(const struct battle *battle)
{
    return battle->phase == BATTLE_PLAY && battle->versus.countdown_ticks == 0 &&
           !battle_is_decided(battle) &&
           steering_heading(&battle->steerings[battle->versus.ship_player], battle->ship.x) != 0;
}

int battle_charges_ready(const struct battle *battle)
{
    int sinking = 0;
    for (int i = 0; i < battle->charges.count; i++)
        sinking += !battle->charges.shots[i].is_rising;
    int drops = battle_has(battle, UPGRADE_TWIN) ? divide_up(sinking, 2) : sinking;
    return battle->rules->charges - battle_has(battle, UPGRADE_BOUNTY) +
           battle->powers.extra_charges - drops;
}

int battle_spare_ships(const struct battle *battle)
{
    return battle->lives - vessel_is_intact(&battle->ship);
}

static int speed_up(const struct battle *battle, int speed)
{
    int ticks = battle->rules->ticks_a_speed_up;
    return ticks ? min_int(speed + battle->ticks / ticks, TOP_SHOT_SPEED) : speed;
}

int battle_charge_speed(const struct battle *battle)
{
    int percent = battle_has(battle, UPGRADE_WEIGHTS) ? WEIGHTS_PERCENT : 100;
    return speed_up(battle, battle->rules->charge_speed * percent / 100);
}

int battle_torpedo_speed(const struct battle *battle)
{
    return speed_up(battle, by_wave(battle->rules->torpedo_speed, battle->wave.number));
}

int battle_ticks_to_surface(const struct battle *battle, int y)
{
    return (y - TORPEDO_HEIGHT / 2 - WATERLINE) * 100 / battle_torpedo_speed(battle);
}

int battle_marks(const struct battle *battle, struct mark marks[static MAX_MARKS])
{
    int count = boss_marks(battle, marks);
    for (int i = 0; i < MAX_SUBMARINES; i++)
        count += submarine_marks(battle, &battle->submarines[i], marks + count);
    for (int i = 0; i < battle->torpedoes.count; i++) {
        struct shot torpedo = battle->torpedoes.shots[i];
        if (torpedo.is_aimed)
            marks[count++] =
                (struct mark){torpedo.goal_x, TORPEDO_WIDTH / 2, WEAPON_TORPEDO,
                              battle_ticks_to_surface(battle, torpedo.y), .is_launched = true};
    }
    return count;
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
