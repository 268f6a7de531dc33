/* The unfinished game: one replay for each game, in the state folder. */
#pragma once

#include "activity.h"
#include "match.h"

/* Loads it and plays it to where it was left. False if there is none, or if the settings ask for
 * one game in particular, by its seed or its board. A damaged one is warned of. */
bool saves_load(struct match *match, const struct game *game, struct host *host);
void saves_store(struct match *match, struct host *host);

/* Unless it is no longer the game with this id: another window may have saved its own since. */
void saves_remove(const struct game *game, uint64_t id);
