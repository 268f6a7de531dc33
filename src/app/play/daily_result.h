/* The few lines that a daily game prints on quitting, to paste to friends. */
#pragma once

#include "score_keeper.h"

/* A zeroed struct has none. */
struct daily_result {
    struct buffer text;
    int64_t points;
};

/* Counts a game that has been played toward the streak, and describes it if it is the best yet. */
void daily_result_note(struct daily_result *result, const struct score_keeper *keeper);
