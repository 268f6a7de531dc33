/* A game as its player offers it to the arcade: listed, and open to watchers and to one opponent.
 *
 * The log is written once, to the game's file, and each reader takes it from there at their own
 * pace. So a slow reader holds nobody up, and many cost the player little more than one. */
#pragma once

#include "ttycade/arcade/contender.h"
#include "ttycade/arcade/listing.h"
#include "ttycade/arcade/peers.h"
#include "ttycade/match/match.h"

/* A longer log is not shown. Steady play makes about 20,000 entries an hour. */
enum { BROADCAST_MAX_ENTRIES = 250000 };

struct broadcast;

/* NULL on failure. `folder` and `player` must outlive it. It is listed from the first
 * broadcast_publish(). */
struct broadcast *broadcast_open(const char *folder, const struct contender *player,
                                 struct error *error);

/* Takes NULL too. */
void broadcast_close(struct broadcast *broadcast);

/* Lets newcomers in and notices who has gone. `has_traffic` if one of its sockets may be ready. */
void broadcast_serve(struct broadcast *broadcast, bool has_traffic, int64_t now_us);

/* Passes on what is new. Of `listing`, it takes what the match does not say. */
void broadcast_publish(struct broadcast *broadcast, const struct match *match,
                       struct listing listing);

/* For when the match has been replaced by another. */
void broadcast_restart(struct broadcast *broadcast);

/* Whether its file has run out of room, so that nobody can follow it any more. */
bool broadcast_is_full(const struct broadcast *broadcast);

/* As last published. */
const struct listing *broadcast_listing(const struct broadcast *broadcast);

/* The match `is_running` if more ticks are due. */
struct peers broadcast_peers(struct broadcast *broadcast, bool is_running, int64_t now_us);

/* An opponent is let in while the phase is LISTING_WAITING. */
struct opponent {
    struct contender who;
    int64_t heard_us; /* when they last said that they can see the game */
    bool is_private;
    enum parting parting;
    struct actions actions; /* as the second player; the caller takes them out */
};

/* NULL if there is none, or no longer. */
struct opponent *broadcast_opponent(struct broadcast *broadcast);
void broadcast_drop_opponent(struct broadcast *broadcast, enum parting parting);

/* Once the opponent has gone: why. */
enum parting broadcast_parting(const struct broadcast *broadcast);
