/* The boss's round of states, and its attacks. */
#include "rules.h"

#include <stdlib.h>

enum {
    DEEP_Y = 330,
    EXPOSED_Y = 275,
    TURNING_MARGIN = 150,
    WORTH_AN_OPENING = 500,
    MOST_OPENINGS = 6,

    SPREAD_SPACING = 70,
    WALL_SPACING = FIELD_WIDTH / MAX_BOSS_MARKS,
    WALL_GAP_MARKS = 2,
    WALL_GAP_REACH = 3, /* in marks from the ship, so that there is time to get there */
    MINE_OFFSET = 100,
    COMB_SPACING = 205,

    SALVO_TICKS = 130,
    SALVO_DRIFT = 7,

    /* A ram or a tentacle takes so long to come up, and then stays so long. */
    STRIKE_RISE_TICKS = 30,
    STRIKE_STAY_TICKS = 30,
    RAM_Y = WATERLINE + 5,
    RAM_APPROACH_SPEED = 12,
    RAM_DIVE_SPEED = 4,
    TENTACLE_HALF_WIDTH = 24,
};

static void add_mark(struct boss *boss, int x)
{
    if (x >= 0 && x < FIELD_WIDTH)
        boss->marks[boss->mark_count++] = x;
}

static void mark_ship(struct battle *battle)
{
    add_mark(&battle->boss, battle->ship.x);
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

static void mark_bow_and_stern(struct battle *battle)
{
    for (int side = -1; side <= 1; side += 2)
        add_mark(&battle->boss, battle->submarines[0].vessel.x + side * MINE_OFFSET);
}

/* One tooth is on the ship, so after a comb it is safest where the last one struck. */
static void mark_comb(struct battle *battle)
{
    for (int x = battle->ship.x % COMB_SPACING; x < FIELD_WIDTH; x += COMB_SPACING)
        add_mark(&battle->boss, x);
}

static void (*const MARKERS[])(struct battle *) = {
    [AIM_AT_SHIP] = mark_ship,
    [AIM_AROUND_SHIP] = mark_around_ship,
    [AIM_ALL_BUT_A_GAP] = mark_all_but_a_gap,
    [AIM_BOW_AND_STERN] = mark_bow_and_stern,
    [AIM_COMB] = mark_comb,
};

struct boss boss_new(const struct boss_design *design, int meetings)
{
    int health = BOSS_HITS_AN_OPENING * min_int(design->openings + meetings, MOST_OPENINGS);
    return (struct boss){
        .design = design, .meetings = meetings, .health = health, .full_health = health};
}

static const struct boss_phase *phase_of(const struct boss *boss)
{
    return boss->is_enraged ? boss->design->enraged : &boss->design->calm;
}

/* They always come in the same order, so that they can be learnt. */
static struct boss_attack attack_numbered(const struct boss *boss, int number)
{
    const struct boss_phase *phase = phase_of(boss);
    int known = phase->attack_count + min_int(boss->meetings, phase->later_attack_count);
    return phase->attacks[number % known];
}

static bool is_a_strike(enum weapon weapon)
{
    return weapon == WEAPON_RAM || weapon == WEAPON_TENTACLE;
}

int boss_marks(const struct battle *battle, struct mark marks[static MAX_BOSS_MARKS])
{
    const struct boss *boss = &battle->boss;
    struct rect hull = submarine_box(&battle->submarines[0]);
    struct mark mark = {.half_width = TORPEDO_WIDTH / 2,
                        .weapon = boss->weapon,
                        .ticks = boss->state_ticks + battle_ticks_to_surface(battle, hull.y),
                        .is_launched = boss->state == BOSS_ATTACKING};
    if (is_a_strike(boss->weapon)) {
        mark.half_width = boss->weapon == WEAPON_RAM ? hull.width / 2 : TENTACLE_HALF_WIDTH;
        mark.ticks = mark.is_launched ? max_int(0, boss->state_ticks - STRIKE_STAY_TICKS)
                                      : boss->state_ticks + STRIKE_RISE_TICKS;
        mark.stay_ticks =
            mark.is_launched ? min_int(boss->state_ticks, STRIKE_STAY_TICKS) : STRIKE_STAY_TICKS;
    } else if (mark.is_launched) {
        return 0; /* battle_marks() marks the torpedoes themselves */
    }
    for (int i = 0; i < boss->mark_count; i++) {
        marks[i] = mark;
        marks[i].x = boss->marks[i];
    }
    return boss->mark_count;
}

static void cruise(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    if (boss->design->enraged && !boss->is_enraged && 2 * boss->health <= boss->full_health) {
        const struct vessel *vessel = &battle->submarines[0].vessel;
        boss->is_enraged = true;
        boss->attacks = 0;
        battle_report(battle, (struct incident){INCIDENT_ENRAGED, vessel->x, vessel->y});
    }
    boss->state_ticks = phase_of(boss)->cruising_ticks;
    battle->submarines[0].vessel.speed = phase_of(boss)->speed;
}

static void warn(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    struct boss_attack attack = attack_numbered(boss, boss->attacks++);
    boss->state_ticks = phase_of(boss)->warning_ticks;
    boss->weapon = attack.weapon;
    MARKERS[attack.aim](battle);
    battle_report(battle, (struct incident){INCIDENT_WARNING});
}

static void attack(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    int x = battle->submarines[0].vessel.x;
    int y = submarine_box(&battle->submarines[0]).y;
    boss->state_ticks =
        is_a_strike(boss->weapon) ? STRIKE_RISE_TICKS + STRIKE_STAY_TICKS : SALVO_TICKS;
    for (int i = 0; i < boss->mark_count; i++) {
        int mark = boss->marks[i];
        if (boss->weapon == WEAPON_MINE)
            floaters_add(&battle->floaters, FLOATER_MINE, mark, y);
        else if (boss->weapon == WEAPON_HOMING)
            salvo_add(&battle->torpedoes, (struct shot){mark, y, .is_homing = true, .drift = 1});
        else if (boss->weapon == WEAPON_TORPEDO)
            salvo_add(&battle->torpedoes,
                      (struct shot){x, y, false, mark, SALVO_DRIFT, .is_aimed = true});
    }
    battle_report(battle, (struct incident){INCIDENT_LAUNCH, x, y});
}

/* It guards its weak point, unless its mines may have left the ship no room to dodge. */
static void expose(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    struct submarine *submarine = &battle->submarines[0];
    boss->state_ticks = phase_of(boss)->exposed_ticks;
    submarine->vessel.speed = 1;
    submarine->goal_y = EXPOSED_Y;
    submarine->weapon = phase_of(boss)->guard;
    submarine->fire_odds = boss->weapon == WEAPON_MINE ? 0 : phase_of(boss)->guard_odds;
}

static void set_state(struct battle *battle, enum boss_state state)
{
    static void (*const ON_ENTRY[])(struct battle *) = {[BOSS_CRUISING] = cruise,
                                                        [BOSS_WARNING] = warn,
                                                        [BOSS_ATTACKING] = attack,
                                                        [BOSS_EXPOSED] = expose};
    struct submarine *submarine = &battle->submarines[0];
    battle->boss.state = state;
    if (state != BOSS_ATTACKING)
        battle->boss.mark_count = 0;
    submarine->goal_y = DEEP_Y;
    submarine->vessel.speed = submarine->fire_odds = submarine->warning_ticks = 0;
    ON_ENTRY[state](battle);
}

static enum boss_state next_state(const struct boss *boss)
{
    if (boss->state == BOSS_ATTACKING && attack_numbered(boss, boss->attacks - 1).leads_on)
        return BOSS_WARNING;
    return boss->state == BOSS_EXPOSED ? BOSS_CRUISING : boss->state + 1;
}

void boss_enter(struct battle *battle)
{
    const struct boss *boss = &battle->boss;
    struct submarine *submarine = &battle->submarines[0];
    *submarine =
        (struct submarine){{.y = DEEP_Y},
                           boss->design->kind,
                           .worth = WORTH_AN_OPENING * boss->full_health / BOSS_HITS_AN_OPENING};
    submarine_enter(submarine, &battle->random, 0, 0);
    set_state(battle, BOSS_CRUISING);
}

/* It slides in under its mark, and then comes straight up. */
static void steer_ram(const struct boss *boss, struct vessel *vessel)
{
    int dx = clamp_int(boss->marks[0] - vessel->x, -RAM_APPROACH_SPEED, RAM_APPROACH_SPEED);
    vessel->x += dx;
    if (dx != 0)
        vessel->facing = dx < 0 ? -1 : 1;
    if (boss->state == BOSS_WARNING)
        vessel->y = min_int(vessel->y + RAM_DIVE_SPEED, DEEP_Y);
    else
        vessel->y -= (vessel->y - RAM_Y) / max_int(1, boss->state_ticks - STRIKE_STAY_TICKS);
}

static void sail(struct battle *battle)
{
    struct submarine *submarine = &battle->submarines[0];
    struct vessel *vessel = &submarine->vessel;
    if (abs(vessel->x - FIELD_WIDTH / 2) > FIELD_WIDTH / 2 - TURNING_MARGIN)
        vessel->facing = vessel->x < FIELD_WIDTH / 2 ? 1 : -1;
    vessel->x += vessel->facing * vessel->speed;
    submarine_change_depth(submarine);
    if (vessel->y >= EXPOSED_Y) /* from nearer, after a ram, a shot could not be dodged */
        submarine_warn_and_fire(battle, submarine);
}

static void strike(struct battle *battle)
{
    struct mark marks[MAX_BOSS_MARKS];
    int count = boss_marks(battle, marks);
    for (int i = 0; i < count && marks[i].ticks == 0; i++) {
        if (marks[i].stay_ticks == STRIKE_STAY_TICKS)
            battle_report(battle, (struct incident){INCIDENT_BREACH, marks[i].x, WATERLINE});
        if (abs(marks[i].x - battle->ship.x) <= marks[i].half_width + SHIP_HALF_WIDTH)
            hit_ship(battle);
    }
}

void boss_step(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    if (boss->weapon == WEAPON_RAM && boss->mark_count > 0)
        steer_ram(boss, &battle->submarines[0].vessel);
    else
        sail(battle);
    if (boss->state == BOSS_ATTACKING)
        strike(battle);
    if (--boss->state_ticks <= 0)
        set_state(battle, next_state(boss));
}
