/* A player's game as others meet it: its watchers and its opponent, what the player is told of
 * them, and the table of wins. Where there is no arcade, none of this does anything. */
#pragma once

#include "../activities/activity.h"
#include "ttycade/arcade/shared_match.h"
#include "wins.h"

struct sharing {
    const struct environment *environment;
    struct match *match;
    struct report *report;
    char name[INITIALS_SIZE];
    struct shared_match *shared; /* may be NULL */
    struct sharing_status status;

    bool has_acted;     /* since the last tick */
    bool is_log_needed; /* apart from the watchers */
    struct wins wins;
    struct error notice, label;
};

/* The arguments must outlive it. */
void sharing_open(struct sharing *sharing, const struct environment *environment,
                  struct match *match, struct report *report);

/* Keeps the replay of a game for two. */
void sharing_close(struct sharing *sharing);

/* For when the match has been replaced by a new one. */
void sharing_restart(struct sharing *sharing);

/* These come before and after each advance's ticks. The first asks for a new scene when an
 * opponent has come, and the second adds to its result, whose `next_us` is that of the next tick.
 */
struct result sharing_receive(struct sharing *sharing);
void sharing_publish(struct sharing *sharing, bool is_paused, int64_t best_score,
                     struct result *result);

/* Whether the game must not be stopped at this end alone. */
bool sharing_has_opponent(const struct sharing *sharing);

/* Whether the game stands still, behind a panel that says why. */
bool sharing_is_holding(const struct sharing *sharing);

/* Whether the match goes forward by the other player's ticks. */
bool sharing_is_led(const struct sharing *sharing);

/* Sends the player's actions off if the match is led, and otherwise adds any opponent's. Returns
 * the players whose part the bot has, as `think` takes them. */
unsigned sharing_exchange(struct sharing *sharing, struct actions *actions);

/* Hears of an event that is meant for the game. False if it is holding, and so keeps it. */
bool sharing_event(struct sharing *sharing, const struct event *event);

/* Fills in who the players are. */
void sharing_describe(const struct sharing *sharing, struct game_window *window);

/* `label`, which may be NULL, with the count of any watchers. Valid until the next call. */
const char *sharing_label(struct sharing *sharing, const char *label);
void sharing_draw(const struct sharing *sharing, const struct keys *keys, struct scene *scene);
