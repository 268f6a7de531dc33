/* A progress line on stderr, and handlers for the signals that end a program. */
#include "progress.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"
#include "ttycade/term/ending_signals.h"

#define QUIET_US (300 * MILLISECOND)
#define REPORT_INTERVAL_US (100 * MILLISECOND)

enum { BAR_WIDTH = 20, LINE_WIDTH = 37 };

static volatile sig_atomic_t caught;

static void catch_signal(int number)
{
    caught = number;
}

/* What our parent ignores, as nohup does, stays ignored. */
static void handle(int number, void (*handler)(int))
{
    struct sigaction old;
    sigaction(number, NULL, &old);
    if (old.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

static void handle_endings(void (*handler)(int))
{
    for (const int *number = ENDING_SIGNALS; *number; number++)
        handle(*number, handler);
    handle(SIGPIPE, handler);
}

struct progress progress_begin(int64_t total)
{
    handle_endings(catch_signal);
    signal(SIGXFSZ, SIG_IGN); /* the write fails instead, and is reported */
    int64_t due_us = isatty(STDERR_FILENO) ? clock_now_us() + QUIET_US : NEVER;
    return (struct progress){.total = max_int64(total, 1), .report_due_us = due_us};
}

bool progress_note(struct progress *progress, int64_t amount)
{
    static const char BAR[] = "####################....................";
    progress->done += amount;
    if (progress->report_due_us != NEVER && clock_now_us() >= progress->report_due_us) {
        int percent = (int)min_int64(100, progress->done * 100 / progress->total);
        fprintf(stderr, "\rRecording [%.*s] %3d%%", BAR_WIDTH,
                &BAR[BAR_WIDTH - percent * BAR_WIDTH / 100], percent);
        progress->report_due_us = clock_now_us() + REPORT_INTERVAL_US;
        progress->has_reported = true;
    }
    return !caught;
}

int progress_end(struct progress *progress)
{
    if (progress->has_reported)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    handle_endings(SIG_DFL);
    return caught;
}
