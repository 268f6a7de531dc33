/* The figures of Eboc's and SameGame's rules. */
#include "scoring.h"

#include "board.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { CLEARING_BONUS = 1000 };

static const struct {
    const char *name;
    int move_bonus, move_penalty, box_penalty;
} RULES[] = {
    [SCORING_EBOC] = {"eboc", 1000, 10, 100},
    [SCORING_SAMEGAME] = {"samegame", 0, 0, 0},
};

const struct tier EBOC_TIERS[EBOC_TIER_COUNT] = {{31, 32}, {26, 16}, {21, 8}, {16, 4}, {14, 2}};

const char *scoring_name(enum scoring scoring)
{
    return RULES[scoring].name;
}

bool scoring_parse(const char *name, enum scoring *scoring, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        if (text_is(name, RULES[i].name)) {
            *scoring = (enum scoring)i;
            return true;
        }
    }
    return error_set(error, "rules must be eboc or samegame, not '%s'", name);
}

int scoring_multiplier(enum scoring scoring, int size)
{
    for (size_t i = 0; scoring == SCORING_EBOC && i < COUNT_OF(EBOC_TIERS); i++)
        if (size >= EBOC_TIERS[i].smallest)
            return EBOC_TIERS[i].multiplier;
    return 1;
}

int scoring_points(enum scoring scoring, int size)
{
    if (size < SMALLEST_GROUP)
        return 0;
    if (scoring == SCORING_SAMEGAME)
        return (size - 2) * (size - 2);
    return size * scoring_multiplier(scoring, size);
}

int scoring_move_cost(enum scoring scoring)
{
    return RULES[scoring].move_penalty;
}

struct end_bonus scoring_end_bonus(enum scoring scoring, int moves, int left)
{
    struct end_bonus sum = {
        .for_moves = RULES[scoring].move_bonus - RULES[scoring].move_penalty * moves,
        .for_boxes_left = left == 0 ? CLEARING_BONUS : -RULES[scoring].box_penalty * left,
    };
    sum.total = sum.for_moves + sum.for_boxes_left;
    return sum;
}
