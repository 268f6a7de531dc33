/* Every rule set, from the first release's on, and what the upgrades are called. */
#include "ruleset.h"

#include "rules.h"
#include "ttycade/core/memory.h"

static const struct ruleset CLASSIC = {
    BATTLE_CLASSIC,
    {1, "classic", "One submarine a round, and a hail of torpedoes",
     "Sink the submarine for 100 points. You have four ships.\n"
     "Charges sink slowly, so drop them ahead of it, two at most.\n"
     "The mouse steers too, and a click drops a charge."},
    .lives = 4,
    .charges = 2,
    .highest_floor = 320,
    .ship_speed = 2,
    .slowest = 1,
    .fastest = 4,
    .charge_speed = 100,
    .torpedo_speed = {100},
    .most_multiplier = 1,
};

/* Its shots get ever faster, so that no round can be dodged for ever. */
static const struct ruleset VERSUS = {
    BATTLE_VERSUS,
    {2, NULL, "Destroyer against submarine, with a friend or the bot",
     "One hit wins the round, then you change sides. First to three.\n"
     "The destroyer has three charges in the water at most.\n"
     "The submarine has three torpedoes, which slowly refill.\n"
     "It can rise to strike sooner, or dive for time to dodge.\n"
     "Shots get faster as a round goes on. The mouse steers too.",
     .is_versus = true},
    .lives = 4,
    .charges = 3,
    .highest_floor = 372,
    .ship_speed = 3,
    .slowest = 3,
    .fastest = 3,
    .respite_ticks = 120,
    .charge_speed = 150,
    .torpedo_speed = {150},
    .ticks_a_speed_up = 8,
};

/* What every version of the arcade has. */
#define ARCADE_BASICS                                                                              \
    .charges = 3, .highest_floor = 372, .ship_speed = 3, .slowest = 3, .fastest = 3,               \
    .respite_ticks = 90

static const struct ruleset ARCADE_1 = {
    BATTLE_ARCADE,
    {1, "arcade", "Waves of submarines, under the first release's rules",
     "Drop charges ahead of the submarines; deeper ones score more.\n"
     "Every 5,000 points earn another ship.\n"
     "The mouse steers too, and a click drops a charge."},
    ARCADE_BASICS,
    .lives = 4,
    .charge_speed = 100,
    .torpedo_speed = {100},
    .most_multiplier = 1,
    .extra_ships = {5000, 1, 5000},
    .wave_size = {6, 1, INT32_MAX},
    .lull_ticks = 120,
    .waves_a_crowding = 2,
    .waves_a_speed_up = 4,
    .fire_offset = 1,
};

