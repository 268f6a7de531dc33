/* What games against a person make of the player's wins and rating. */
#pragma once

#include "session.h"
#include "ttycade/arcade/shared_match.h"
#include "ttycade/store/wins.h"

/* Zeroed until an opponent comes. */
struct versus_result {
    bool is_against_self; /* so nothing counts */
    bool is_rated;        /* neither is a guest */
    bool is_opponent_ranked_apart;
    struct standing own, opponents;
    enum shared_result result; /* as last stored */

    /* For the player, once a game is won or lost. Either may be empty. */
    struct safe_text wins_text, rating_text;
};

/* The player as an opponent sees them. `name` is what is shown. */
struct contender versus_contender(const struct player *player, const char *name);

/* Reads how both stand, so that the end of a game need not wait for the store. */
void versus_result_begin(struct versus_result *versus, const struct session *session,
                         const struct contender *opponent);

/* Stores a result that is new. True if it is a win that counts. */
bool versus_result_set(struct versus_result *versus, struct session *session,
                       const struct contender *opponent, enum shared_result result);
