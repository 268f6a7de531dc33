/* Wins and ratings at versus.
 *
 * Of a match's two rows, one in each database records it: the winner's, which scores 1, or the
 * loser's if the winner is ranked elsewhere. That row names its `opponent` if the match is rated.
 * Ratings are Elo's, worked out from those rows in order. */
#pragma once

#include "ttycade/store/store.h"

enum { FIRST_RATING = 1500 };

struct standing {
    int64_t wins;
    int rating;
};

/* One word for whoever has a line in the table of wins: a visitor or a guest under any name, or one
 * name on an account, since several people may share its keyboard. */
void versus_id(char id[static VERSUS_ID_SIZE], const char *player, const char *name);

/* What the winner gains and the loser loses. */
int rating_change(int winner, int loser);

void store_read_ratings(struct store *store, const char *game, const char *const ids[static 2],
                        struct standing standings[static 2]);

/* The same in all processes that rank their games in one database. */
uint64_t store_ranking_id(struct store *store);
