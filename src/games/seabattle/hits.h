/* What follows when something is hit or picked up: damage, points, runs of hits and powers. */
#pragma once

#include "battle.h"

/* By a torpedo or a mine. False if nothing can harm the ship just now, and the thing passes by. */
bool hit_ship(struct battle *battle);

/* These two are by a depth charge. The second is for a mine or a homing torpedo. */
void hit_submarine(struct battle *battle, struct submarine *submarine, struct shot charge);
void hit_weapon(struct battle *battle, int x, int y);

/* Ends the run of hits. */
void hit_nothing(struct battle *battle);

void hit_pickup(struct battle *battle, const struct floater *pickup);
