/* The unfinished game: one replay for each game, in the state folder. */
#pragma once

#include "../activities/activity.h"
#include "ttycade/match/match.h"

/* Loads it and plays it to where it was left. False if there is none, if the settings ask for a
 * particular game by a seed or a file, or, with a warning, if it is damaged. */
bool saves_load(struct match *match, const struct game *game, const struct settings *settings,
                struct report *report);
void saves_store(struct match *match, struct report *report);

/* Unless it is no longer the game with this id: another window may have saved its own since. */
void saves_remove(const struct game *game, uint64_t id);
