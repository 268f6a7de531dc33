/* Turns the player's keys and mouse into each tick's actions. */
#pragma once

#include "match.h"
#include "ttycade/input/held.h"

enum { PILOT_QUEUE_SIZE = 1024 };

struct pilot {
    const struct keys *keys;
    struct held held;
    int direction; /* as the model was last told */

    struct action queue[PILOT_QUEUE_SIZE]; /* a ring */
    int first, count;

    bool has_motion; /* only the latest move of the mouse is kept, and not passed on every tick */
    struct event motion;
    int64_t motion_due_us;
};

void pilot_init(struct pilot *pilot, const struct keys *keys, bool stepwise);

/* Takes a key or mouse event; or NULL when the stage has changed. */
void pilot_event(struct pilot *pilot, const struct match *match, const struct game_window *window,
                 const struct event *event, int64_t now_us);

/* For when keys may go up unseen. */
void pilot_let_go(struct pilot *pilot);

/* Whether the coming ticks have anything to be told. */
bool pilot_is_busy(const struct pilot *pilot);

/* Moves a tick's worth of waiting actions into `actions`. False if there were none. */
bool pilot_take_queued(struct pilot *pilot, struct actions *actions);

/* The same, with the steering and the mouse's motion. */
void pilot_tick(struct pilot *pilot, const struct match *match, const struct game_window *window,
                int64_t now_us, struct actions *actions);
