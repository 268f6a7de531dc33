/* What follows when something is hit or picked up: damage, points, runs of hits and powers. */
#pragma once

#include "battle.h"

/* By a torpedo or a mine. False if nothing can harm the ship just now, and the thing passes by. */
bool hit_ship(struct battle *battle);

/* These two are by a depth charge. The first is false if a boss shrugs it off, and the second is
 * for a mine or a torpedo. */
bool hit_submarine(struct battle *battle, struct submarine *submarine, struct shot charge);
void hit_weapon(struct battle *battle, int x, int y);

/* Ends the run of hits. */
void hit_nothing(struct battle *battle);

void hit_pickup(struct battle *battle, const struct floater *pickup);

/* At the ending, points for each ship that is left. */
void hit_reward_ships(struct battle *battle);
