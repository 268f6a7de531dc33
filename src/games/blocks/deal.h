/* Making new boards. Replays depend on exactly how these use the generator. */
#pragma once

#include "ttycade/core/random.h"
#include "ttycade/games/blocks.h"

struct deal {
    int width, height, kinds;
};

void deal_random(struct board *board, struct deal deal, struct random *random);

/* A full board of at least two boxes, and in `solution` the moves that clear it, unscored. */
void deal_soluble(struct board *board, struct deal deal, struct random *random,
                  struct solution *solution);
