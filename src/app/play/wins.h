/* The table of wins against people. It is a top ten like any other, with one line for each player,
 * whose points are their wins. */
#pragma once

#include "../activities/activity.h"
#include "ttycade/match/match.h"

#define WINS_TABLE "versus-wins"

/* Stores one more win, and returns the player's total. A guest has no folder to count in, and so is
 * `guest_id` with `guest_wins`, this one included. */
int64_t wins_add(const struct environment *environment, const struct match *match,
                 uint64_t guest_id, int guest_wins, struct report *report);
