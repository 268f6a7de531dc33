/* The bot, which plays every mode, and either side in versus. */
#pragma once

#include "battle.h"

/* It is ready to play once its first three fields are set, and the rest zeroed. */
struct sea_bot {
    int player;
    bool plays_on;        /* start a new game after each game over */
    struct random random; /* its own, which keeps it from being predictable in versus */
    int waited_ticks;     /* on the present message */
    int next_look_ticks, next_shot_ticks;
    int goal_x;
};

void sea_bot_think(struct sea_bot *bot, const struct battle *battle, struct actions *actions);
