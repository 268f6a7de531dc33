/* Shows a terminal how far a long job has come, and notices a signal to stop, so that the job can
 * tidy up before dying of it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct progress {
    int64_t total, done; /* in any unit */
    int64_t report_due_us;
    bool has_reported;
};

struct progress progress_begin(int64_t total);

/* Adds to what is done. False once a signal has come. */
bool progress_note(struct progress *progress, int64_t amount);

/* Wipes the progress line. Returns the signal, or 0. */
int progress_end(struct progress *progress);
