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

/* bot_forecast.c: what a player can see coming, in the same terms for the ship and for the
 * submarine in versus. Places are across the field, and times are ticks from now. */

enum { MAX_HAZARDS = MAX_TORPEDOES + MAX_FLOATERS + MAX_MARKS };

struct forecast {
    int x, speed; /* of the player's own vessel */
    int heading;
    int clearance; /* how far its middle must be from a torpedo or a charge that passes */
    bool can_fire;
    bool should_burst; /* the remote fuse would hit something now */

    /* Enemies that still need a shot. */
    int target_count;
    struct target {
        int x, velocity, width;
        int shot_ticks;       /* that the player's shot takes to reach it */
        int return_ticks;     /* that its own shot takes to reach the player */
        int fire_odds;        /* 0 if it holds its fire */
        bool is_slowed_below; /* by the sonar */
    } targets[MAX_SUBMARINES];

    /* What will reach the player's depth and stay there for a time: dangers, and what is worth
     * being near. */
    int hazard_count, prize_count;
    struct arrival {
        int x, ticks, stay_ticks;
        int extra_clearance;
        int homing_ticks; /* for so long it follows the player, a unit a tick */
    } hazards[MAX_HAZARDS], prizes[MAX_FLOATERS + 1];
};

struct forecast forecast_of(const struct battle *battle, int player);

/* Whether a shot from `x`, so many ticks from now, will hit the middle `percent` of a target. */
bool forecast_has_shot(const struct forecast *forecast, int x, int ticks, int percent);

/* bot_route.c: choosing where to sail. */

enum { ROUTE_AIM_PERCENT = 60 /* the part of a target that is worth a shot */ };

/* The best place to sail to and stop. The present goal is favoured, which prevents dithering. */
int route_choose(const struct forecast *forecast, int goal_x);

/* The way to steer for a goal: -1, 0 or 1. */
int route_heading(const struct forecast *forecast, int goal_x);
