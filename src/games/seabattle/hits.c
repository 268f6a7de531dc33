/* Damage and rewards. */
#include "rules.h"

enum {
    MAX_LIVES = 6,
    HITS_A_MULTIPLIER = 3,
    HITS_A_BOUNTY = 20,
    MOST_BOUNTY = 2,
    HITS_A_SHIELD = 8,

    WEAPON_POINTS = 50,
    ARMOR_POINTS = 50,
    GOLD_POINTS = 500,
    SPARE_SHIP_POINTS = 5000,

    FIRST_PICKUP_WAVE = 2,
    MAX_EXTRA_CHARGES = 2,
    SEEKER_TICKS = 12 * BATTLE_TICKS_A_SECOND,
    SHIELD_SAFE_TICKS = 90,
};

static int ships_earned(const struct battle *battle)
{
    const struct ruleset *rules = battle->rules;
    int ships = 0;
    for (int64_t points = rules->extra_ships.first; points > 0 && points <= battle->score; ships++)
        points = points * rules->extra_ships.factor + rules->extra_ships.step;
    return ships;
}

/* Returns the points as multiplied. */
static int add_points(struct battle *battle, int points)
{
    if (battle->mode == BATTLE_VERSUS)
        return 0;
    points *= battle->multiplier;
    int earned = ships_earned(battle);
    battle->score += points;
    if (ships_earned(battle) > earned && battle->lives < MAX_LIVES) {
        battle->lives++;
        battle_report(battle, (struct incident){INCIDENT_EXTRA_LIFE, battle->ship.x, SHIP_TOP});
    }
    return points;
}

static void set_run(struct battle *battle, int run)
{
    if (battle->mode == BATTLE_VERSUS)
        return;
    int multiplier = min_int(1 + run / HITS_A_MULTIPLIER, battle->rules->most_multiplier);
    if (battle_has(battle, UPGRADE_BOUNTY))
        multiplier += min_int(run / HITS_A_BOUNTY, MOST_BOUNTY);
    if (battle_has(battle, UPGRADE_DEFLECTOR) && run > 0 && run % HITS_A_SHIELD == 0)
        battle->powers.has_shield = true;
    if (multiplier > battle->multiplier)
        battle_report(battle,
                      (struct incident){INCIDENT_MULTIPLIER, battle->ship.x, SHIP_TOP, multiplier});
    battle->run = run;
    battle->best_run = max_int(battle->best_run, run);
    battle->multiplier = multiplier;
}

static void score_hit(struct battle *battle, enum incident_kind kind, int x, int y, int points)
{
    battle_report(battle, (struct incident){kind, x, y, add_points(battle, points)});
    set_run(battle, battle->run + 1);
}

bool hit_ship(struct battle *battle)
{
    struct powers *powers = &battle->powers;
    if (battle_is_decided(battle) || powers->safe_ticks > 0)
        return false;
    if (powers->has_shield) {
        powers->has_shield = false;
        powers->safe_ticks = SHIELD_SAFE_TICKS;
        battle_report(battle, (struct incident){INCIDENT_SHIELD_BROKEN, battle->ship.x, WATERLINE});
        return true;
    }
    battle->ship.hit = true;
    battle->lives -= battle->mode != BATTLE_VERSUS;
    set_run(battle, 0);
    battle_report(battle, (struct incident){INCIDENT_SHIP_HIT, battle->ship.x, WATERLINE});
    return true;
}

/* Gold takes the place of a power that the ship has no room for. */
static enum floater_kind choose_pickup(struct battle *battle)
{
    enum floater_kind kind = random_between(&battle->random, FLOATER_SHIELD, FLOATER_GOLD);
    bool is_useless = (kind == FLOATER_SHIELD && battle->powers.has_shield) ||
                      (kind == FLOATER_RACK && battle->powers.extra_charges == MAX_EXTRA_CHARGES);
    return is_useless ? FLOATER_GOLD : kind;
}

static void sink(struct battle *battle, struct submarine *submarine)
{
    struct vessel *vessel = &submarine->vessel;
    struct wave *wave = &battle->wave;
    vessel->hit = true;
    battle->sunk++;
    submarine->warning_ticks = submarine->aim_x = 0;
    score_hit(battle, INCIDENT_SUBMARINE_HIT, vessel->x, vessel->y, submarine->worth);
    if (battle->mode == BATTLE_ARCADE)
        wave->left--;
    int sinkings = battle->rules->sinkings_a_pickup / (battle_has(battle, UPGRADE_MAGNET) ? 2 : 1);
    if (sinkings && wave->number >= FIRST_PICKUP_WAVE && wave->left % sinkings == 0)
        floaters_add(&battle->floaters, choose_pickup(battle), vessel->x, vessel->y);
}

/* A charge that bursts on its armor neither adds to the run of hits nor ends it. */
static bool hit_boss(struct battle *battle, struct submarine *submarine, int x, int y)
{
    struct boss *boss = &battle->boss;
    if (boss->state != BOSS_EXPOSED) {
        battle_report(battle, (struct incident){INCIDENT_DEFLECTED, x, y});
        return false;
    }
    if (--boss->health == 0) {
        sink(battle, submarine);
    } else {
        score_hit(battle, INCIDENT_ARMOR_HIT, x, y, ARMOR_POINTS);
        if (boss->health % BOSS_HITS_AN_OPENING == 0)
            boss->state_ticks = 0;
    }
    return true;
}

bool hit_submarine(struct battle *battle, struct submarine *submarine, int x, int y)
{
    if (submarine_is_boss(submarine))
        return hit_boss(battle, submarine, x, y);
    while (submarine->armor > 0) {
        submarine->armor--;
        score_hit(battle, INCIDENT_ARMOR_HIT, x, y, ARMOR_POINTS);
        if (!battle_has(battle, UPGRADE_DRILL))
            return true;
    }
    sink(battle, submarine);
    return true;
}

void hit_weapon(struct battle *battle, int x, int y)
{
    score_hit(battle, INCIDENT_SHOT_DOWN, x, y, WEAPON_POINTS);
}

void hit_nothing(struct battle *battle)
{
    set_run(battle, 0);
}

void hit_pickup(struct battle *battle, const struct floater *pickup)
{
    struct powers *powers = &battle->powers;
    int points = 0;
    if (pickup->kind == FLOATER_SHIELD)
        powers->has_shield = true;
    else if (pickup->kind == FLOATER_RACK)
        powers->extra_charges = min_int(powers->extra_charges + 1, MAX_EXTRA_CHARGES);
    else if (pickup->kind == FLOATER_SEEKER)
        powers->seeker_ticks = SEEKER_TICKS;
    else
        points = add_points(battle, GOLD_POINTS);
    battle_report(battle,
                  (struct incident){INCIDENT_PICKUP, pickup->x, pickup->y, points, pickup->kind});
}

void hit_reward_ships(struct battle *battle)
{
    battle->score += (int64_t)SPARE_SHIP_POINTS * battle->lives;
}
