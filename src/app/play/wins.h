/* The table of wins against people. It is a top ten like any other, with one line for each player,
 * whose points are their wins. A player is a kiosk's visitor, a guest for as long as they stay in
 * the game, or anywhere else a name. */
#pragma once

#include "../activities/activity.h"
#include "ttycade/match/match.h"
#include "ttycade/store/scores.h"

#define WINS_TABLE "versus-wins"

/* A folder counts for this many names. One more takes the place of the one with the fewest wins. */
enum { WINS_MAX_NAMES = 50 };

struct wins {
    const struct environment *environment;
    struct report *report; /* takes its warnings, and the initials */
    struct score entry;    /* the player's line */
};

/* The environment and the report must outlive it. */
void wins_init(struct wins *wins, const struct environment *environment, const struct match *match,
               struct report *report);

/* Stores one more win. `entry.points` is then the player's total. */
void wins_add(struct wins *wins, const struct match *match);

/* Whether the player is a kiosk's guest who has yet to give initials. */
bool wins_lack_name(const struct wins *wins);
void wins_rename(struct wins *wins, const char *initials);
