/* Keeps a match's score: stored the moment it beats the best, and again when it is final. The
 * bot's scores have tables of their own. */
#pragma once

#include "../activities/activity.h"
#include "ttycade/match/match.h"
#include "ttycade/store/scores.h"

struct score_keeper {
    const struct environment *environment;
    const struct match *match;
    struct report *report; /* takes its warnings, and the initials */

    bool is_final;
    bool is_continued; /* from a save */
    int attempt;
    struct score entry;
    int64_t stored_points;
    int64_t best; /* before this attempt */

    struct top_ten table;
    int place; /* of the final score in the table, or -1 */
};

/* `initials` may be "". The other arguments must outlive it. */
void score_keeper_init(struct score_keeper *keeper, const struct environment *environment,
                       const struct match *match, const char *initials, struct report *report);

/* For when the match has been replaced by a new one. */
void score_keeper_restart(struct score_keeper *keeper);

/* Call after each tick. */
void score_keeper_update(struct score_keeper *keeper);

/* Stores the score of a game that is left unfinished. */
void score_keeper_close(struct score_keeper *keeper);
void score_keeper_rename(struct score_keeper *keeper, const char *initials);

/* The name of the top ten for a game under these rules. */
void score_table_name(char *name, size_t size, const struct game_rules *rules, bool by_bot);

/* Every top ten; none where no files are kept. The caller frees it. */
struct score_book score_book_read(const struct environment *environment, struct report *report);
