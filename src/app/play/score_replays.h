/* Watching a top ten's games from a dialog that shows it: a digit picks a place, and 0 the tenth.
 */
#pragma once

#include "../activities/stack.h"
#include "ttycade/store/scores.h"

struct score_replays {
    struct stack *stack; /* that the dialog is on */
    int missing_place;   /* from 1: one that was asked for and has no replay; or 0 */
};

/* False if the key is for no place in the table. Otherwise it puts the replay over the dialog, if
 * there is one, and sets what to ask of the host. */
bool score_replays_press(struct score_replays *replays, const struct environment *environment,
                         const struct top_ten *table, struct key key, unsigned *requests);

/* For the dialog's line of hints, with a gap after it; "" if there is nothing to watch. */
enum { SCORE_REPLAYS_HINT_SIZE = 40 };
const char *score_replays_hint(const struct score_replays *replays, const struct top_ten *table,
                               char text[static SCORE_REPLAYS_HINT_SIZE]);
