/* The unfinished game: one replay for each game, in the state folder. */
#pragma once

#include "activity.h"
#include "match.h"

/* Loads it and plays it to where it was left. False if there is none; a damaged one is warned of.
 */
bool saves_load(struct match *match, const struct game *game, struct host *host);
void saves_store(struct match *match, struct host *host);
void saves_remove(const struct game *game);
