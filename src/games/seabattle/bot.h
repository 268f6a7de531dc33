/* The bot. It knows only what a player can see, and never looks at the generator. */
#pragma once

#include "battle.h"

/* A zeroed struct is ready to play. */
struct sea_bot {
    bool plays_on;    /* start a new game after each game over */
    int waited_ticks; /* on the present message */
    int next_look_ticks;
    int goal_x;
};

void sea_bot_think(struct sea_bot *bot, const struct battle *battle, struct actions *actions);
