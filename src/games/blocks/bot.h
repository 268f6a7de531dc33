/* The solver as a player: it gives hints, and plays for --bot and the screensaver. */
#pragma once

#include "puzzle.h"

/* A zeroed struct is ready. */
struct blocks_bot {
    struct solver *solver; /* while it is thinking */
    int rounds_searched;

    struct solution plan;
    int played;         /* how many of the plan's moves */
    struct board board; /* what they lead to, or what is being thought about */

    int ticks_waited;
};

/* Thinks about a hint for one tick, and adds it as an action when it is ready. */
void blocks_bot_advise(struct blocks_bot *bot, const struct puzzle *puzzle,
                       struct actions *actions);

/* Thinks for one tick, and moves when it is ready and the screen is `settled`. It starts a new game
 * after the last only if `restarts`. */
void blocks_bot_play(struct blocks_bot *bot, const struct puzzle *puzzle, bool settled,
                     bool restarts, struct actions *actions);
void blocks_bot_free(struct blocks_bot *bot);
