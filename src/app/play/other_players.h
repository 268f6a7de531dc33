/* The watchers of a player's game and its opponent, and what the player is told of them. Where
 * there is no arcade, none of this does anything. */
#pragma once

#include "session.h"
#include "ttycade/arcade/shared_match.h"
#include "ttycade/store/wins.h"

/* versus_result.c */

/* What games against a person make of the player's wins and rating. Zeroed until one comes. */
struct versus_result {
    bool is_against_self; /* so nothing counts */
    bool is_rated;        /* neither is a guest */
    bool is_opponent_ranked_apart;
    struct standing own, opponents;
    enum shared_result result; /* as last stored */

    /* For the player, once a game is won or lost. Either may be empty. */
    struct safe_text wins_text, rating_text;
};

/* The player as an opponent sees them. `name` is what is shown. */
struct contender versus_contender(const struct player *player, const char *name);

/* Reads how both stand, so that the end of a game need not wait for the store. */
void versus_result_begin(struct versus_result *versus, const struct session *session,
                         const struct contender *opponent);

/* Stores a result that is new. True if it is a win that counts. */
bool versus_result_set(struct versus_result *versus, struct session *session,
                       const struct contender *opponent, enum shared_result result);

/* other_players.c */

struct other_players {
    struct session *session;
    char name[NAME_SIZE];
    struct shared_match *shared; /* may be NULL */
    struct shared_status status;
    struct versus_result versus;
    struct buffer invitation; /* the command by which a friend joins the room, if there is one */

    bool has_acted;     /* since the last tick */
    bool is_log_needed; /* for an account's save or recording, however long it grows */
    bool is_notice_due;
    struct safe_text notice; /* why the opponent has to be the bot */
    struct safe_text label;
};

/* The session must outlive it. */
void other_players_open(struct other_players *others, struct session *session);
void other_players_close(struct other_players *others);

/* For when the match has been replaced by a new one. */
void other_players_restart(struct other_players *others);

/* These come before and after each advance's ticks. The first asks for a new scene when an
 * opponent has come, and the second adds to its result, whose `next_us` is that of the next tick.
 */
struct result other_players_receive(struct other_players *others);
void other_players_publish(struct other_players *others, bool is_paused, struct result *result);

/* After publishing: stores any result. True if it is a win that counts. */
bool other_players_settle(struct other_players *others);

/* Whether the game must not be stopped at this end alone. */
bool has_opponent(const struct other_players *others);

/* Whether the game stands still, behind a panel that says why. */
bool is_waiting_for_others(const struct other_players *others);

/* Whether the match goes forward by the other player's ticks. */
bool is_led_by_opponent(const struct other_players *others);

/* Sends the player's actions off if the match is led, and otherwise adds any opponent's. Returns
 * the players whose part the bot has, as `think` takes them. */
unsigned other_players_exchange(struct other_players *others, struct actions *actions);

/* Hears of an event that is meant for the game. False if it is waiting, and so takes it. */
bool other_players_event(struct other_players *others, const struct event *event);

/* Fills in who the players are. */
void other_players_describe(const struct other_players *others, struct game_window *window);

/* `label`, which may be NULL, with the count of any watchers. Valid until the next call. */
const char *other_players_label(struct other_players *others, const char *label);
void other_players_draw(const struct other_players *others, const struct keys *keys,
                        struct scene *scene);
