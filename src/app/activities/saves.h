/* The unfinished game: one replay for each game, in the state folder. */
#pragma once

#include "activity.h"
#include "match.h"

/* Whether there is one, and the settings do not ask for a particular game by a seed or a file. */
bool saves_has_offer(const struct game *game, const struct settings *settings);

/* Loads it and plays it to where it was left. False, with a warning, if it is damaged. */
bool saves_load(struct match *match, const struct game *game, struct host *host);
void saves_store(struct match *match, struct host *host);

/* Unless it is no longer the game with this id: another window may have saved its own since. */
void saves_remove(const struct game *game, uint64_t id);
