/* The arcade's waves: what each one holds, and when its submarines enter. */
#pragma once

#include "battle.h"

/* Begins the lull before a wave. */
void waves_begin(struct battle *battle, int number);

/* One tick: sends in the wave's submarines, and once they are all sunk begins the next wave. */
void waves_step(struct battle *battle);
