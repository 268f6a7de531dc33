/* Everything that sinks or rises: depth charges, torpedoes, mines and pickups. */
#pragma once

#include "battle.h"

/* Drops a depth charge from the ship, if it has one ready. */
void shots_drop_charge(struct battle *battle);

/* What the remote fuse does. */
void shots_burst_charges(struct battle *battle);

/* One tick of moving them all. Charges go first, so the ship wins a tie. */
void shots_step(struct battle *battle);
