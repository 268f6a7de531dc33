/* Each game's bytes, CPU and memory beside cmatrix's, at 80x24 in 256 colours. */
#include "report.h"
#include "sections.h"
#include "ttycade/core/memory.h"
#include "usage.h"

static const struct {
    const char *name, *arguments;
    int64_t warm_up_us, duration_us;
    double byte_ratio, cpu_ratio, peak_mb; /* the targets; 0 for none */
} GAMES[] = {
    {"Sea battle", "seabattle --bot", SECOND, 20 * SECOND, 0.25, 1, 8},
    {"Sea battle, sextants", "seabattle --bot --graphics sextant", SECOND, 20 * SECOND, 0.35, 0.75},
    {"Rain, full house", "rain", 4 * SECOND, 8 * SECOND, 0.75, 1},
    {"Rain, downpour", "saver", 4 * SECOND, 45 * SECOND, 0.5, 0.75},
    {"Blocks", "blocks --bot", SECOND, 12 * SECOND},
};

void bench_games(UNUSED void **state)
{
    skip_without("cmatrix");
    struct pty_options xterm = {0};
    struct cost peer = cost_of(pty_start(xterm, "exec cmatrix"), 4 * SECOND, 10 * SECOND);
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        struct pty *pty = pty_start(xterm, "exec ttycade %s --seed 1", GAMES[i].arguments);
        struct cost cost = cost_of(pty, GAMES[i].warm_up_us, GAMES[i].duration_us);
        enum bound ratio = GAMES[i].byte_ratio > 0 ? RATIO_AT_MOST : NO_TARGET;
        report((struct figure){GAMES[i].name, "output", cost.kilobytes, "kB/s", ratio,
                               GAMES[i].byte_ratio, "cmatrix", peer.kilobytes});
        report((struct figure){GAMES[i].name, "CPU", cost.cpu_ms, "ms/s", ratio, GAMES[i].cpu_ratio,
                               "cmatrix", peer.cpu_ms});
        report((struct figure){GAMES[i].name, "peak resident", cost.peak_mb, "MB",
                               GAMES[i].peak_mb > 0 ? AT_MOST : NO_TARGET, GAMES[i].peak_mb,
                               "cmatrix", peer.peak_mb});
    }
}
