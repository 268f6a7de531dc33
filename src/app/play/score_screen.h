/* The dialog that shows the top ten as soon as a finished game has made it, and takes initials. */
#pragma once

#include "../activities/stack.h"
#include "score_keeper.h"

/* Escape closes it, and so does the key that starts another game, which acts as well; but not in
 * its first moment, when keys are still meant for the game. `keys` are the game's. It is to go on
 * `stack`, and puts replays over itself there. All must outlive it. */
struct activity *score_screen_start(const struct keys *keys, struct score_keeper *keeper,
                                    struct stack *stack);

enum { SCORE_LINE_SIZE = 96 };

/* The heading of a top ten, and its line for a place from 0. Each returns `line`. */
const char *score_heading(const struct top_ten *table, char line[static SCORE_LINE_SIZE]);
const char *score_line(const struct top_ten *table, int place, char line[static SCORE_LINE_SIZE]);
