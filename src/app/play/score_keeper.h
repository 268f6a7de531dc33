/* Keeps a match's score, which is the highest total that it reaches: stored as soon as it is a
 * record, now and then while it grows, and when it is final. Then its replay is kept too. The bot's
 * scores and each daily's have tables of their own. */
#pragma once

#include "../activities/activity.h"
#include "ttycade/match/match.h"
#include "ttycade/store/scores.h"

struct score_keeper {
    const struct environment *environment;
    struct match *match;
    struct report *report; /* takes its warnings, and the initials */

    bool is_final;
    int attempt;
    struct score entry;
    struct score stored; /* as it was last written */
    int64_t due_us;      /* when a record that has grown is next written, or NEVER */
    int64_t quiet_until_us;
    int renames;
    int64_t best; /* before this attempt */

    struct top_ten table;
    int place; /* of the final score in the table, or -1 */
};

/* The arguments must outlive it. */
void score_keeper_init(struct score_keeper *keeper, const struct environment *environment,
                       struct match *match, struct report *report);

/* Call after each tick, and at `due_us`. */
void score_keeper_update(struct score_keeper *keeper);

/* Stores what is left to store, for a game that is left or followed by another. */
void score_keeper_close(struct score_keeper *keeper);
void score_keeper_rename(struct score_keeper *keeper, const char *initials);

/* The player's initials, as last typed or as the settings or the account give them. */
void player_name(char *name, size_t size, const struct settings *settings,
                 const struct report *report, const char *nameless);

/* The name of the top ten of a game that starts so; "" if it has none. */
void score_table_name(char *name, size_t size, const struct game *game,
                      const struct game_setup *setup, bool by_bot);

/* Every top ten; none where no files are kept. The caller frees it. */
struct score_book score_book_read(const struct environment *environment, struct report *report);
