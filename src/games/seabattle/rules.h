/* Starting a battle, and taking it through a tick. */
#pragma once

#include "ruleset.h"

/* `version` is as for ruleset_find(). */
struct battle battle_new(enum battle_mode mode, int version, uint64_t seed);

/* The actions may hold any values. Each steers only the vessel of its own player. */
void battle_step(struct battle *battle, const struct actions *actions);
