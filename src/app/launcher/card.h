/* What the launcher knows of one game: its variants, their scores, and a live preview. */
#pragma once

#include "preview.h"
#include "ttycade/store/scores.h"

enum { MAX_VARIANTS = 4, VARIANT_NAME_SIZE = 16 };

struct card {
    const struct game *game;

    /* The choices of the game's first option that has a list of them, as in "classic|arcade". */
    int option;
    int variant_count, variant;
    char variants[MAX_VARIANTS][VARIANT_NAME_SIZE];

    bool is_scored;
    struct top_ten tables[MAX_VARIANTS]; /* by variant; the first if there are none */
    struct preview preview;
};

/* False if the game refuses the options in the settings. */
bool card_init(struct card *card, const struct game *game, const struct settings *settings,
               struct error *error);

/* Reads the top tens of all the cards, in one pass over the file. */
void cards_read_scores(struct card *cards, int count, struct host *host);

/* Puts the chosen variant into a borrowed copy of the settings. */
void card_apply(struct card *card, struct settings *settings);
