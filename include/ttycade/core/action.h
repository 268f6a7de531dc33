/* The one form in which a player, a bot, a tape or a replay tells a model what to do. */
#pragma once

#include <stdbool.h>

enum control_kind {
    CONTROL_TAP,    /* once for each press */
    CONTROL_REPEAT, /* again with the keyboard's auto-repeat */

    /* Steering. The engine tracks these keys and sends one of the three whenever the direction
     * held changes; the model keeps going that way until it is told otherwise. The
     * action's x is a percentage of full speed, or 0 for all of it. */
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_STOP,
};

/* One thing that can be done. Tables of them end with a NULL name. */
struct control {
    const char *name; /* in replays and config.ini: lower case, and fixed once released */
    const char *keys; /* the defaults, as in "Left a h"; NULL if no key does this */
    const char *help; /* a few words for the help overlay */
    enum control_kind kind;
    bool is_versus; /* it has its keys only in a game for two, and takes them from the others */
};

struct action {
    int verb;   /* an index into the game's table of controls */
    int x, y;   /* for the verbs that need them. A replay may hold any values: check them. */
    int player; /* 0, or 1 for the second in a game for two */
};

enum { ACTIONS_PER_TICK = 16 };

struct actions {
    int count;
    struct action list[ACTIONS_PER_TICK];
};

/* False if this tick is full. */
static inline bool actions_add(struct actions *actions, int verb, int x, int y)
{
    if (actions->count == ACTIONS_PER_TICK)
        return false;
    actions->list[actions->count++] = (struct action){verb, x, y};
    return true;
}
