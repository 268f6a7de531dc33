/* The arcade's waves: what each one holds, and when its submarines enter. */
#pragma once

#include "battle.h"

/* Begins the lull before a wave. */
void waves_begin(struct battle *battle, int number);

/* One tick of sending in the wave's submarines. True once they are all sunk. */
bool waves_step(struct battle *battle);
