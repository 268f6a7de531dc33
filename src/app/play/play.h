/* The activity of playing one game, with its dialogs, its row in the store and other players. */
#pragma once

#include "../activities/stack.h"
#include "other_players.h"
#include "ttycade/match/player_input.h"
#include "ttycade/match/ticker.h"

struct play {
    struct activity activity;
    const struct environment *environment;
    const struct keys *keys;
    struct session session;
    struct match *match; /* the session's */
    struct other_players others;
    struct ticker ticker;
    struct player_input input;
    struct stack dialogs;
    unsigned pending_leave; /* the request that waits while a guest is asked for initials */

    /* As they were when the player last took the controls. */
    bool bot_stands_in;
    int steering, repeat_delay_ms;
    struct stage stage; /* as the game last heard of it */
};

/* `setup` is one that the game accepts. */
struct activity *play_start(const struct environment *environment, const struct game *game,
                            struct game_setup setup);
