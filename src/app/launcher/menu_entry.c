/* Finds a game's modes, scores and saves. */
#include "menu_entry.h"

#include <assert.h>
#include <stdio.h>

#include "../play/score_keeper.h"
#include "../play/waiting_games.h"
#include "../play/wins.h"
#include "ttycade/store/daily.h"

struct game_setup menu_entry_setup(const struct menu_entry *entry, const struct menu_mode *mode,
                                   const struct settings *settings)
{
    const struct game *game = entry->game;
    struct game_setup setup = settings_setup(settings, game);
    if (game->modes)
        setup.values[game->modes - game->options] =
            (struct option_value){true, mode->choice, .text = game->modes->choices[mode->choice]};
    if (mode->is_daily) {
        setup.is_daily = true;
        setup.seed = daily_seed_today();
    }
    return setup;
}

/* A mode that clashes with some other option has no rules, and says why if it is played. */
static struct game_rules rules_of(const struct menu_entry *entry, const struct game_setup *setup)
{
    return game_accepts(entry->game, setup, &(struct error){0}) ? entry->game->rules(setup)
                                                                : (struct game_rules){0};
}

void menu_entry_init(struct menu_entry *entry, const struct game *game,
                     const struct settings *settings)
{
    *entry = (struct menu_entry){game, .mode_count = !game->modes};
    if (game->modes) {
        struct option_value given =
            settings_setup(settings, game).values[game->modes - game->options];
        entry->mode = given.is_given ? given.number : game->featured_mode;
        for (; game->modes->choices[entry->mode_count]; entry->mode_count++) {
            assert(entry->mode_count < GAME_MAX_MODES);
            entry->modes[entry->mode_count] =
                (struct menu_mode){game->modes->choices[entry->mode_count], entry->mode_count};
        }
    }
    for (struct menu_mode *mode = entry->modes; mode < entry->modes + entry->mode_count; mode++) {
        struct game_setup setup = menu_entry_setup(entry, mode, settings);
        struct game_rules rules = rules_of(entry, &setup);
        mode->summary = rules.summary;
        mode->is_versus = rules.is_versus;
        entry->is_scored |= rules.score_table != NULL;
    }
    if (entry->is_scored && game->modes && !settings->daily)
        entry->modes[entry->mode_count++] = (struct menu_mode){
            "daily", game->featured_mode, .is_daily = true,
            .summary = "Today's game is the same for everyone; keep up your streak"};
}

void menu_entry_refresh(struct menu_entry *entry, const struct environment *environment,
                        const struct score_book *book)
{
    const struct game *game = entry->game;
    for (struct menu_mode *mode = entry->modes; mode < entry->modes + entry->mode_count; mode++) {
        struct game_setup setup = menu_entry_setup(entry, mode, environment->settings);
        if (!rules_of(entry, &setup).score_table && !mode->is_versus)
            continue;
        mode->table = (struct top_ten){0};
        score_table_name(mode->table.rules, sizeof mode->table.rules, game, &setup,
                         environment->settings->bot);
        if (mode->is_versus)
            snprintf(mode->table.rules, sizeof mode->table.rules, WINS_TABLE);
        const struct top_ten *found = scores_table(book, game->name, mode->table.rules);
        mode->table = found ? *found : mode->table;

        struct waiting_games waiting = waiting_games_find(environment, game, &setup);
        mode->has_save = waiting.list.count > 0;
        waiting_games_free(&waiting);
        mode->streak =
            setup.is_daily ? daily_streak(save_folder(environment), game->name, setup.seed) : 0;
    }
}

struct demo *menu_entry_demo(struct menu_entry *entry)
{
    return live_preview_listing(&entry->live) ? &entry->live.demo : &entry->preview.demo;
}
