/* Turns the player's keys and mouse into each tick's actions. */
#pragma once

#include "ttycade/input/held.h"
#include "ttycade/match/match.h"

enum { PLAYER_INPUT_QUEUE_SIZE = 1024 };

struct player_input {
    const struct match *match;
    struct held held;
    int steering; /* as the model was last told */

    struct action queue[PLAYER_INPUT_QUEUE_SIZE]; /* a ring */
    int first, count;

    bool has_motion; /* only the latest move of the mouse is kept, and not passed on every tick */
    struct event motion;
    int64_t motion_due_us;
};

void player_input_init(struct player_input *input, const struct match *match, bool stepwise);

/* Takes a keystroke with the game's verb for it, negative for none; a mouse event; or NULL when the
 * stage has changed. */
void player_input_event(struct player_input *input, const struct game_window *window,
                        const struct event *event, int verb, int64_t now_us);

void player_input_release(struct player_input *input, const struct event *event, int64_t now_us);

/* For when keys may go up unseen. */
void player_input_let_go(struct player_input *input);

/* Whether the coming ticks have anything to be told. */
bool player_input_is_busy(const struct player_input *input);

/* Moves a tick's worth of waiting actions into `actions`. False if there were none. */
bool player_input_take_queued(struct player_input *input, struct actions *actions);

/* The same, with the steering and the mouse's motion. */
void player_input_tick(struct player_input *input, const struct game_window *window, int64_t now_us,
                       struct actions *actions);
