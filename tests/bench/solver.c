/* The solver on the ten standard SameGame boards. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"
#include "sections.h"
#include "usage.h"

enum { BOARDS = 10, SECONDS = 4 };

/* By replaying the moves, not by the solver's word. */
static double checked_score(const char *board)
{
    struct outcome check = run("ttycade solve '%s' --check moves", board);
    assert_contains(check.out, "\"score\":");
    return strtod(strchr(check.out, ':') + 1, NULL);
}

void bench_solver(UNUSED void **state)
{
    double total = 0;
    double peak_mb = 0;
    double longest_ms = 0;
    for (int i = 1; i <= BOARDS; i++) {
        char name[32];
        snprintf(name, sizeof name, "samegame/%02d.txt", i);
        const char *board = shared_data(name);
        int64_t start_us = clock_now_us();
        struct usage usage =
            usage_of_command("exec ttycade solve '%s' --seconds %d >moves", board, SECONDS);
        longest_ms = fmax(longest_ms, ms_since(start_us));
        peak_mb = fmax(peak_mb, usage.peak_mb);
        total += checked_score(board);
    }
    report((struct figure){"Solver", "ten boards at 4 s each", total, "", AT_LEAST, 29600});
    report((struct figure){"Solver", "longest run", longest_ms / 1e3, "s"});
    report((struct figure){"Solver", "peak resident", peak_mb, "MB", AT_MOST, 256});
}
