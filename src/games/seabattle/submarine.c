/* The movement and the weapons of ordinary submarines. */
#include "rules.h"

#include <stdlib.h>

enum {
    CLASSIC_SHALLOWEST = 241,
    CLASSIC_DEEPEST = 320,
    CLASSIC_ENTRY_SLOWEST = 2,
    CLASSIC_ENTRY_FASTEST = 6,

    WARNING_TICKS = 30,
    AIM_RANGE = 450,
    VOLLEY_SPACING = 70,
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
    if (!vessel_is_intact(&submarine->vessel) || submarine->kind > SUBMARINE_MINELAYER ||
        submarine->fire_odds == 0 || submarine->aim_x || !is_in_sight(submarine) ||
        abs(submarine->vessel.x - battle->ship.x) > AIM_RANGE)
        return false;
    submarine->aim_x = battle->ship.x;
    submarine->warning_ticks = by_wave(battle->rules->aim_warning_ticks, battle->wave.number);
    submarine->reload_ticks = 0;
    battle_report(battle, (struct incident){INCIDENT_WARNING});
    return true;
}

int submarine_marks(const struct battle *battle, const struct submarine *submarine,
                    struct mark marks[static MAX_VOLLEY])
{
    int reach = battle->wave.number >= battle->rules->first_volley_wave ? MAX_VOLLEY / 2 : 0;
    int ticks = battle_ticks_to_surface(battle, submarine_box(submarine).y);
    int count = 0;
    for (int i = -reach; submarine->aim_x && i <= reach; i++) {
        int x = submarine->aim_x + i * VOLLEY_SPACING;
        if (x >= 0 && x < FIELD_WIDTH)
            marks[count++] = (struct mark){x, TORPEDO_WIDTH / 2, WEAPON_TORPEDO,
                                           submarine->warning_ticks + ticks};
    }
    return count;
}

/* Each runs slantwise, and is under its mark well before it could touch the ship. */
static void fire_at_marks(struct battle *battle, struct submarine *submarine)
{
    struct mark marks[MAX_VOLLEY];
    int count = submarine_marks(battle, submarine, marks);
    int x = submarine->vessel.x;
    for (int i = 0; i < count; i++)
        salvo_add(&battle->torpedoes,
                  (struct shot){x, submarine_box(submarine).y, false, marks[i].x,
                                divide_up(abs(marks[i].x - x), max_int(1, marks[i].ticks * 3 / 4)),
                                .is_aimed = true});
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
            fire_at_marks(battle, submarine);
        else if (is_in_sight(submarine))
            fire(battle, submarine);
        submarine->reload_ticks =
            by_wave(battle->rules->reload_ticks, battle->wave.number) + climb_ticks;
        if (is_diver)
            submarine->goal_y = DIVER_DEEP_Y;
    }
}

void submarine_step(struct battle *battle, struct submarine *submarine)
{
    bool is_slowed = battle_has(battle, UPGRADE_SONAR) &&
                     abs(submarine->vessel.x - battle->ship.x) <= SONAR_REACH;
    if (is_slowed && battle->ticks % 2)
        return;
    submarine_sail(submarine, &battle->random);
    submarine_change_depth(submarine);
    if (battle->rules->warns)
        submarine_warn_and_fire(battle, submarine);
    else if (decides_to_fire(battle, submarine))
        fire(battle, submarine);
}
