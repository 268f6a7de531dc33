/* Par, the score to aim for under the puzzle rules, and the stars that a share of it earns. */
#pragma once

#include "ttycade/games/blocks.h"

enum { MOST_STARS = 3, MOST_ASSISTED_STARS = 2 };

/* The solver's game on a fixed budget, or `known` if that scores more. Stored puzzles hold only a
 * seed, so a change to what this finds needs a new version of the rules. */
void par_find(struct solution *par, const struct board *board, const struct solution *known);

/* Rounded down. A par of 0 is always met. */
int par_percent(int par, int score);

/* The least score that earns so many stars, from 1. */
int par_score_for_stars(int par, int stars);

/* Undo and hints put the last star, and beating par, out of reach. */
int par_stars(int par, int score, bool assisted);
bool par_is_beaten(int par, int score, bool assisted);
