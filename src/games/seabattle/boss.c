/* The boss's round of states, and its attacks. */
#include "boss.h"

#include <stdlib.h>

#include "submarine.h"
#include "ttycade/core/memory.h"

enum {
    DEEP_Y = 330,
    EXPOSED_Y = 275,
    EXPOSED_FIRE_ODDS = 30,
    TURNING_MARGIN = 150,
    WORTH_AN_OPENING = 500,
    FIRST_OPENINGS = 3, /* the fewest that it takes to sink the first boss */
    MOST_OPENINGS = 6,

    SPREAD_SPACING = 70,
    WALL_SPACING = FIELD_WIDTH / MAX_BOSS_MARKS,
    WALL_GAP_MARKS = 2,
    WALL_GAP_REACH = 3, /* in marks from the ship, so that there is time to get there */
    MINE_OFFSET = 100,
    SALVO_DRIFT = 7,
};

static const struct {
    int ticks, speed;
} STATES[] = {
    [BOSS_CRUISING] = {100, 2},
    [BOSS_WARNING] = {75, 0},
    [BOSS_ATTACKING] = {130, 0},
    [BOSS_EXPOSED] = {270, 1},
};

static void add_mark(struct boss *boss, int x)
{
    if (x >= 0 && x < FIELD_WIDTH)
        boss->marks[boss->mark_count++] = x;
}

static void mark_around_ship(struct battle *battle)
{
    for (int i = -1; i <= 1; i++)
        add_mark(&battle->boss, battle->ship.x + i * SPREAD_SPACING);
}

static void mark_all_but_a_gap(struct battle *battle)
{
    int nearest = battle->ship.x / WALL_SPACING;
    int gap = random_between(&battle->random, max_int(nearest - WALL_GAP_REACH, 0),
                             min_int(nearest + WALL_GAP_REACH, MAX_BOSS_MARKS) - WALL_GAP_MARKS);
    for (int i = 0; i < MAX_BOSS_MARKS; i++)
        if (i < gap || i >= gap + WALL_GAP_MARKS)
            add_mark(&battle->boss, i * WALL_SPACING + WALL_SPACING / 2);
}

static void mark_over_bow_and_stern(struct battle *battle)
{
    for (int side = -1; side <= 1; side += 2)
        add_mark(&battle->boss, battle->submarines[0].vessel.x + side * MINE_OFFSET);
}

/* Always in this order, so that they can be learnt. Each boss knows one more than the last. */
static const struct {
    enum weapon weapon;
    void (*mark)(struct battle *battle);
} ATTACKS[] = {
    {WEAPON_TORPEDO, mark_around_ship},     {WEAPON_TORPEDO, mark_all_but_a_gap},
    {WEAPON_MINE, mark_over_bow_and_stern}, {WEAPON_HOMING, mark_over_bow_and_stern},
    {WEAPON_TORPEDO, mark_all_but_a_gap},
};

struct boss boss_new(int rank)
{
    int health = BOSS_HITS_AN_OPENING * min_int(FIRST_OPENINGS + rank - 1, MOST_OPENINGS);
    return (struct boss){.health = health, .full_health = health};
}

static int count_openings(const struct boss *boss)
{
    return boss->full_health / BOSS_HITS_AN_OPENING;
}

static void warn(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    int attack = boss->attacks++ % min_int(count_openings(boss), COUNT_OF(ATTACKS));
    boss->weapon = ATTACKS[attack].weapon;
    ATTACKS[attack].mark(battle);
    battle_report(battle, (struct incident){INCIDENT_WARNING});
}

static void attack(struct battle *battle)
{
    const struct boss *boss = &battle->boss;
    int x = battle->submarines[0].vessel.x;
    int y = submarine_box(&battle->submarines[0]).y;
    for (int i = 0; i < boss->mark_count; i++) {
        int mark = boss->marks[i];
        if (boss->weapon == WEAPON_MINE)
            floaters_add(&battle->floaters, FLOATER_MINE, mark, y);
        else if (boss->weapon == WEAPON_HOMING)
            salvo_add(&battle->torpedoes, (struct shot){mark, y, .is_homing = true, .drift = 1});
        else
            salvo_add(&battle->torpedoes, (struct shot){x, y, false, mark, SALVO_DRIFT});
    }
    battle_report(battle, (struct incident){INCIDENT_LAUNCH, x, y});
}

static void set_state(struct battle *battle, enum boss_state state)
{
    struct boss *boss = &battle->boss;
    struct submarine *submarine = &battle->submarines[0];
    boss->state = state;
    boss->state_ticks = STATES[state].ticks;
    submarine->vessel.speed = STATES[state].speed;
    submarine->goal_y = state == BOSS_EXPOSED ? EXPOSED_Y : DEEP_Y;

    /* It defends its open hatch, unless its mines may have left the ship no room to dodge. */
    bool defends = state == BOSS_EXPOSED && boss->weapon != WEAPON_MINE;
    submarine->fire_odds = defends ? EXPOSED_FIRE_ODDS : 0;
    submarine->warning_ticks = 0;
    if (state == BOSS_WARNING)
        warn(battle);
    else if (state == BOSS_ATTACKING)
        attack(battle);
    else
        boss->mark_count = 0;
}

void boss_enter(struct battle *battle)
{
    struct submarine *submarine = &battle->submarines[0];
    *submarine = (struct submarine){
        {.y = DEEP_Y}, SUBMARINE_WHALE, .worth = WORTH_AN_OPENING * count_openings(&battle->boss)};
    submarine_enter(submarine, &battle->random, 0, 0);
    set_state(battle, BOSS_CRUISING);
}

void boss_step(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    struct vessel *vessel = &battle->submarines[0].vessel;
    if (abs(vessel->x - FIELD_WIDTH / 2) > FIELD_WIDTH / 2 - TURNING_MARGIN)
        vessel->facing = vessel->x < FIELD_WIDTH / 2 ? 1 : -1;
    vessel->x += vessel->facing * vessel->speed;
    submarine_change_depth(&battle->submarines[0]);
    submarine_warn_and_fire(battle, &battle->submarines[0]);
    if (--boss->state_ticks <= 0)
        set_state(battle, boss->state == BOSS_EXPOSED ? BOSS_CRUISING : boss->state + 1);
}
