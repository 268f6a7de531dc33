/* How hard blocks is: par against blind play, and what following hints earns. */
#include "report.h"
#include "sections.h"
#include "unit/games/blocks_player.h"
#include "usage.h"

static void measure_par(void)
{
    enum { PUZZLES = 200 };
    double start_ms[PUZZLES];
    double blind_percent = 0;
    for (int seed = 0; seed < PUZZLES; seed++) {
        double before_ms = cpu_ms_now();
        struct player player = player_new((uint64_t)seed, "rules=puzzle");
        start_ms[seed] = cpu_ms_now() - before_ms;
        play_out_level(&player);
        blind_percent += 100.0 * (double)status_of(&player).score / (double)fact(&player, "par");
        player_free(&player);
    }
    report((struct figure){"Puzzle", "CPU to deal and find par, median",
                           percentile(start_ms, PUZZLES, 50), "ms"});
    report((struct figure){"Puzzle", "the same, 99th percentile", percentile(start_ms, PUZZLES, 99),
                           "ms", AT_MOST, 50});
    report((struct figure){"Puzzle", "blind play, mean share of par", blind_percent / PUZZLES, "%",
                           AT_MOST, 60});
}

static void measure_hints(void)
{
    enum { GAMES_PLAYED = 12 };
    double total = 0;
    double losses = 0;
    double hints = 0;
    double before_ms = cpu_ms_now();
    for (int seed = 1; seed <= GAMES_PLAYED; seed++) {
        struct player player = player_new((uint64_t)seed, "level=6");
        follow_hints(&player);
        total += (double)status_of(&player).score;
        losses += status_of(&player).score < 0;
        hints += (double)fact(&player, "moves");
        player_free(&player);
    }
    report((struct figure){"Hints", "mean score on level 6", total / GAMES_PLAYED, "", AT_LEAST,
                           1500});
    report((struct figure){"Hints", "games of 12 that lose points", losses, "", AT_MOST, 0});
    report((struct figure){"Hints", "CPU for each", (cpu_ms_now() - before_ms) / hints, "ms",
                           AT_MOST, 200});
}

void bench_blocks(UNUSED void **state)
{
    measure_par();
    measure_hints();
}
