/* Starting a battle, and taking it through a tick. */
#pragma once

#include "battle.h"

enum { BATTLE_NEWEST_VERSION = 2 };

struct battle battle_new(enum battle_mode mode, int version, uint64_t seed);

/* The actions may hold any values. Each steers only the vessel of its own player. */
void battle_step(struct battle *battle, const struct actions *actions);
