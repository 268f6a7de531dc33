/* Looks for somebody to play with. Everybody who wants a game for two lists it as waiting, and
 * challenges only those in the same room who have waited longer, so no two challenge each other. */
#pragma once

#include "ttycade/arcade/follower.h"

/* Zero it, and fill in the first five. */
struct matchmaker {
    const char *folder;
    const struct contender *player;
    struct match *match;
    uint64_t own_id, room;

    struct follower *challenge; /* that has not been answered yet, or NULL */
    uint64_t last_tried_id;
    int64_t next_round_us; /* before which those who have been tried are not tried again */
    int64_t due_us;        /* to look again, or to give the challenge up */
    struct error obstacle; /* why somebody who is waiting cannot be played; may be empty */
};

/* Returns a challenge once it is accepted, and `match` is then the other player's. */
struct follower *matchmaker_update(struct matchmaker *matchmaker, int64_t now_us);

/* Withdraws a challenge, if there is one. */
void matchmaker_stop(struct matchmaker *matchmaker);
