/* Starting a battle, and taking it through a tick. */
#pragma once

#include "battle.h"

struct battle battle_new(enum battle_mode mode, uint64_t seed);
void battle_step(struct battle *battle, const struct actions *actions);
