/* Finds a game's modes and scores. */
#include "menu_entry.h"

#include <assert.h>

#include "../play/score_keeper.h"

struct game_setup menu_entry_setup(const struct menu_entry *entry, int mode,
                                   const struct settings *settings)
{
    const struct game *game = entry->game;
    struct game_setup setup = settings_setup(settings, game);
    if (game->modes)
        setup.values[game->modes - game->options] =
            (struct option_value){true, mode, .text = game->modes->choices[mode]};
    return setup;
}

void menu_entry_init(struct menu_entry *entry, const struct game *game,
                     const struct settings *settings)
{
    *entry = (struct menu_entry){.game = game};
    while (game->modes && game->modes->choices[entry->mode_count])
        entry->mode_count++;
    assert(entry->mode_count <= GAME_MAX_MODES);
    if (game->modes) {
        struct option_value given =
            settings_setup(settings, game).values[game->modes - game->options];
        entry->mode = given.is_given ? given.number : game->featured_mode;
    }

    for (int mode = 0; mode < max_int(1, entry->mode_count); mode++) {
        /* A mode that clashes with some other option has no table, and says why if it is played. */
        struct game_setup setup = menu_entry_setup(entry, mode, settings);
        struct game_rules rules = game_accepts(game, &setup, &(struct error){0})
                                      ? game->rules(&setup)
                                      : (struct game_rules){0};
        struct top_ten *table = &entry->tables[mode];
        if (rules.score_table)
            score_table_name(table->rules, sizeof table->rules, &rules, settings->bot);
        entry->is_scored |= rules.score_table != NULL;
    }
}

void menu_entry_read_scores(struct menu_entry *entry, const struct score_book *book)
{
    for (struct top_ten *table = entry->tables; table < entry->tables + GAME_MAX_MODES; table++) {
        const struct top_ten *found = scores_table(book, entry->game->name, table->rules);
        if (found)
            *table = *found;
    }
}
