/* The weights by which positions are rated, which were fitted by playing random boards. */
#include "evaluation.h"

#include "board.h"
#include "scoring.h"

enum {
    ENDGAME_BOXES = 20,
    MOST_VARIATION_PERCENT = 15,
    LEAST_FLAW_PERCENT = 60,
    MOST_FLAW_PERCENT = 150
};

static const struct weights {
    int saved_potential_percent, other_potential_percent;
    int last_of_kind; /* such a box rules out clearing the board */

    /* A flaw costs `always`, and a share of `at_end` that grows as boxes to mend it with run out.
     */
    struct {
        int always, at_end;
    } flaws[FLAW_COUNT];
} WEIGHTS[] = {
    [SCORING_EBOC] = {65, 0, 1500, {{250, 700}, {25, 950}, {200, 550}, {180, 300}, {650, 1100}}},
    [SCORING_SAMEGAME] = {70, 25, 1200, {{240, 400}, {70, 250}, {10, 425}, {125, 350}, {260, 0}}},
};

struct evaluation evaluation_new(const struct board *board, enum scoring scoring, int rank)
{
    const struct weights *weights = &WEIGHTS[scoring];
    struct evaluation evaluation = {scoring, .flaw_percent = 100};
    int counts[BOARD_MAX_KINDS + 1];
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++)
        counts[kind] = board_count_kind(board, kind);
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++) {
        int ahead = 0;
        for (int other = 1; other <= BOARD_MAX_KINDS; other++)
            ahead +=
                counts[other] > counts[kind] || (counts[other] == counts[kind] && other < kind);
        if (ahead == rank)
            evaluation.saved_kind = kind;
        evaluation.potential_percent[kind] =
            ahead == rank ? weights->saved_potential_percent : weights->other_potential_percent;
    }
    return evaluation;
}

void evaluation_vary(struct evaluation *evaluation, struct random *random)
{
    evaluation->flaw_percent = random_between(random, LEAST_FLAW_PERCENT, MOST_FLAW_PERCENT);
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++)
        evaluation->potential_percent[kind] +=
            random_between(random, -MOST_VARIATION_PERCENT, MOST_VARIATION_PERCENT);
}

int evaluation_potential(const struct evaluation *evaluation, int kind, int count)
{
    if (count == 1)
        return -WEIGHTS[evaluation->scoring].last_of_kind;
    int64_t whole = (int64_t)scoring_points(evaluation->scoring, count) * RATING_PER_POINT;
    return (int)(whole * evaluation->potential_percent[kind] / 100);
}

int evaluation_penalty(const struct evaluation *evaluation, const struct flaw_counts *flaws,
                       int left)
{
    const struct weights *weights = &WEIGHTS[evaluation->scoring];
    int always = 0;
    int at_end = 0;
    for (int flaw = 0; flaw < FLAW_COUNT; flaw++) {
        always += flaws->boxes[flaw] * weights->flaws[flaw].always;
        at_end += flaws->boxes[flaw] * weights->flaws[flaw].at_end;
    }
    return (always + at_end * ENDGAME_BOXES / (left + ENDGAME_BOXES)) * evaluation->flaw_percent /
           100;
}
