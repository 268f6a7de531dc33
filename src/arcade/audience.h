/* Those who are connected to a broadcast, and what they say. */
#pragma once

#include "connection.h"
#include "ttycade/arcade/broadcast.h"

enum { MAX_PREVIEWS = 30, MAX_UNKNOWN = 16 };
enum { AUDIENCE_MAX = MAX_WATCHERS + MAX_PREVIEWS + MAX_UNKNOWN + 1 };

_Static_assert(1 + AUDIENCE_MAX <= PEERS_MAX_SOCKETS, "the main loop polls them all");

struct audience {
    int listener;
    const struct contender *player;
    const struct game *game; /* whose actions the opponent sends */
    bool is_private, seeks_opponent;

    int count;
    struct member {
        struct connection connection;
        enum role role;
    } members[AUDIENCE_MAX]; /* oldest first */
    struct opponent opponent;

    /* What has been dealt with in the present second, so that a flood can be cut short. */
    int64_t second_ends_us;
    int arrivals, lines;

    struct pollfd sockets[1 + AUDIENCE_MAX];
};

void audience_serve(struct audience *audience, int64_t now_us);
int audience_count(const struct audience *audience, enum role role);

/* Cuts off all who have this role. */
void audience_dismiss(struct audience *audience, enum role role);

/* Watchers and previews have nothing more to say, so they matter only to hear at once that one has
 * gone. */
struct peers audience_peers(struct audience *audience, bool with_watchers, int64_t now_us);
