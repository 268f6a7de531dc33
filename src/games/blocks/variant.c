/* The options, the levels, and the boards that follow from the two. */
#include "variant.h"

#include "notation.h"
#include "scoring.h"
#include "ttycade/core/text.h"

enum option { RULES, LEVEL, BOARD, SIZE, KINDS, SOLUBLE };

const struct game_option VARIANT_OPTIONS[] = {
    [RULES] = {"rules", "eboc|samegame", "ten levels and a bonus, or one SameGame board"},
    [LEVEL] = {"level", "N", "start at this level, from 1 to 10, or 11 for the bonus"},
    [BOARD] = {"board", "FILE", "play the board in this file", board_digest},
    [SIZE] = {"size", "WxH", "play one board of this size, up to 50x50"},
    [KINDS] = {"kinds", "N", "play one board with this many colours, up to 7"},
    [SOLUBLE] = {"soluble", NULL, "deal only boards that can be cleared"},
    {0},
};

static const struct deal LEVELS[BONUS_LEVEL] = {
    {15, 15, 3}, {15, 15, 4}, {20, 20, 3}, {20, 20, 4}, {15, 15, 5}, {15, 15, 6},
    {25, 25, 3}, {25, 25, 4}, {25, 25, 5}, {25, 25, 6}, {25, 25, 1},
};
static const struct deal SAMEGAME = {15, 15, 5};

static bool read_values(struct variant *variant, const char *const *values, struct error *error)
{
    struct deal *deal = &variant->deal;
    if (values[RULES] && !scoring_parse(values[RULES], &variant->scoring, error))
        return false;
    if (text_is(values[LEVEL], "bonus"))
        variant->first_level = BONUS_LEVEL;
    else if (values[LEVEL] &&
             !text_to_int(values[LEVEL], FIRST_LEVEL, BONUS_LEVEL, &variant->first_level))
        return error_set(error, "level must be from 1 to 10, or 11 for the bonus, not '%s'",
                         values[LEVEL]);
    if (values[SIZE] && (!text_to_size(values[SIZE], BOARD_MAX_SIDE, &deal->width, &deal->height) ||
                         deal->width * deal->height == 1))
        return error_set(error, "size must be WxH, from 2x1 to %dx%d, not '%s'", BOARD_MAX_SIDE,
                         BOARD_MAX_SIDE, values[SIZE]);
    if (values[KINDS] && !text_to_int(values[KINDS], 1, BOARD_MAX_KINDS, &deal->kinds))
        return error_set(error, "kinds must be from 1 to %d, not '%s'", BOARD_MAX_KINDS,
                         values[KINDS]);
    if (values[SOLUBLE] && !text_to_bool(values[SOLUBLE], &variant->soluble))
        return error_set(error, "soluble must be true or false, not '%s'", values[SOLUBLE]);
    return !values[BOARD] || board_from_digest(&variant->board, values[BOARD], error);
}

bool variant_parse(struct variant *variant, const struct game_setup *setup, struct error *error)
{
    const char *const *values = setup->values;
    *variant = (struct variant){.scoring = SCORING_EBOC, .first_level = FIRST_LEVEL};
    if (!read_values(variant, values, error))
        return false;
    bool resized = values[SIZE] || values[KINDS];
    bool skips_levels = variant->first_level != FIRST_LEVEL;
    if (values[BOARD] && (resized || skips_levels || variant->soluble))
        return error_set(error, "a board file is played as it is; leave out level, size, kinds "
                                "and soluble");
    if (variant->scoring == SCORING_SAMEGAME && skips_levels)
        return error_set(error, "samegame has no levels; choose a board with size and kinds");

    bool own_board = values[BOARD] || resized;
    bool one_board = own_board || variant->scoring == SCORING_SAMEGAME;
    bool standard = !own_board && !skips_levels && !variant->soluble;
    variant->last_level = one_board ? variant->first_level : BONUS_LEVEL;
    variant->rule_set = standard ? scoring_name(variant->scoring) : "custom";
    return true;
}

bool variant_has_levels(const struct variant *variant)
{
    return variant->last_level == BONUS_LEVEL;
}

void variant_deal(const struct variant *variant, int level, struct random *random,
                  struct board *board)
{
    struct deal deal = variant->scoring == SCORING_SAMEGAME ? SAMEGAME : LEVELS[level - 1];
    if (variant->deal.width) {
        deal.width = variant->deal.width;
        deal.height = variant->deal.height;
    }
    if (variant->deal.kinds)
        deal.kinds = variant->deal.kinds;

    struct solution proof;
    if (variant->board.width)
        *board = variant->board;
    else if (variant->soluble)
        deal_soluble(board, deal, random, &proof);
    else
        deal_random(board, deal, random);
}
