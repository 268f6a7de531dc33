/* The options, the levels, and the boards that follow from the two. */
#include "variant.h"

#include "board.h"

static const char *const RULES[] = {
    [RULES_EBOC] = "eboc", [RULES_SAMEGAME] = "samegame", [RULES_PUZZLE] = "puzzle", NULL};

const struct option_spec VARIANT_OPTIONS[] = {
    [VARIANT_RULES] = {"rules", OPTION_CHOICE,
                       "ten levels, one SameGame board, or a puzzle with a par", .choices = RULES},
    [VARIANT_LEVEL] = {"level", OPTION_NUMBER,
                       "start at this level, from 1 to 10, or 11 for the bonus", FIRST_LEVEL,
                       BONUS_LEVEL, .high_name = "bonus"},
    [VARIANT_BOARD] = {"board", OPTION_FILE, "play the board in this file",
                       .inline_file = board_to_line},
    [VARIANT_SIZE] = {"size", OPTION_SIZE, "play one board of this size, up to 50x50",
                      .high = BOARD_MAX_SIDE},
    [VARIANT_KINDS] = {"kinds", OPTION_NUMBER, "play one board with this many colours, up to 7", 1,
                       BOARD_MAX_KINDS},
    [VARIANT_SOLUBLE] = {"soluble", OPTION_FLAG, "deal only boards that can be cleared"},
    {0},
};

static const struct deal LEVELS[BONUS_LEVEL] = {
    {15, 15, 3}, {15, 15, 4}, {20, 20, 3}, {20, 20, 4}, {15, 15, 5}, {15, 15, 6},
    {25, 25, 3}, {25, 25, 4}, {25, 25, 5}, {25, 25, 6}, {25, 25, 1},
};
static const struct deal ONLY_BOARDS[] = {
    [RULES_SAMEGAME] = {15, 15, 5}, [RULES_PUZZLE] = {12, 10, 4}};

bool variant_parse(struct variant *variant, const struct game_setup *setup, struct error *error)
{
    const struct option_value *values = setup->values;
    enum rules rules = (enum rules)values[VARIANT_RULES].number;
    *variant = (struct variant){
        .rules = rules,
        .scoring = rules == RULES_EBOC ? SCORING_EBOC : SCORING_SAMEGAME,
        .first_level = max_int(FIRST_LEVEL, values[VARIANT_LEVEL].number),
        .deal = {values[VARIANT_SIZE].number, values[VARIANT_SIZE].height,
                 values[VARIANT_KINDS].number},
        .soluble = values[VARIANT_SOLUBLE].is_given,
    };
    bool has_board = values[VARIANT_BOARD].is_given;
    if (has_board && !board_from_line(&variant->board, values[VARIANT_BOARD].text, error))
        return false;
    if (variant->deal.width * variant->deal.height == 1)
        return error_set(error, "size must be at least 2x1");
    bool resized = values[VARIANT_SIZE].is_given || values[VARIANT_KINDS].is_given;
    bool skips_levels = variant->first_level != FIRST_LEVEL;
    if (has_board && (resized || skips_levels || variant->soluble))
        return error_set(error, "a board file is played as it is; leave out level, size, kinds "
                                "and soluble");
    if (rules != RULES_EBOC && skips_levels)
        return error_set(error, "%s has no levels; choose a board with size and kinds",
                         RULES[rules]);

    bool own_board = has_board || resized;
    bool one_board = own_board || rules != RULES_EBOC;
    bool standard = !own_board && !skips_levels && (!variant->soluble || rules == RULES_PUZZLE);
    variant->soluble |= rules == RULES_PUZZLE;
    variant->last_level = one_board ? variant->first_level : BONUS_LEVEL;
    variant->score_table = standard ? RULES[rules] : "custom";
    return true;
}

bool variant_has_levels(const struct variant *variant)
{
    return variant->last_level == BONUS_LEVEL;
}

bool variant_has_par(const struct variant *variant)
{
    return variant->rules == RULES_PUZZLE;
}

void variant_deal(const struct variant *variant, int level, struct random *random,
                  struct board *board, struct solution *clearing)
{
    struct deal deal =
        variant->rules == RULES_EBOC ? LEVELS[level - 1] : ONLY_BOARDS[variant->rules];
    if (variant->deal.width) {
        deal.width = variant->deal.width;
        deal.height = variant->deal.height;
    }
    if (variant->deal.kinds)
        deal.kinds = variant->deal.kinds;

    clearing->count = 0;
    if (variant->board.width)
        *board = variant->board;
    else if (variant->soluble)
        deal_soluble(board, deal, random, clearing);
    else
        deal_random(board, deal, random);
}
