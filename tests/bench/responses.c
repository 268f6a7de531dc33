/* How soon sea battle starts and answers a key, and how soundly it sleeps. */
#include "report.h"
#include "sections.h"
#include "usage.h"

enum { KEYS = 21 };

static const double FRAME_MS = 1000.0 / 30;

static void measure_starts(void)
{
    for (int is_silent = 0; is_silent < 2; is_silent++)
        report((struct figure){
            "First frame", is_silent ? "terminal is silent" : "terminal answers",
            first_frame_ms((struct pty_features){.silent = is_silent}, "seabattle --bot", "score"),
            "ms", AT_MOST, 50});
}

/* Output that was coming anyway would flatter us, so the key is one whose effect can be seen. The
 * presses fall at every point between two frames. */
static void measure_keys(struct pty *pty)
{
    double pausing[KEYS];
    double resuming[KEYS];
    for (int i = 0; i < KEYS; i++) {
        pty_run_for(pty, SECOND / 15 + i * SECOND / 30 / KEYS);
        int64_t start_us = clock_now_us();
        pty_tap(pty, "p");
        pty_wait_for(pty, "paused");
        pausing[i] = ms_since(start_us);

        pty_wait_for_quiet(pty, SECOND / 15);
        buffer_clear(&pty->output);
        start_us = clock_now_us();
        pty_tap(pty, "p");
        PTY_WAIT_UNTIL(pty, pty->output.size > 0);
        resuming[i] = ms_since(start_us);
    }
    report((struct figure){"Key to first byte", "still screen, p95", percentile(resuming, KEYS, 95),
                           "ms", AT_MOST, FRAME_MS});
    report((struct figure){"Key to its effect", "in play, p95", percentile(pausing, KEYS, 95), "ms",
                           AT_MOST, FRAME_MS});
}

static void measure_sleep(struct pty *pty)
{
    pty_tap(pty, "p");
    pty_wait_for(pty, "paused");
    pty_wait_for_quiet(pty, SECOND / 4);
    double before = usage_so_far(pty->pid).wake_ups;
    pty_run_for(pty, 4 * SECOND);
    report((struct figure){"Paused", "wake-ups in 4 s", usage_so_far(pty->pid).wake_ups - before,
                           "", AT_MOST, 0});
}

void bench_responses(UNUSED void **state)
{
    measure_starts();
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade seabattle --bot --seed 1");
    pty_wait_for(pty, "score");
    measure_keys(pty);
    measure_sleep(pty);
    pty_close(pty);
}
