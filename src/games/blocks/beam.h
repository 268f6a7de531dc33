/* One pass of beam search, which can be put down and picked up again.
 *
 * Positions are put in buckets by how many boxes they have left, and each bucket keeps only its
 * highest rated few. From the fullest bucket down, every move from those goes into a later one. */
#pragma once

#include "evaluation.h"

struct beam;

/* The widest beam that fits in the solver's memory. */
int beam_widest(const struct board *board);

/* About the effort of a pass, for each unit of its width. */
int64_t beam_cost(const struct board *board);

/* Searches on from the moves and score of `opening`, which have led to `board`. */
struct beam *beam_new(const struct board *board, const struct solution *opening,
                      const struct evaluation *evaluation, int width);

/* Spends `*effort`, and replaces `best` with any better game. False when the pass is over. */
bool beam_work(struct beam *beam, int *effort, struct solution *best);

/* Whether there was room for every position, so that no game was missed. */
bool beam_was_exhaustive(const struct beam *beam);
void beam_free(struct beam *beam);
