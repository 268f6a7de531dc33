/* The bot. It knows only what a player can see, and never looks at the generator. */
#pragma once

#include "battle.h"

/* A zeroed struct is ready to play. */
struct captain {
    bool plays_on;    /* start a new game after each game over */
    int waited_ticks; /* on the present message */
    int next_look_ticks;
    int goal_x;
};

void captain_think(struct captain *captain, const struct battle *battle, struct actions *actions);
