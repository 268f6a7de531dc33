/* Follows somebody else's broadcast: plays their match here, from its start up to the present.
 *
 * A peer can ask for any amount of work, so the follower does a few milliseconds at a time, and
 * gives up on a game that takes more than its share of the processor. */
#pragma once

#include "ttycade/arcade/contender.h"
#include "ttycade/arcade/listing.h"
#include "ttycade/match/match.h"

struct follower;

struct follower_status {
    struct listing listing;
    int match_count; /* the match is theirs once this is above 0; it rises with each new game */
    bool is_behind;  /* it is still catching up, so call again soon */
    bool has_ended;
    struct error why;   /* it has ended, as a sentence to show */
    int64_t changed_us; /* when anything last did */

    /* For an opponent: who they play, and why that has ended. */
    struct contender leader;
    enum parting parting;
};

/* Each keeps the game in `match`, which is zeroed or will be replaced, and stays the caller's. None
 * fails: the status says if it has ended at once. A preview does not count as a watcher. */
struct follower *follower_preview(const char *folder, const struct listing *listing,
                                  struct match *match);
struct follower *follower_watch(const char *folder, const struct listing *listing,
                                struct match *match);

/* Asks to be the opponent in a match that is waiting for one, and is of `match`'s game. */
struct follower *follower_challenge(const char *folder, const struct listing *listing,
                                    struct match *match, const struct contender *player);

/* Takes NULL too. */
void follower_close(struct follower *follower);

/* Reads what is new and plays it. Returns the sounds that it raised. An opponent stops for a
 * moment at the very tick that ends a game. */
unsigned follower_update(struct follower *follower, int64_t now_us);
const struct follower_status *follower_status(const struct follower *follower);

/* For an opponent. The second says that they can see the game, and whether others may. */
void follower_send_actions(struct follower *follower, const struct actions *actions);
void follower_send_presence(struct follower *follower, bool is_private);

/* Says why the opponent is going, and then closes it. */
void follower_part(struct follower *follower, enum parting parting);
