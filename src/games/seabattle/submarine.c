/* The movement and the weapons of ordinary submarines. */
#include "submarine.h"

#include <stdlib.h>

#include "ruleset.h"

enum {
    CLASSIC_SHALLOWEST = 241,
    CLASSIC_DEEPEST = 320,
    CLASSIC_ENTRY_SLOWEST = 2,
    CLASSIC_ENTRY_FASTEST = 6,

    WARNING_TICKS = 30,
    AIM_WARNING_TICKS = 50,
    AIM_RANGE = 350,
    RELOAD_TICKS = 45,
    FAN_SPREAD = 170,
    MOST_MINES = 2, /* more could fence the ship in */
};

static const struct submarine CLASSIC = {
    .kind = SUBMARINE_PATROL, .worth = 100, .fire_odds = 15, .slowest = 1, .fastest = 3};

void submarine_enter(struct submarine *submarine, struct random *random, int slowest, int fastest)
{
    struct vessel *vessel = &submarine->vessel;
    int reach = submarine_box(submarine).width / 2 + 1;
    vessel->present = true;
    vessel->facing = random_one_in(random, 2) ? -1 : 1;
    vessel->x = vessel->facing > 0 ? -reach : FIELD_WIDTH + reach;
    vessel->speed = random_between(random, slowest, fastest);
}

void submarine_launch_classic(struct battle *battle)
{
    struct submarine *submarine = &battle->submarines[0];
    *submarine = CLASSIC;
    submarine->vessel.y = random_between(&battle->random, CLASSIC_SHALLOWEST, CLASSIC_DEEPEST);
    submarine_enter(submarine, &battle->random, CLASSIC_ENTRY_SLOWEST, CLASSIC_ENTRY_FASTEST);
}

void submarine_sail(struct submarine *submarine, struct random *random)
{
    struct vessel *vessel = &submarine->vessel;
    vessel->x += vessel->facing * vessel->speed;
    int beyond = vessel->facing < 0 ? -vessel->x : vessel->x - FIELD_WIDTH;
    if (beyond >= TURNING_ROOM) {
        vessel->facing = -vessel->facing;
        vessel->speed = random_between(random, submarine->slowest, submarine->fastest);
    }
}

void submarine_change_depth(struct submarine *submarine)
{
    if (submarine->goal_y)
        submarine->vessel.y += clamp_int(submarine->goal_y - submarine->vessel.y, -1, 1);
}

static int count_mines(const struct floaters *floaters)
{
    int count = 0;
    for (int i = 0; i < floaters->count; i++)
        count += floaters->list[i].kind == FLOATER_MINE;
    return count;
}

static bool is_in_sight(const struct submarine *submarine)
{
    return submarine->vessel.x >= 0 && submarine->vessel.x < FIELD_WIDTH;
}

bool submarine_take_aim(struct battle *battle, struct submarine *submarine)
{
    if (!vessel_is_intact(&submarine->vessel) || submarine->kind > SUBMARINE_HUNTER ||
        submarine->weapon != WEAPON_TORPEDO || submarine->fire_odds == 0 ||
        submarine->warning_ticks > 0 || !is_in_sight(submarine) ||
        abs(submarine->vessel.x - battle->ship.x) > AIM_RANGE)
        return false;
    submarine->aim_x = battle->ship.x;
    submarine->warning_ticks = AIM_WARNING_TICKS;
    submarine->reload_ticks = 0;
    battle_report(battle, (struct incident){INCIDENT_WARNING});
    return true;
}

/* It runs slantwise, and is under its mark well before it could touch the ship. */
static void fire_at_mark(struct battle *battle, struct submarine *submarine)
{
    struct shot torpedo = {submarine->vessel.x, submarine_box(submarine).y,
                           .goal_x = submarine->aim_x, .is_aimed = true};
    int ticks = max_int(1, battle_ticks_to_surface(battle, torpedo.y) * 3 / 4);
    torpedo.drift = divide_up(abs(torpedo.goal_x - torpedo.x), ticks);
    salvo_add(&battle->torpedoes, torpedo);
    submarine->aim_x = 0;
}

static void fire(struct battle *battle, const struct submarine *submarine)
{
    int x = submarine->vessel.x;
    int y = submarine_box(submarine).y;
    if (submarine->weapon == WEAPON_MINE) {
        if (count_mines(&battle->floaters) < MOST_MINES)
            floaters_add(&battle->floaters, FLOATER_MINE, x, y);
        return;
    }
    bool is_homing = submarine->weapon == WEAPON_HOMING;
    salvo_add(&battle->torpedoes, (struct shot){x, y, is_homing, x, .drift = is_homing});
    for (int side = -1; submarine->weapon == WEAPON_FAN && side <= 1; side += 2)
        salvo_add(&battle->torpedoes,
                  (struct shot){x, y, .goal_x = x + side * FAN_SPREAD, .drift = 2});
}

static bool decides_to_fire(struct battle *battle, const struct submarine *submarine)
{
    return is_in_sight(submarine) && submarine->fire_odds > 0 &&
           random_one_in(&battle->random, submarine->fire_odds);
}

/* A diver's warning lasts for as long as it takes to come up. */
void submarine_warn_and_fire(struct battle *battle, struct submarine *submarine)
{
    bool is_diver = submarine->kind == SUBMARINE_DIVER;
    int climb_ticks = is_diver ? DIVER_DEEP_Y - DIVER_SHALLOW_Y : 0;
    if (submarine->reload_ticks > 0) {
        submarine->reload_ticks--;
    } else if (submarine->warning_ticks == 0 && decides_to_fire(battle, submarine)) {
        submarine->warning_ticks = WARNING_TICKS + climb_ticks;
        if (is_diver)
            submarine->goal_y = DIVER_SHALLOW_Y;
    } else if (submarine->warning_ticks > 0 && --submarine->warning_ticks == 0) {
        if (submarine->aim_x)
            fire_at_mark(battle, submarine);
        else if (is_in_sight(submarine))
            fire(battle, submarine);
        submarine->reload_ticks = RELOAD_TICKS + climb_ticks;
        if (is_diver)
            submarine->goal_y = DIVER_DEEP_Y;
    }
}

void submarine_step(struct battle *battle, struct submarine *submarine)
{
    bool is_slowed = battle_has(battle, UPGRADE_SONAR) &&
                     abs(submarine->vessel.x - battle->ship.x) <= SONAR_REACH;
    if (!is_slowed || battle->ticks % 2)
        submarine_sail(submarine, &battle->random);
    submarine_change_depth(submarine);
    if (battle->rules->warns)
        submarine_warn_and_fire(battle, submarine);
    else if (decides_to_fire(battle, submarine))
        fire(battle, submarine);
}
