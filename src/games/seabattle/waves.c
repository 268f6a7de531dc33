/* What is in each wave, and when it enters and aims. */
#include "rules.h"

#include "ttycade/core/memory.h"

enum {
    LAUNCH_TICKS = 45,
    BASE_CROWD = 3,
    TOP_SPEED_UP = 2,
    SHORTEST_ODDS = 10,

    LAUNCHES_A_NEWCOMER = 3, /* in the wave that introduces it */
    PLAIN_LAUNCH_WEIGHT = 3, /* later, against 1 for each special submarine that has been met */
};

/* Each submarine has a depth to itself. The shallow ones seldom fire, because their torpedoes leave
 * little time to dodge. These are the figures of the first wave. */
static const struct submarine LANES[MAX_SUBMARINES] = {
    {{.y = 222}, SUBMARINE_SCOUT, .worth = 50, .fire_odds = 700, .slowest = 2, .fastest = 3},
    {{.y = 252}, SUBMARINE_PATROL, .worth = 100, .fire_odds = 300, .slowest = 1, .fastest = 2},
    {{.y = 282}, SUBMARINE_SCOUT, .worth = 150, .fire_odds = 300, .slowest = 2, .fastest = 3},
    {{.y = 312}, SUBMARINE_PATROL, .worth = 200, .fire_odds = 200, .slowest = 1, .fastest = 2},
    {{.y = 346}, SUBMARINE_HUNTER, .worth = 300, .fire_odds = 120, .slowest = 1, .fastest = 1},
};

static const char *hint_of(const struct ruleset *rules, int number)
{
    for (int i = 0; i < rules->special_count; i++)
        if (rules->specials[i].first_wave == number)
            return rules->specials[i].hint;
    return number < (int)COUNT_OF(rules->hints) ? rules->hints[number] : NULL;
}

void waves_begin(struct battle *battle, int number)
{
    const struct ruleset *rules = battle->rules;
    int act = (number - 1) / WAVES_AN_ACT;
    battle->wave = (struct wave){.number = number,
                                 .left = by_wave(rules->wave_size, number),
                                 .lull_ticks = rules->lull_ticks,
                                 .hint = hint_of(rules, number)};
    battle->boss = (struct boss){0};
    if (rules->skies)
        battle->sky = rules->skies[(number - 1) % rules->sky_count];
    if (!rules->bosses)
        return;
    battle->place = (enum place)(act % rules->boss_count);
    if (number % WAVES_AN_ACT == 0) {
        battle->boss = boss_new(&rules->bosses[battle->place], act / rules->boss_count);
        battle->wave.left = 1;
        battle->wave.hint = battle->boss.design->hint;
    }
}

/* NULL for an ordinary submarine. */
static const struct special *choose_special(struct battle *battle)
{
    const struct wave *wave = &battle->wave;
    const struct special *specials = battle->rules->specials;
    int met = 0;
    while (met < battle->rules->special_count && specials[met].first_wave <= wave->number)
        met++;
    if (met == 0)
        return NULL;
    if (specials[met - 1].first_wave == wave->number)
        return wave->launched % LAUNCHES_A_NEWCOMER == 0 ? &specials[met - 1] : NULL;
    int roll = random_between(&battle->random, -PLAIN_LAUNCH_WEIGHT, met - 1);
    return roll < 0 ? NULL : &specials[roll];
}

static void launch(struct battle *battle)
{
    const struct special *special = choose_special(battle);
    int lane = special ? special->lane : random_between(&battle->random, 0, MAX_SUBMARINES - 1);
    for (; battle->submarines[lane].vessel.present; special = NULL)
        lane = (lane + 1) % MAX_SUBMARINES;

    const struct ruleset *rules = battle->rules;
    int number = battle->wave.number;
    struct submarine *submarine = &battle->submarines[lane];
    *submarine = special ? special->submarine : LANES[lane];
    submarine->fastest += min_int(number / rules->waves_a_speed_up, TOP_SPEED_UP);
    submarine->fire_odds = max_int(SHORTEST_ODDS, submarine->fire_odds * (rules->fire_offset + 1) /
                                                      (rules->fire_offset + number));
    if (rules->warns && lane == 0)
        submarine->fire_odds = 0; /* nobody could dodge a torpedo from so near */
    submarine_enter(submarine, &battle->random, submarine->slowest, submarine->fastest);
}

/* When one is due, the deepest submarine that is free to takes aim. */
static void aim(struct battle *battle)
{
    int ticks = by_wave(battle->rules->aim_ticks, battle->wave.number);
    if (ticks == 0 || ++battle->wave.aim_ticks < ticks)
        return;
    for (int lane = MAX_SUBMARINES - 1; lane >= 0 && battle->wave.aim_ticks > 0; lane--)
        if (submarine_take_aim(battle, &battle->submarines[lane]))
            battle->wave.aim_ticks = 0;
}

bool waves_step(struct battle *battle)
{
    struct wave *wave = &battle->wave;
    if (wave->lull_ticks > 0) {
        wave->lull_ticks--;
        return false;
    }
    int present = 0;
    for (int lane = 0; lane < MAX_SUBMARINES; lane++)
        present += battle->submarines[lane].vessel.present;
    if (wave->left == 0 && present == 0)
        return true;

    int crowding = (wave->number - 1) / battle->rules->waves_a_crowding;
    int crowd = min_int(MAX_SUBMARINES, BASE_CROWD + crowding);
    if (wave->launch_ticks > 0) {
        wave->launch_ticks--;
    } else if (present < min_int(crowd, wave->left)) {
        if (battle->boss.design)
            boss_enter(battle);
        else
            launch(battle);
        wave->launched++;
        wave->launch_ticks = LAUNCH_TICKS;
    }
    aim(battle);
    return false;
}
