/* What a player can see coming, in the same terms for the ship and for the submarine in versus.
 * Places are across the field, and times are ticks from now. */
#pragma once

#include "battle.h"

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
