/* How the solver rates a position, besides by its score. */
#pragma once

#include "bitboard.h"
#include "ttycade/core/random.h"

/* Ratings are counted in tenths of a point. */
enum { RATING_PER_POINT = 10 };

struct evaluation {
    enum scoring scoring;
    int saved_kind; /* the kind to save for one huge group */

    /* How much of what each kind would be worth as a single group is counted on. */
    int potential_percent[BOARD_MAX_KINDS + 1];
    int flaw_percent; /* how much flaws count */
};

/* An evaluation that saves up the commonest kind (`rank` 0), the next commonest (1), and so on. */
struct evaluation evaluation_new(const struct board *board, enum scoring scoring, int rank);

/* Shifts it a little, so that a search finds other games. */
void evaluation_vary(struct evaluation *evaluation, struct random *random);

/* What having so many boxes of a kind adds to a rating. */
int evaluation_potential(const struct evaluation *evaluation, int kind, int count);

/* What to take off for a board of `left` boxes being broken up. */
int evaluation_penalty(const struct evaluation *evaluation, const struct flaw_counts *flaws,
                       int left);
