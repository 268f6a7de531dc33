/* The enemy: which submarines enter and when, under each set of rules, and how they sail. */
#pragma once

#include "battle.h"

/* One tick of sailing to and fro. */
void submarine_sail(struct submarine *submarine, struct random *random);

/* Sends in the one submarine of a classic round. */
void fleet_launch_classic(struct battle *battle);

struct wave fleet_wave(int number);

/* One tick of the arcade: sends in the wave's submarines, and then moves on to the next wave. */
void fleet_step_wave(struct battle *battle);
