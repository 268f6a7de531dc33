/* One pass of beam search: play every move from the most promising positions, keep the most
 * promising results, and repeat until no move is left. It can be put down and picked up again. */
#pragma once

#include "taste.h"

struct beam;

/* The widest beam that fits in the solver's memory. */
int beam_widest(const struct board *board);

/* Searches on from the moves and score of `opening`, which have led to `board`. That must have a
 * group. */
struct beam *beam_new(const struct board *board, const struct solution *opening,
                      const struct taste *taste, int width);

/* Spends `*effort`, and replaces `best` with any better game. False when the pass is over. */
bool beam_work(struct beam *beam, int *effort, struct solution *best);

/* Whether there was room for every position, so that no game was missed. */
bool beam_was_exhaustive(const struct beam *beam);
void beam_free(struct beam *beam);
