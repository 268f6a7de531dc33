/* Plays a match from replay text that arrives in pieces. A new first line starts a new match. */
#pragma once

#include "ttycade/match/match.h"

/* Zero it, and fill in the first two. */
struct feed {
    struct match *match;          /* zeroed, or one that the feed's first is to replace */
    const struct game *versus_of; /* if set, it takes one match only: this game, for two people */
    int match_count;              /* started so far */

    struct buffer line; /* the start of one that has not ended yet */
    struct replay next; /* the log of a match that has not been started */
    bool has_next, is_next_whole;
    size_t checked; /* entries of the match's log */
};

/* Only reads: its work is in proportion to `size`. */
bool feed_add(struct feed *feed, const char *bytes, size_t size, struct error *error);

/* Whether the match is behind the text. */
bool feed_has_work(const struct feed *feed);

/* Starts the next match, or plays one tick. */
bool feed_work(struct feed *feed, struct error *error);

/* Leaves the match to its owner. */
void feed_free(struct feed *feed);
