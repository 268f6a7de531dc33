/* Keeps a match's score: stored the moment it beats the best, and again when it is final. */
#pragma once

#include "activity.h"
#include "match.h"
#include "ttycade/store/scores.h"

/* A zeroed struct has seen no game. */
struct ledger {
    bool is_open, is_final;
    bool is_continued; /* from a save */
    int attempt;
    struct score entry;
    int64_t stored_points;
    int64_t best; /* before this attempt */

    struct top_ten table;
    int place; /* of the final score in the table, or -1 */
};

/* Call before the first tick and after each. The bot's scores have tables of their own. */
void ledger_watch(struct ledger *ledger, struct host *host, const struct match *match);

/* Stores the score of a game that is left unfinished. */
void ledger_close(struct ledger *ledger, struct host *host);
void ledger_rename(struct ledger *ledger, struct host *host, const char *initials);

/* What follows a rule set in the name of its top ten. */
const char *ledger_suffix(bool by_bot);

/* Every top ten; none if the host keeps no files. The caller frees it. */
struct score_book ledger_read_book(struct host *host);
