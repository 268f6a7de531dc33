/* Bringing in the files that releases 1.0 and 1.1 stored. Nothing else knows their layout:
 *
 *     scores.tsv                        a line for each score, with later lines for the same game
 *     replays/GAME.TABLE.ID.replay      of the games in its top tens
 *     replays-HASH/                     the same, for a file that was named by --scores
 *     visitors/KEY/                     a visitor's own folder, with the files below
 *
 *     saves/GAME.GROUP.ID[.seeded].replay, and GAME.replay from 1.0
 *     replays/last
 *     remembered/NAME                   a choice, initials, a streak or a count of wins
 *
 * They are only read. Each is noted in `imported_files`, and is read again if it changes. */
#pragma once

#include "../database.h"
#include "ttycade/store/store.h"

/* Whether this is the score file that an account had by default. */
bool import_is_own_score_file(const char *path);

/* Whether it is a score file that a group may write, in a folder of root's that they may not. */
bool import_has_no_room_beside(const char *path);
size_t import_count_old_files(const struct database *database, struct store_options options);

/* Begins a transaction if there is anything new, and leaves it to the caller to commit. Adds a line
 * to `problems` for each file that cannot be read. `shared_key` is as in struct store. */
void import_old_files(struct database *database, struct store_options options,
                      const char *shared_key, struct buffer *problems);
