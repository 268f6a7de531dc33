/* The activity of watching somebody else's game, live. */
#pragma once

#include "activity.h"
#include "ttycade/arcade/listing.h"

/* The game of a player, or with NULL of anybody, that is best to watch. */
bool watch_find(const char *folder, const char *name, struct listing *found, struct error *error);

/* When that game ends it follows `name`, or with NULL the game's first name, to their next. */
struct activity *watch_start(const struct environment *environment, const struct listing *listing,
                             const char *name);

/* Who is playing, as in "ADA" or "ADA v BOB". Returns `text`. */
enum { PLAYERS_TEXT_SIZE = 2 * LISTING_WORD_SIZE + 3 };
const char *players_text(const struct listing *listing, char text[static PLAYERS_TEXT_SIZE]);
