/* The solver as a player: it gives hints, and plays for --bot and the screensaver. */
#pragma once

#include "puzzle.h"

/* A zeroed struct is ready. */
struct blocks_bot {
    struct solver *solver; /* while it is thinking */
    int ticks_thought;

    struct solution plan;
    int played;         /* how many of the plan's moves */
    struct board board; /* what they lead to, or what is being thought about */

    int ticks_waited;
};

/* Each thinks for one tick, and adds an action when it is ready. */
void blocks_bot_advise(struct blocks_bot *bot, const struct puzzle *puzzle,
                       struct actions *actions);

/* It moves only once the screen is `settled`, and starts a new game only if it is `tireless`. */
void blocks_bot_play(struct blocks_bot *bot, const struct puzzle *puzzle, bool settled,
                     bool tireless, struct actions *actions);
void blocks_bot_free(struct blocks_bot *bot);
