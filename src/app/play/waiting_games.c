/* Finds, opens and drops saved games. */
#include "waiting_games.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/file.h"

static bool is_board_slot(struct save_slot slot, const struct game *game)
{
    return strcmp(slot.name, save_slot_of(game, NULL).name) == 0;
}

struct waiting_games waiting_games_find(const struct environment *environment,
                                        const struct game *game, const struct game_setup *setup)
{
    const char *folder = save_folder(environment);
    struct waiting_games games = {.setup = *setup, .slot = save_slot_of(game, setup)};
    if (!folder || !game->rules(setup).score_table || is_board_slot(games.slot, game) ||
        (environment->settings->has_seed && !setup->is_daily))
        return games;
    if (setup->is_daily) {
        saves_list(folder, &games.slot, &games.list);
        return games;
    }

    /* An old save's name does not tell its rules, and a board's game has no start of its own. */
    char *old = saves_old_path(folder, game->name);
    if (access(old, F_OK) == 0)
        games.list.paths[games.list.count++] = old;
    else
        free(old);
    struct save_slot boards = save_slot_of(game, NULL);
    saves_list(folder, &games.slot, &games.list);
    saves_list(folder, &boards, &games.list);
    return games;
}

static bool load(struct match *match, const char *path, const char *game, struct error *error)
{
    if (!match_load(match, path, error))
        return false;
    match->is_seekable = false;
    if (strcmp(match->game->name, game) != 0 || !match->rules.score_table)
        error_set(error, "it is not a saved game of %s", game);
    else if (match_seek(match, match->log.ticks, error))
        return true;
    match_free(match);
    return error_set(error, "%s: %s", path, error->message);
}

/* Moves release 1.0's only save of a game into its slot. */
static void migrate(char **path, const char *folder, const struct match *match)
{
    struct save_slot slot = save_slot_of(match->game, &match->setup);
    char *old = saves_old_path(folder, match->game->name);
    char *moved = saves_path(folder, &slot, clock_entropy(), false);
    bool is_moved = strcmp(*path, old) == 0 && file_make_parents(moved, &(struct error){0}) &&
                    rename(old, moved) == 0;
    free(is_moved ? *path : moved);
    *path = is_moved ? moved : *path;
    free(old);
}

static void set_aside(struct waiting_games *games, struct error *why, struct report *report)
{
    struct save_list *list = &games->list;
    char **path = &list->paths[games->shown];
    struct error error;
    if (access(*path, F_OK) == 0) {
        error_set(why, "a saved game cannot be continued: %s", why->message);
        report_warn(report, why);
        if (saves_set_aside(*path, &games->set_aside, &error))
            error_set(&error, "it is kept as %s", games->set_aside.bytes);
        report_warn(report, &error);
    }
    free(*path);
    memmove((void *)path, (void *)(path + 1),
            (size_t)(--list->count - games->shown) * sizeof *path);
}

bool waiting_games_open(struct waiting_games *games, const struct environment *environment,
                        struct match *match, struct report *report)
{
    while (games->list.count > 0) {
        struct error error;
        games->shown %= games->list.count;
        if (load(match, games->list.paths[games->shown], games->slot.game, &error)) {
            migrate(&games->list.paths[games->shown], save_folder(environment), match);
            return true;
        }
        set_aside(games, &error, report);
    }
    return false;
}

bool waiting_games_replaces(const struct waiting_games *games, const struct match *saved)
{
    bool is_same =
        !games->setup.rules_version || games->setup.rules_version == saved->rules.version;
    for (int i = 0; saved->game->options && saved->game->options[i].name; i++) {
        const struct option_value *asked = &games->setup.values[i];
        const struct option_value *had = &saved->setup.values[i];
        is_same &=
            asked->number == had->number && asked->height == had->height &&
            (asked->is_given == had->is_given || saved->game->options[i].type == OPTION_CHOICE);
    }
    return is_same;
}

void waiting_games_free(struct waiting_games *games)
{
    save_list_free(&games->list);
    buffer_free(&games->set_aside);
}
