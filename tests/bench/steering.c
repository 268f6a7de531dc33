/* Sea battle's arcade as simulated players find it, with exact keys and with inferred ones. */
#include "games/seabattle/battle.h"
#include "report.h"
#include "sections.h"
#include "support/simulated_player.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/error.h"
#include "ttycade/core/memory.h"

/* A few long games weigh heavily in a mean score, so fewer games give unsteady ratios. */
enum { GAMES = 2000, LEAST_PERCENT = 85 };

static const struct {
    const char *name, *unaware_name;
    struct simulated_keyboard keyboard;
} KEYBOARDS[] = {
    {"repeat delay 250 ms", "unaware, 250 ms", {false, 250 * MILLISECOND, 33 * MILLISECOND}},
    {"repeat delay 500 ms", "unaware, 500 ms", {false, 500 * MILLISECOND, 33 * MILLISECOND}},
    {"repeat delay 660 ms", "unaware, 660 ms", {false, 660 * MILLISECOND, 40 * MILLISECOND}},
};

struct results {
    double mean_score, median_minutes;
    double first_boss_percent, ending_percent; /* of the games, that got past these */
};

static struct results play_games(struct skill skill, struct simulated_keyboard keyboard)
{
    struct results results = {0};
    double minutes[GAMES];
    for (int seed = 0; seed < GAMES; seed++) {
        struct simulated_game game = simulate_game(skill, keyboard, seed);
        results.mean_score += (double)game.score / GAMES;
        minutes[seed] = game.seconds / 60.0;
        results.first_boss_percent += 100.0 * (game.wave > WAVES_AN_ACT) / GAMES;
        results.ending_percent += 100.0 * game.has_won / GAMES;
    }
    results.median_minutes = percentile(minutes, GAMES, 50);
    return results;
}

void bench_steering(UNUSED void **state)
{
    struct skill unaware = NEWCOMER;
    unaware.knows_keyboard = false;
    const struct simulated_keyboard exact_keys = {true, SECOND, SECOND};
    struct results exact = play_games(NEWCOMER, exact_keys);
    report((struct figure){"Newcomer", "a first game, median", exact.median_minutes, "min"});
    report((struct figure){"Newcomer", "beats the first boss", exact.first_boss_percent, "%"});
    report((struct figure){"Regular", "reaches the ending",
                           play_games(REGULAR, exact_keys).ending_percent, "%"});
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++)
        report((struct figure){"Steering", KEYBOARDS[i].name,
                               play_games(NEWCOMER, KEYBOARDS[i].keyboard).mean_score / 1000, "k",
                               RATIO_AT_LEAST, LEAST_PERCENT / 100.0, "exact",
                               exact.mean_score / 1000});
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++)
        report((struct figure){"Beats the first boss", KEYBOARDS[i].unaware_name,
                               play_games(unaware, KEYBOARDS[i].keyboard).first_boss_percent, "%",
                               AT_LEAST, 25});
}
