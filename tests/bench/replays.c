/* What a long game costs: seeking in its replay. */
#include "report.h"
#include "sections.h"
#include "ttycade/core/random.h"
#include "ttycade/match/match.h"
#include "usage.h"

enum { SEEKS = 200 };

static double slowest_seek_ms(struct match *match)
{
    struct random random = {1};
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        double before = cpu_ms_now();
        assert_true(match_seek(match, random_between(&random, 0, (int)match->log.ticks),
                               &(struct error){0}));
        double took = cpu_ms_now() - before;
        slowest = took > slowest ? took : slowest;
    }
    return slowest;
}

void bench_replays(UNUSED void **state)
{
    write_text("hour.tape", "Set Game blocks\nSet Option bot\nHide\nSleep 3599s\nShow\n");
    assert_int_equal(run("ttycade record hour.tape -o hour.replay").status, 0);
    struct match match;
    struct error error;
    double before = cpu_ms_now();
    assert_true(match_load(&match, "hour.replay", &error) &&
                match_seek(&match, match.log.ticks, &error));
    double whole_ms = cpu_ms_now() - before;

    report((struct figure){"An hour of blocks", "slowest of 200 seeks", slowest_seek_ms(&match),
                           "ms", AT_MOST, 50, "from the start", whole_ms});
    match_free(&match);
}
