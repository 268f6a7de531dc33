/* What is in motion. The model changes at once, and these timelines show the change gradually. */
#pragma once

#include "board.h"
#include "puzzle.h"
#include "ttycade/core/timeline.h"

/* How a box gets to where the board has it. */
struct box_motion {
    struct spot from;
    struct span drop;
};

/* A popped group. Its sparks outlive the drop, so it keeps its own time. */
struct burst {
    struct timeline timeline;
    struct span flash, sparks, label;
    struct group group;
    struct spot spot; /* where the cursor was */
    int kind, points, multiplier;
    uint64_t seed;
};

enum { MAX_BURSTS = 3 };

enum tally_line { TALLY_GROUPS, TALLY_MOVES, TALLY_BOXES_LEFT, TALLY_LINES };

struct board_animation {
    struct random random;
    unsigned serial;   /* of the change being shown */
    unsigned sounds;   /* raised by the last tick */
    int highest_score; /* that has been shown, in any attempt */

    struct timeline boxes;
    bool is_deal;
    struct box_motion motions[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
    struct span landing, slide, count;

    struct burst bursts[MAX_BURSTS]; /* the newest first */

    struct timeline tally;
    struct span tally_pop, tally_title, tally_lines[TALLY_LINES], tally_count;
};

/* One tick, after the model's. A key that was `pressed` hurries whatever is playing. */
void board_animation_step(struct board_animation *animation, const struct puzzle *puzzle,
                          bool pressed);
bool board_animation_is_over(const struct board_animation *animation);

bool board_animation_has_tally_line(enum scoring scoring, enum tally_line line);

/* The score as far as it has been counted. */
int board_animation_score(const struct board_animation *animation, const struct puzzle *puzzle);
