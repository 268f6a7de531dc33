/* The game for two: its rounds, and the submarine that a player steers. */
#pragma once

#include "battle.h"

enum { VERSUS_SHALLOW_Y = 250, VERSUS_DEEP_Y = 330, VERSUS_TORPEDOES = 3 };

/* Changes sides, puts the vessels in their places and starts the countdown. */
void versus_start_round(struct battle *battle);

/* One tick of the countdown. False if it was already over. */
bool versus_count_down(struct battle *battle);

/* Takes BATTLE_FIRE, BATTLE_RISE or BATTLE_DIVE from the submarine's player. */
void versus_command_submarine(struct battle *battle, int verb);

void versus_step_submarine(struct battle *battle);

/* Gives the round to the player whose vessel was not hit. True if that wins the game. */
bool versus_award_round(struct battle *battle);

/* From the end of the first round's countdown to the end of the match. */
bool versus_is_at_stake(const struct battle *battle);
