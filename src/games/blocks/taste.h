/* What makes a position promising to the solver, besides its score. */
#pragma once

#include "bitboard.h"
#include "ttycade/core/random.h"

/* Promise is counted in tenths of a point. */
enum { PROMISE_PER_POINT = 10 };

struct taste {
    enum scoring scoring;
    int hoarded_kind; /* the kind to save for one huge group */

    /* How much of what each kind would be worth as a single group is counted on. */
    int hope_percent[BOARD_MAX_KINDS + 1];
    int fussiness_percent; /* how much flaws count */
};

/* A taste for hoarding the commonest kind (`rank` 0), the next commonest (1), and so on. */
struct taste taste_new(const struct board *board, enum scoring scoring, int rank);

/* Shifts it a little, so that a search finds other games. */
void taste_vary(struct taste *taste, struct random *random);

/* The promise of having so many boxes of a kind. */
int taste_hope(const struct taste *taste, int kind, int count);

/* What to take off for a board of `left` boxes being broken up. */
int taste_penalty(const struct taste *taste, const struct texture *texture, int left);
