/* Sea battle's arcade as simulated players find it, with exact keys and with inferred ones. */
#include <math.h>

#include "report.h"
#include "sections.h"
#include "support/simulated_player.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/error.h"
#include "ttycade/core/memory.h"

enum { GAMES = 400, ENOUGH_GAMES_A_WAVE = 50, LEAST_PERCENT = 85 };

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
    double worst_wave_loss; /* the mean of the ships lost in the wave that costs most */
};

static struct results play_games(struct skill skill, struct simulated_keyboard keyboard)
{
    struct results results = {0};
    double minutes[GAMES];
    int reached[SIMULATED_WAVES + 1] = {0};
    int lost[SIMULATED_WAVES + 1] = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        struct simulated_game game = simulate_game(skill, keyboard, seed);
        results.mean_score += (double)game.score / GAMES;
        minutes[seed] = game.seconds / 60.0;
        for (int wave = 1; wave <= game.wave && wave <= SIMULATED_WAVES; wave++) {
            reached[wave]++;
            lost[wave] += game.ships_lost[wave];
        }
    }
    for (int wave = 1; wave <= SIMULATED_WAVES && reached[wave] >= ENOUGH_GAMES_A_WAVE; wave++)
        results.worst_wave_loss = fmax(results.worst_wave_loss, (double)lost[wave] / reached[wave]);
    results.median_minutes = percentile(minutes, GAMES, 50);
    return results;
}

void bench_steering(UNUSED void **state)
{
    struct skill unaware = NEWCOMER;
    unaware.knows_keyboard = false;
    struct results exact = play_games(NEWCOMER, (struct simulated_keyboard){true, SECOND, SECOND});
    report((struct figure){"Arcade", "a first game, median", exact.median_minutes, "min"});
    report((struct figure){"Arcade", "ships lost in the worst wave", exact.worst_wave_loss, ""});
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++)
        report((struct figure){"Steering", KEYBOARDS[i].name,
                               play_games(NEWCOMER, KEYBOARDS[i].keyboard).mean_score / 1000, "k",
                               RATIO_AT_LEAST, LEAST_PERCENT / 100.0, "exact",
                               exact.mean_score / 1000});
    for (size_t i = 0; i < COUNT_OF(KEYBOARDS); i++)
        report((struct figure){"Steering", KEYBOARDS[i].unaware_name,
                               play_games(unaware, KEYBOARDS[i].keyboard).mean_score / 1000, "k",
                               .peer = "exact", .peer_value = exact.mean_score / 1000});
}
