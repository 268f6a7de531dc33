/* A player's match as part of the arcade: open to watchers and, if it is for two, to an opponent.
 *
 * Of two players, the first steps the match and so orders both players' actions. The second sends
 * their actions there, and follows as a watcher does. Either can go on alone from where they are.
 *
 * Each time round the main loop: shared_match_receive(), any ticks, then shared_match_publish(). */
#pragma once

#include "ttycade/arcade/contender.h"
#include "ttycade/arcade/listing.h"
#include "ttycade/arcade/peers.h"
#include "ttycade/core/safe_text.h"
#include "ttycade/match/match.h"

enum shared_phase {
    SHARED_ALONE,    /* a game for one, or against the bot */
    SHARED_WAITING,  /* for an opponent to come */
    SHARED_TOGETHER, /* with one */
    SHARED_STALLED,  /* both wait, since one cannot see the game */
    SHARED_DESERTED, /* the opponent has gone, and the bot is about to take over */
};

/* Of the latest game between the two. One who leaves it undecided has lost. */
enum shared_result { SHARED_NO_RESULT, SHARED_UNDECIDED, SHARED_WON, SHARED_LOST };

struct shared_status {
    enum shared_phase phase;
    int player;                /* which this process's player is */
    struct contender opponent; /* who it is or was; zeroed if there has been none */
    enum shared_result result;
    bool has_ended_together; /* the game is over, and it was they who played it */
    int watchers;
    int64_t left_us;        /* of a stall or a desertion, before the bot takes over */
    int64_t own_left_us;    /* for which this player may yet be away */
    struct safe_text cause; /* of a desertion, or of not being matched; may be empty */
};

static inline bool shared_has_opponent(const struct shared_status *status)
{
    return status->phase == SHARED_TOGETHER || status->phase == SHARED_STALLED;
}

/* How things are at this end. */
struct shared_input {
    int64_t now_us;
    int64_t lost_us;  /* in all, while the process was stopped; `now_us` leaves it out */
    bool has_traffic; /* one of the sockets may be ready */
    bool is_stalled;  /* the player cannot see the game */
    bool has_acted;   /* the next tick may hold an action, which watchers should see at once */
    bool is_paused, is_private;
    int64_t best_score;
};

struct shared_match;

/* `match` is logging, and is waiting for an opponent if it is for two people. It and `folder` must
 * outlive the result, which is NULL on failure. A second player's match is replaced in place.
 * `room` is from room_hash(). */
struct shared_match *shared_match_open(const char *folder, struct match *match,
                                       const struct contender *player, uint64_t room,
                                       struct error *error);

/* If a game for two has ended, cuts the log at that tick, so both players keep the same replay. */
void shared_match_close(struct shared_match *shared);

const struct shared_status *shared_match_status(const struct shared_match *shared);

/* Returns the sounds of any ticks that the first player has sent. */
unsigned shared_match_receive(struct shared_match *shared, const struct shared_input *input);

/* Whether the match goes forward by itself, as the first player's ticks arrive. */
bool shared_match_is_led(const struct shared_match *shared);

/* Takes the player's own actions. If the match is led, it sends them off, and may be called at any
 * time. Otherwise it comes before each tick, and adds the opponent's. */
void shared_match_exchange(struct shared_match *shared, struct actions *actions);

/* `tick_due_us` is when the next tick is, or NEVER. */
struct peers shared_match_publish(struct shared_match *shared, const struct shared_input *input,
                                  int64_t tick_due_us);

/* Stops waiting for a person. */
void shared_match_take_on_bot(struct shared_match *shared);

/* For when the match has been replaced by a new one. */
void shared_match_restart(struct shared_match *shared);
