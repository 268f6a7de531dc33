/* The waves of both versions of the arcade. */
#include "waves.h"

#include "boss.h"
#include "submarine.h"
#include "ttycade/core/memory.h"

enum {
    LAUNCH_TICKS = 45,
    BASE_CROWD = 3,
    TOP_SPEED_UP = 2,
    SHORTEST_ODDS = 10,

    WAVES_A_BOSS = 5,
    LAUNCHES_A_NEWCOMER = 3, /* in the wave that introduces it */
    PLAIN_LAUNCH_WEIGHT = 3, /* later, against 1 for each special submarine that has been met */
};

static const struct pace {
    int base_size, largest_size; /* a wave has `base_size` submarines plus its number */
    int lull_ticks;
    int waves_a_crowding; /* then one more submarine is in the water at once */
    int waves_a_speed_up;
    int calm; /* a wave fires in proportion to its number plus this */
} PACES[] = {
    [1] = {6, INT32_MAX, .lull_ticks = 120, .waves_a_crowding = 2, .waves_a_speed_up = 4,
           .calm = 1},
    [2] = {4, 14, .lull_ticks = 180, .waves_a_crowding = 2, .waves_a_speed_up = 7, .calm = 0},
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

/* The submarines that version 2 adds, in the order they are met. Each takes over a lane. */
static const struct special {
    int first_wave, lane;
    const char *hint;
    struct submarine submarine;
} SPECIALS[] = {
    {3,
     2,
     "Mines float: shoot them or keep clear",
     {{.y = 282}, SUBMARINE_MINELAYER, 250, 200, 1, 2, WEAPON_MINE}},
    {4,
     3,
     "Divers come up to fire: hit them then",
     {{.y = DIVER_DEEP_Y}, SUBMARINE_DIVER, 300, 60, 2, 2}},
    {6,
     4,
     "Outrun homing torpedoes, or shoot them",
     {{.y = 346}, SUBMARINE_HUNTER, 400, 400, 1, 1, WEAPON_HOMING}},
    {8, 1, "Armor takes two charges", {{.y = 252}, SUBMARINE_PATROL, 400, 400, 1, 1, .armor = 1}},
    {12,
     3,
     "Three at once: slip between them",
     {{.y = 312}, SUBMARINE_PATROL, 500, 900, 1, 2, WEAPON_FAN}},
};

static const char *const FIRST_HINTS[] = {
    [1] = "Hits in a row multiply your points",
    [2] = "Catch the crates that float up",
};

/* From the first wave on, and then round again. */
static const enum sky SKIES[2 * WAVES_A_BOSS] = {
    SKY_DAWN, SKY_DAY,   SKY_DAY,   SKY_DUSK, SKY_STORM,
    SKY_DUSK, SKY_NIGHT, SKY_NIGHT, SKY_DAWN, SKY_STORM,
};

static const char *hint_of(int number)
{
    if (number % WAVES_A_BOSS == 0)
        return "Dodge the marks, then hit the hatch";
    for (size_t i = 0; i < COUNT_OF(SPECIALS); i++)
        if (SPECIALS[i].first_wave == number)
            return SPECIALS[i].hint;
    return number < (int)COUNT_OF(FIRST_HINTS) ? FIRST_HINTS[number] : NULL;
}

static bool is_boss_wave(const struct battle *battle)
{
    return battle_is_arcade_2(battle) && battle->wave.number % WAVES_A_BOSS == 0;
}

void waves_begin(struct battle *battle, int number)
{
    const struct pace *pace = &PACES[battle->version];
    battle->wave = (struct wave){.number = number,
                                 .left = min_int(pace->base_size + number, pace->largest_size),
                                 .lull_ticks = pace->lull_ticks};
    battle->boss = (struct boss){0};
    if (battle_is_arcade_2(battle)) {
        battle->wave.hint = hint_of(number);
        battle->sky = SKIES[(number - 1) % COUNT_OF(SKIES)];
    }
    if (is_boss_wave(battle)) {
        battle->wave.left = 1;
        battle->boss = boss_new(number / WAVES_A_BOSS);
    }
}

/* NULL for an ordinary submarine. */
static const struct special *choose_special(struct battle *battle)
{
    const struct wave *wave = &battle->wave;
    int met = 0;
    while (met < (int)COUNT_OF(SPECIALS) && SPECIALS[met].first_wave <= wave->number)
        met++;
    if (!battle_is_arcade_2(battle) || met == 0)
        return NULL;
    if (SPECIALS[met - 1].first_wave == wave->number)
        return wave->launched % LAUNCHES_A_NEWCOMER == 0 ? &SPECIALS[met - 1] : NULL;
    int roll = random_between(&battle->random, -PLAIN_LAUNCH_WEIGHT, met - 1);
    return roll < 0 ? NULL : &SPECIALS[roll];
}

static void launch(struct battle *battle)
{
    const struct special *special = choose_special(battle);
    int lane = special ? special->lane : random_between(&battle->random, 0, MAX_SUBMARINES - 1);
    for (; battle->submarines[lane].vessel.present; special = NULL)
        lane = (lane + 1) % MAX_SUBMARINES;

    const struct pace *pace = &PACES[battle->version];
    int number = battle->wave.number;
    struct submarine *submarine = &battle->submarines[lane];
    *submarine = special ? special->submarine : LANES[lane];
    submarine->fastest += min_int(number / pace->waves_a_speed_up, TOP_SPEED_UP);
    submarine->fire_odds =
        max_int(SHORTEST_ODDS, submarine->fire_odds * (pace->calm + 1) / (pace->calm + number));
    if (battle_is_arcade_2(battle) && lane == 0)
        submarine->fire_odds = 0; /* nobody could dodge a torpedo from so near */
    submarine_enter(submarine, &battle->random, submarine->slowest, submarine->fastest);
}

void waves_step(struct battle *battle)
{
    struct wave *wave = &battle->wave;
    if (wave->lull_ticks > 0) {
        wave->lull_ticks--;
        return;
    }
    int present = 0;
    for (int lane = 0; lane < MAX_SUBMARINES; lane++)
        present += battle->submarines[lane].vessel.present;
    int crowding = (wave->number - 1) / PACES[battle->version].waves_a_crowding;
    int crowd = min_int(MAX_SUBMARINES, BASE_CROWD + crowding);

    if (wave->left == 0 && present == 0) {
        waves_begin(battle, wave->number + 1);
        battle_report(battle, (struct incident){INCIDENT_VICTORY});
    } else if (wave->launch_ticks > 0) {
        wave->launch_ticks--;
    } else if (present < min_int(crowd, wave->left)) {
        if (is_boss_wave(battle))
            boss_enter(battle);
        else
            launch(battle);
        wave->launched++;
        wave->launch_ticks = LAUNCH_TICKS;
    }
}