static const struct special SPECIALS_2[] = {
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

static const enum sky SKIES_2[] = {
    SKY_DAWN, SKY_DAY,   SKY_DAY,   SKY_DUSK, SKY_STORM,
    SKY_DUSK, SKY_NIGHT, SKY_NIGHT, SKY_DAWN, SKY_STORM,
};

static const struct boss_design BOSS_2 = {
    "IRON WHALE",
    "Dodge the marks, then hit the hatch",
    SUBMARINE_WHALE,
    .openings = 3,
    .calm = {100, 75, 270, .speed = 2, .guard_odds = 30, .attack_count = 3, .later_attack_count = 2,
             .attacks = {{WEAPON_TORPEDO, AIM_AROUND_SHIP},
                         {WEAPON_TORPEDO, AIM_ALL_BUT_A_GAP},
                         {WEAPON_MINE, AIM_BOW_AND_STERN},
                         {WEAPON_HOMING, AIM_BOW_AND_STERN},
                         {WEAPON_TORPEDO, AIM_ALL_BUT_A_GAP}}},
};

static const struct ruleset ARCADE_2 = {
    BATTLE_ARCADE,
    {2, "arcade-2", "Waves of submarines, under version 1.1's rules",
     "Drop charges ahead of the submarines; deeper ones score more.\n"
     "Three hits in a row raise the multiplier. A miss resets it.\n"
     "A submarine flashes before it fires. Catch crates, avoid mines.\n"
     "Dodge the boss's marks, then hit it while its hatch is open.\n"
     "The mouse steers too, and a click drops a charge."},
    ARCADE_BASICS,
    .lives = 3,
    .charge_speed = 150,
    .torpedo_speed = {100, 3, 170},
    .most_multiplier = 4,
    .extra_ships = {10000, 3},
    .wave_size = {4, 1, 14},
    .lull_ticks = 180,
    .waves_a_crowding = 2,
    .waves_a_speed_up = 7,
    .warns = true,
    .reload_ticks = {45},
    .sinkings_a_pickup = 4,
    .hints = {[1] = "Hits in a row multiply your points", [2] = "Catch the crates that float up"},
    .specials = SPECIALS_2,
    .special_count = COUNT_OF(SPECIALS_2),
    .skies = SKIES_2,
    .sky_count = COUNT_OF(SKIES_2),
    .bosses = &BOSS_2,
    .boss_count = 1,
};

static const struct special SPECIALS_3[] = {
    {3,
     2,
     "Mines float: shoot them or keep clear",
     {{.y = 282}, SUBMARINE_MINELAYER, 250, 200, 1, 2, WEAPON_MINE}},
    {4,
     3,
     "Divers come up to fire: hit them then",
     {{.y = DIVER_DEEP_Y}, SUBMARINE_DIVER, 300, 60, 2, 2}},
    {6, 1, "Armor takes two charges", {{.y = 252}, SUBMARINE_PATROL, 400, 400, 1, 1, .armor = 1}},
    {7,
     4,
     "Outrun homing torpedoes, or shoot them",
     {{.y = 346}, SUBMARINE_HUNTER, 400, 400, 1, 1, WEAPON_HOMING}},
    {9,
     3,
     "Three at once: slip between them",
     {{.y = 312}, SUBMARINE_PATROL, 500, 900, 1, 2, WEAPON_FAN}},
    {12,
     4,
     "Dreadnoughts take three charges",
     {{.y = 346}, SUBMARINE_HUNTER, 800, 200, 1, 1, .armor = 2}},
    {13,
     2,
     "The minelayers are armored now",
     {{.y = 282}, SUBMARINE_MINELAYER, 600, 200, 1, 2, WEAPON_MINE, .armor = 1}},
};

static const enum sky SKIES_3[] = {
    SKY_DAWN, SKY_DAY,  SKY_DAY,   SKY_DUSK,  SKY_STORM, /* the coast */
    SKY_DAY,  SKY_DAY,  SKY_DUSK,  SKY_NIGHT, SKY_STORM, /* the ice */
    SKY_DAWN, SKY_DUSK, SKY_NIGHT, SKY_NIGHT, SKY_STORM, /* the volcano */
};

static const struct boss_phase ENRAGED_WHALE = {
    70,
    85,
    270,
    .speed = 3,
    .guard_odds = 200,
    .attack_count = 4,
    .attacks = {{WEAPON_TORPEDO, AIM_AROUND_SHIP, .leads_on = true},
                {WEAPON_TORPEDO, AIM_ALL_BUT_A_GAP},
                {WEAPON_TORPEDO, AIM_AROUND_SHIP, .leads_on = true},
                {WEAPON_TORPEDO, AIM_AROUND_SHIP}}};

static const struct boss_phase ENRAGED_SAWBACK = {
    50,
    65,
    280,
    .speed = 5,
    .guard_odds = 60,
    .attack_count = 4,
    .attacks = {{WEAPON_RAM, AIM_AT_SHIP, .leads_on = true},
                {WEAPON_RAM, AIM_AT_SHIP},
                {WEAPON_TORPEDO, AIM_ALL_BUT_A_GAP, .leads_on = true},
                {WEAPON_RAM, AIM_AT_SHIP}}};

static const struct boss_phase ENRAGED_KRAKEN = {
    50,
    20,
    240,
    .speed = 5,
    .guard = WEAPON_HOMING,
    .guard_odds = 60,
    .attack_count = 5,
    .attacks = {{WEAPON_TENTACLE, AIM_COMB, .leads_on = true},
                {WEAPON_TENTACLE, AIM_COMB, .leads_on = true},
                {WEAPON_TENTACLE, AIM_COMB},
                {WEAPON_TENTACLE, AIM_ALL_BUT_A_GAP, .leads_on = true},
                {WEAPON_TENTACLE, AIM_COMB}}};

static const struct boss_design BOSSES_3[PLACE_KINDS] = {
    {"IRON WHALE", "Dodge the marks, then hit the hatch", SUBMARINE_WHALE, .openings = 4,
     .calm = {80, 90, 300, .speed = 3, .attack_count = 2,
              .attacks = {{WEAPON_TORPEDO, AIM_AROUND_SHIP}, {WEAPON_TORPEDO, AIM_ALL_BUT_A_GAP}}},
     &ENRAGED_WHALE},
    {"SAWBACK", "Let it ram, then turn back and strike", SUBMARINE_SAWBACK, .openings = 4,
     .calm = {70, 80, 300, .speed = 4, .guard_odds = 90, .attack_count = 3,
              .attacks = {{WEAPON_RAM, AIM_AT_SHIP},
                          {WEAPON_TORPEDO, AIM_AROUND_SHIP, .leads_on = true},
                          {WEAPON_RAM, AIM_AT_SHIP}}},
     &ENRAGED_SAWBACK},
    {"KRAKEN", "Step between its arms and hit the eye", SUBMARINE_KRAKEN, .openings = 4,
     .calm = {70, 36, 260, .speed = 4, .guard_odds = 60, .attack_count = 2,
              .attacks = {{WEAPON_TENTACLE, AIM_COMB, .leads_on = true},
                          {WEAPON_TENTACLE, AIM_COMB}}},
     &ENRAGED_KRAKEN},
};

static const struct ruleset ARCADE_3 = {
    BATTLE_ARCADE,
    {3, "arcade-3", "Three seas, three bosses, and upgrades of your choosing",
     "Drop charges ahead of the submarines; deeper ones score more.\n"
     "Three hits in a row raise the multiplier. A miss resets it.\n"
     "A mark on the water shows where a shot will come up: move!\n"
     "Every fifth wave is a boss: dodge, then hit it while it's open.\n"
     "Clear 15 waves to win. The mouse steers too; a click fires."},
    ARCADE_BASICS,
    .lives = 3,
    .charge_speed = 150,
    .torpedo_speed = {100, 9, 240},
    .most_multiplier = 4,
    .extra_ships = {25000, 10},
    .wave_size = {4, 1, 20},
    .lull_ticks = 150,
    .waves_a_crowding = 2,
    .waves_a_speed_up = 6,
    .warns = true,
    .aim_ticks = {265, -16, 55},
    .aim_warning_ticks = {66, -3, 24},
    .first_volley_wave = 11,
    .reload_ticks = {60, -4, 5},
    .sinkings_a_pickup = 6,
    .hints = {[1] = "When the water is marked, sail away",
              [2] = "Catch the crates that float up",
              [11] = "They fire in volleys now: move early"},
    .specials = SPECIALS_3,
    .special_count = COUNT_OF(SPECIALS_3),
    .skies = SKIES_3,
    .sky_count = COUNT_OF(SKIES_3),
    .bosses = BOSSES_3,
    .boss_count = COUNT_OF(BOSSES_3),
    .waves_an_upgrade = 2,
    .last_wave = PLACE_KINDS * WAVES_AN_ACT,
};

const struct upgrade_words UPGRADE_WORDS[UPGRADE_KINDS] = {
    [UPGRADE_TWIN] = {"Twin drop", "Each drop is two charges, one from either end"},
    [UPGRADE_REMOTE] = {"Remote fuse", "%s bursts your charges, and all that is near them"},
    [UPGRADE_SONAR] = {"Sonar", "Submarines under you sail and fire at half speed"},
    [UPGRADE_WEIGHTS] = {"Lead weights", "Charges sink much faster"},
    [UPGRADE_DRILL] = {"Drill tips", "Charges cut through armor, and carry on down"},
    [UPGRADE_CHAIN] = {"Chain blast", "A sinking submarine takes its neighbors with it"},
    [UPGRADE_REBOUND] = {"Rebound", "A miss bounces off the floor, and seeks a submarine"},
    [UPGRADE_NETS] = {"Nets", "Charges destroy any torpedo that they meet"},
    [UPGRADE_TURBINES] = {"Turbines", "The ship sails a third faster"},
    [UPGRADE_DEFLECTOR] = {"Deflector", "Every eighth hit in a row raises a shield"},
    [UPGRADE_MAGNET] = {"Magnet", "Twice the crates, and they come to you"},
    [UPGRADE_BOUNTY] = {"Bounty", "Long runs of hits pay x6, but you carry one charge less"},
};

const struct ruleset *ruleset_find(enum battle_mode mode, int version)
{
    static const struct ruleset *const OLDEST_FIRST[] = {&CLASSIC, &VERSUS, &ARCADE_1, &ARCADE_2,
                                                         &ARCADE_3};
    const struct ruleset *found = NULL;
    for (size_t i = 0; i < COUNT_OF(OLDEST_FIRST); i++) {
        const struct ruleset *rules = OLDEST_FIRST[i];
        if (rules->mode == mode && (!found || version == 0 || rules->words.version <= version))
            found = rules;
    }
    return found;
}

int by_wave(struct by_wave figure, int wave)
{
    int value = figure.start + figure.step * wave;
    return figure.step > 0   ? min_int(value, figure.limit)
           : figure.step < 0 ? max_int(value, figure.limit)
                             : value;
}
