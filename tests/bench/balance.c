/* How hard sea battle's arcade is, and whether its upgrades are real choices. At each offer the
 * bot plays the rest of the game with each of the three cards. */
#include "games/seabattle/bot.h"
#include "games/seabattle/rules.h"
#include "report.h"
#include "sections.h"
#include "ttycade/core/error.h"
#include "ttycade/core/safe_text.h"

enum { SEEDS = 100, STILL_FIRE_TICKS = 24 };

struct bot_game {
    struct battle battle;
    struct sea_bot bot;
    int boss_ticks[PLACE_KINDS * WAVES_AN_ACT + 1]; /* by wave */
};

struct tally {
    int offers, best;
    double share; /* the sum of its scores, each over the mean of that offer's three */
};

static bool has_ended(const struct battle *battle)
{
    return battle->phase == BATTLE_OVER || battle->has_won;
}

static void play_tick(struct bot_game *game)
{
    struct actions actions = {0};
    sea_bot_think(&game->bot, &game->battle, &actions);
    battle_step(&game->battle, &actions);
    game->boss_ticks[game->battle.wave.number] += game->battle.boss.state != BOSS_ABSENT;
}

static double score_after_taking(struct bot_game game, int item)
{
    while (game.battle.phase == BATTLE_UPGRADE)
        battle_step(&game.battle, &(struct actions){2, {{BATTLE_POINT_AT, item}, {BATTLE_START}}});
    while (!has_ended(&game.battle))
        play_tick(&game);
    return (double)game.battle.score;
}

static void try_each_upgrade(const struct bot_game *game, struct tally *tallies)
{
    double scores[MAX_CHOICES];
    double mean = 0;
    int best = 0;
    for (int i = 0; i < MAX_CHOICES; i++) {
        scores[i] = score_after_taking(*game, i);
        mean += scores[i] / MAX_CHOICES;
        best = scores[i] > scores[best] ? i : best;
    }
    for (int i = 0; i < MAX_CHOICES; i++) {
        struct tally *tally = &tallies[game->battle.choice.items[i]];
        *tally = (struct tally){tally->offers + 1, tally->best + (i == best),
                                tally->share + scores[i] / mean};
    }
}

static void report_upgrades(const struct tally *tallies)
{
    for (int upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        const struct tally *tally = &tallies[upgrade];
        double percent = 100.0 * tally->best / tally->offers;
        bool is_strong = percent > 100.0 / MAX_CHOICES;
        report((struct figure){
            UPGRADE_WORDS[upgrade].name,
            safe_text("best of three (score %.2fx)", tally->share / tally->offers).text, percent,
            "%", is_strong ? AT_MOST : AT_LEAST, is_strong ? 60 : 15});
    }
}

static void report_bot(void)
{
    struct tally tallies[UPGRADE_KINDS] = {0};
    double seconds[PLACE_KINDS][SEEDS];
    size_t fights[PLACE_KINDS] = {0};
    int wins = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct bot_game game = {battle_new(BATTLE_ARCADE, 0, seed), {.random = {seed}}};
        while (!has_ended(&game.battle)) {
            play_tick(&game);
            if (game.battle.phase == BATTLE_UPGRADE && game.battle.choice.ticks == 0)
                try_each_upgrade(&game, tallies);
        }
        wins += game.battle.has_won;
        for (int act = 0; act < battle_outcome(&game.battle).stars; act++)
            seconds[act][fights[act]++] =
                (double)game.boss_ticks[(act + 1) * WAVES_AN_ACT] / BATTLE_TICKS_A_SECOND;
    }
    report((struct figure){"Bot", "reaches the ending", 100.0 * wins / SEEDS, "%", AT_MOST, 90});
    for (int act = 0; act < PLACE_KINDS; act++)
        report((struct figure){ruleset_find(BATTLE_ARCADE, 0)->bosses[act].name,
                               "the bot's fight, 90th percentile",
                               percentile(seconds[act], fights[act], 90), "s", AT_MOST, 60});
    report_upgrades(tallies);
}

static void report_standing_still(void)
{
    int losses = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct battle battle = battle_new(BATTLE_ARCADE, 0, seed);
        battle_step(&battle, &(struct actions){1, {{BATTLE_START}}});
        for (int tick = 0; !has_ended(&battle); tick++)
            battle_step(&battle, &(struct actions){tick % STILL_FIRE_TICKS == 0, {{BATTLE_FIRE}}});
        losses += battle.wave.number <= 3;
    }
    report((struct figure){"Standing still", "loses by wave 3", 100.0 * losses / SEEDS, "%",
                           AT_LEAST, 80});
}

void bench_balance(UNUSED void **state)
{
    report_standing_still();
    report_bot();
}
