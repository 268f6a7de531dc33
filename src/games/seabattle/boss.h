/* The boss, which marks where it will attack, attacks, and then lies open to depth charges. */
#pragma once

#include "battle.h"

/* Its hatch shuts early once it has taken so many hits. */
enum { BOSS_HITS_AN_OPENING = 3 };

/* `rank` is 1 for a game's first boss. */
struct boss boss_new(int rank);

/* Sends it in, with the health that it had if it has been in before. */
void boss_enter(struct battle *battle);

void boss_step(struct battle *battle);
