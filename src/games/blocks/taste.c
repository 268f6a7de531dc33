/* The solver's judgement of positions. The weights were fitted by playing random boards. */
#include "taste.h"

#include "board.h"
#include "scoring.h"

enum {
    ENDGAME_BOXES = 20,
    MOST_VARIATION_PERCENT = 15,
    LEAST_FUSSY_PERCENT = 60,
    MOST_FUSSY_PERCENT = 150
};

static const struct weights {
    int hoarded_hope_percent, other_hope_percent;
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

struct taste taste_new(const struct board *board, enum scoring scoring, int rank)
{
    const struct weights *weights = &WEIGHTS[scoring];
    struct taste taste = {scoring, .fussiness_percent = 100};
    int counts[BOARD_MAX_KINDS + 1];
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++)
        counts[kind] = board_count_kind(board, kind);
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++) {
        int ahead = 0;
        for (int other = 1; other <= BOARD_MAX_KINDS; other++)
            ahead +=
                counts[other] > counts[kind] || (counts[other] == counts[kind] && other < kind);
        if (ahead == rank)
            taste.hoarded_kind = kind;
        taste.hope_percent[kind] =
            ahead == rank ? weights->hoarded_hope_percent : weights->other_hope_percent;
    }
    return taste;
}

void taste_vary(struct taste *taste, struct random *random)
{
    taste->fussiness_percent = random_between(random, LEAST_FUSSY_PERCENT, MOST_FUSSY_PERCENT);
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++)
        taste->hope_percent[kind] +=
            random_between(random, -MOST_VARIATION_PERCENT, MOST_VARIATION_PERCENT);
}

int taste_hope(const struct taste *taste, int kind, int count)
{
    if (count == 1)
        return -WEIGHTS[taste->scoring].last_of_kind;
    int64_t whole = (int64_t)scoring_points(taste->scoring, count) * PROMISE_PER_POINT;
    return (int)(whole * taste->hope_percent[kind] / 100);
}

int taste_penalty(const struct taste *taste, const struct texture *texture, int left)
{
    const struct weights *weights = &WEIGHTS[taste->scoring];
    int always = 0;
    int at_end = 0;
    for (int flaw = 0; flaw < FLAW_COUNT; flaw++) {
        always += texture->flaws[flaw] * weights->flaws[flaw].always;
        at_end += texture->flaws[flaw] * weights->flaws[flaw].at_end;
    }
    return (always + at_end * ENDGAME_BOXES / (left + ENDGAME_BOXES)) * taste->fussiness_percent /
           100;
}
