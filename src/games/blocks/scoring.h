/* What groups and finished boards are worth, under each set of rules. */
#pragma once

#include "ttycade/games/blocks.h"

/* What is added when no group is left. */
struct end_bonus {
    int for_moves, for_boxes_left;
    int total;
};

/* Groups of at least `smallest` boxes earn `multiplier` points a box. The best comes first. */
struct tier {
    int smallest, multiplier;
};

enum { EBOC_TIER_COUNT = 5 };

extern const struct tier EBOC_TIERS[EBOC_TIER_COUNT];

const char *scoring_name(enum scoring scoring);

/* The points for each box of a group under Eboc's rules; always 1 under SameGame's. */
int scoring_multiplier(enum scoring scoring, int size);
int scoring_points(enum scoring scoring, int size);
int scoring_move_cost(enum scoring scoring);
struct end_bonus scoring_end_bonus(enum scoring scoring, int moves, int left);
