/* The top ten, shown when a finished game has made it, and the typing of initials there. */
#pragma once

#include "ledger.h"

/* A zeroed struct is closed. */
struct hall {
    bool is_open, is_typing;
    char initials[MAX_INITIALS + 1];
};

void hall_open(struct hall *hall, const struct host *host);

/* Takes a keystroke. False if it is not for the hall, which then closes: so the key that starts
 * another game, or quits, does so at once. */
bool hall_key(struct hall *hall, struct ledger *ledger, struct host *host, struct key key);
void hall_draw(const struct hall *hall, const struct ledger *ledger, const char *restart_key,
               struct scene *scene);

enum { HALL_LINE_SIZE = 96 };

/* A line of a top ten, for a place from 0. Returns `line`. */
const char *hall_line(const struct score *score, int place, char line[static HALL_LINE_SIZE]);
extern const char HALL_HEADING[];
