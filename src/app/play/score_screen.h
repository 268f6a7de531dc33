/* The dialog that shows the top ten when a finished game has made it, and takes initials. */
#pragma once

#include "score_keeper.h"

/* A key that is not its own closes it and acts as well, so the one that starts another game does
 * so at once. `keys` are the game's. Both must outlive it. */
struct activity *score_screen_start(const struct keys *keys, struct score_keeper *keeper);

enum { SCORE_LINE_SIZE = 96 };

/* A line of a top ten, for a place from 0. Returns `line`. */
const char *score_line(const struct score *score, int place, char line[static SCORE_LINE_SIZE]);
extern const char SCORE_HEADING[];
