/* Finds a game's variants and scores. */
#include "card.h"

#include <stdio.h>
#include <string.h>

#include "../activities/ledger.h"
#include "ttycade/core/text.h"

static void list_variants(struct card *card, const char *choices, const char *given)
{
    while (*choices && card->variant_count < MAX_VARIANTS) {
        char *name = card->variants[card->variant_count];
        int length = (int)strcspn(choices, "|");
        snprintf(name, VARIANT_NAME_SIZE, "%.*s", length, choices);
        if (given && text_is(given, name))
            card->variant = card->variant_count;
        card->variant_count++;
        choices += length + (choices[length] == '|');
    }
}

void card_apply(struct card *card, struct settings *settings)
{
    if (card->variant_count > 0)
        settings->games[settings_game_index(card->game)].values[card->option] =
            card->variants[card->variant];
}

/* Only the game can say which top ten its options lead to. */
static void name_table(struct card *card, const struct settings *given)
{
    struct settings settings = *given;
    struct match match;
    card_apply(card, &settings);

    /* A variant that clashes with some other option says so if it is played. */
    if (!match_start(&match, card->game, &settings, false, &(struct error){0}))
        return;
    struct top_ten *table = &card->tables[card->variant];
    if (card->is_scored)
        snprintf(table->rules, sizeof table->rules, "%s%s", match.status.rule_set,
                 ledger_suffix(settings.bot));
    match_free(&match);
}

bool card_init(struct card *card, const struct game *game, const struct settings *settings,
               struct error *error)
{
    struct match trial;
    if (!match_start(&trial, game, settings, false, error))
        return false;
    *card = (struct card){.game = game, .is_scored = trial.status.rule_set};
    match_free(&trial);

    char *const *values = settings->games[settings_game_index(game)].values;
    for (int i = 0; !card->variant_count && game->options && game->options[i].name; i++) {
        const char *argument = game->options[i].argument;
        card->option = i;
        if (argument && strchr(argument, '|'))
            list_variants(card, argument, values[i]);
    }

    int chosen = card->variant;
    for (card->variant = 0; card->variant < max_int(1, card->variant_count); card->variant++)
        name_table(card, settings);
    card->variant = chosen;
    return true;
}

void cards_read_scores(struct card *cards, int count, struct host *host)
{
    struct score_book book = ledger_read_book(host);
    for (struct card *card = cards; card < cards + count; card++) {
        for (struct top_ten *table = card->tables; table < card->tables + MAX_VARIANTS; table++) {
            const struct top_ten *found = scores_table(&book, card->game->name, table->rules);
            if (found)
                *table = *found;
        }
    }
    scores_free(&book);
}
