/* How the submarines that no player steers enter, sail and fire. */
#pragma once

#include "battle.h"

/* The two depths of a SUBMARINE_DIVER. */
enum { DIVER_SHALLOW_Y = 250, DIVER_DEEP_Y = 335 };

/* Puts a submarine just out of sight on either side, heading in at a speed in this range. */
void submarine_enter(struct submarine *submarine, struct random *random, int slowest, int fastest);

/* Sends in the one submarine of a classic round. */
void submarine_launch_classic(struct battle *battle);

/* One tick of sailing to and fro. */
void submarine_sail(struct submarine *submarine, struct random *random);

/* One tick of making for `goal_y`. */
void submarine_change_depth(struct submarine *submarine);

/* Marks where the ship is now, to fire there after a warning. False if it is in no state to. */
bool submarine_take_aim(struct battle *battle, struct submarine *submarine);

/* Where it has taken aim, if it has. Returns how many. */
int submarine_marks(const struct battle *battle, const struct submarine *submarine,
                    struct mark marks[static MAX_VOLLEY]);

/* One tick of firing at random, but always after a warning. */
void submarine_warn_and_fire(struct battle *battle, struct submarine *submarine);

/* One tick of sailing and firing. */
void submarine_step(struct battle *battle, struct submarine *submarine);
