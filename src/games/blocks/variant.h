/* Which game of blocks is being played, as the options choose it. */
#pragma once

#include "deal.h"
#include "ttycade/games/game.h"

enum { FIRST_LEVEL = 1, BONUS_LEVEL = 11 };

enum rules { RULES_EBOC, RULES_SAMEGAME, RULES_PUZZLE };

struct variant {
    enum rules rules;
    enum scoring scoring;
    int first_level, last_level;
    struct deal deal; /* zero wherever the level decides */
    bool soluble;
    struct board board; /* the player's own, unless its width is 0 */
    const char *score_table;
};

enum { VARIANT_RULES, VARIANT_LEVEL, VARIANT_BOARD, VARIANT_SIZE, VARIANT_KINDS, VARIANT_SOLUBLE };

extern const struct option_spec VARIANT_OPTIONS[];

bool variant_parse(struct variant *variant, const struct game_setup *setup, struct error *error);

/* Whether it goes on through the levels, rather than being a single board. */
bool variant_has_levels(const struct variant *variant);
bool variant_has_par(const struct variant *variant);

/* Returns in `clearing` the moves that are known to clear the board, or none. */
void variant_deal(const struct variant *variant, int level, struct random *random,
                  struct board *board, struct solution *clearing);
