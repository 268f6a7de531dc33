/* The boss, which marks where it will attack, attacks, and then lies open to depth charges. */
#pragma once

#include "battle.h"

/* Its weak point shuts early once it has taken so many hits. */
enum { BOSS_HITS_AN_OPENING = 3 };

/* `meetings` is how often it has been sunk in this game. */
struct boss boss_new(const struct boss_design *design, int meetings);

/* Those of its next attack, or of a ram or tentacles that are coming up. Returns how many. */
int boss_marks(const struct battle *battle, struct mark marks[static MAX_BOSS_MARKS]);

/* Sends it in, with the health that it had if it has been in before. */
void boss_enter(struct battle *battle);

void boss_step(struct battle *battle);
