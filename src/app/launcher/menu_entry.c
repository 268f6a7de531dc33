/* Finds a game's modes, scores and saves. */
#include "game_menu.h"

#include <assert.h>
#include <stdio.h>

#include "../play/session.h"
#include "ttycade/store/daily.h"

struct game_setup menu_entry_setup(const struct menu_entry *entry, const struct menu_mode *mode,
                                   const struct settings *settings)
{
    const struct game *game = entry->game;
    struct game_setup setup =
        mode->is_daily ? settings_daily_setup(settings, game) : settings_setup(settings, game);
    if (game->modes)
        setup.values[game->modes - game->options] =
            (struct option_value){true, mode->choice, .text = game->modes->choices[mode->choice]};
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
    bool is_scored = false;
    for (struct menu_mode *mode = entry->modes; mode < entry->modes + entry->mode_count; mode++) {
        struct game_setup setup = menu_entry_setup(entry, mode, settings);
        struct game_rules rules = rules_of(entry, &setup);
        mode->summary = rules.summary;
        mode->is_versus = rules.is_versus;
        mode->is_daily = settings->daily && rules.score_table;
        is_scored |= rules.score_table != NULL;
    }
    if (is_scored && game->modes && !settings->daily)
        entry->modes[entry->mode_count++] =
            (struct menu_mode){"daily", game->daily_mode, .is_daily = true};
}

/* A streak lasts through today, whether or not today's has been played yet. */
static void read_daily(struct menu_mode *mode, const struct player *player, const struct game *game,
                       uint64_t today)
{
    int streak = store_streak(player->store, player->key, game->name, today);
    mode->is_played = streak > 0;
    mode->has_save &= mode->is_played; /* or it is of a day that has closed */
    if (!mode->is_played)
        streak = store_streak(player->store, player->key, game->name, daily_seed_before(today));
    mode->streak = player_has_saves(player) && mode->choice == game->daily_mode ? streak : 0;
}

void menu_entry_refresh(struct menu_entry *entry, const struct environment *environment)
{
    const struct player *player = environment->player;
    const struct game *game = entry->game;
    for (struct menu_mode *mode = entry->modes; mode < entry->modes + entry->mode_count; mode++) {
        struct game_setup setup = menu_entry_setup(entry, mode, environment->settings);
        if (!rules_of(entry, &setup).score_table && !mode->is_versus)
            continue;
        snprintf(mode->table.game, sizeof mode->table.game, "%s", game->name);
        score_table_name(mode->table.name, game, &setup,
                         environment->settings->bot && !mode->is_versus);
        if (environment->settings->has_seed && player->kind != PLAYER_ACCOUNT)
            score_table_set_apart(mode->table.name);
        store_read_top_ten(player->store, &mode->table);
        mode->has_save = count_saves_on_offer(environment, game, &setup) > 0;
        if (mode->is_daily)
            read_daily(mode, player, game, setup.seed);
    }
}

struct demo *menu_entry_demo(struct menu_entry *entry)
{
    return live_preview_listing(&entry->live) ? &entry->live.demo : &entry->preview.demo;
}
