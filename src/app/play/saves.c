/* Keeps unfinished games. */
#include "saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/store/paths.h"

static char *path_of(const struct game *game)
{
    char name[64];
    snprintf(name, sizeof name, "%s.replay", game->name);
    return store_path(STORE_STATE, name);
}

static bool asks_for_one_game(const struct settings *settings, const struct game *game)
{
    struct game_setup setup = settings_setup(settings, game);
    for (int option = 0; option < GAME_MAX_OPTIONS; option++)
        if (setup.values[option].is_given && game->options[option].inline_file)
            return true;
    return settings->has_seed || settings->daily;
}

bool saves_load(struct match *match, const struct game *game, const struct settings *settings,
                struct report *report)
{
    char *path = path_of(game);
    if (access(path, F_OK) != 0 || asks_for_one_game(settings, game)) {
        free(path);
        return false;
    }
    struct error error;
    bool ok = match_load(match, path, &error);
    if (ok) {
        ok = (match->game == game || error_set(&error, "it is not a game of %s", game->name)) &&
             match_seek(match, match->log.ticks, &error);
        if (!ok) {
            error_set(&error, "%s: %s", path, error.message);
            match_free(match);
        }
    }
    if (!ok) {
        error_set(&error, "the saved game cannot be continued: %s", error.message);
        report_warn(report, &error);
    }
    free(path);
    return ok;
}

void saves_store(struct match *match, struct report *report)
{
    char *path = path_of(match->game);
    struct error error;
    if (!file_make_parents(path, &error) || !match_save(match, path, &error)) {
        error_set(&error, "the game was not saved: %s", error.message);
        report_warn(report, &error);
    }
    free(path);
}

void saves_remove(const struct game *game, uint64_t id)
{
    char *path = path_of(game);
    struct replay saved;
    if (replay_load(&saved, path, &(struct error){0}) && saved.id == id)
        unlink(path);
    replay_free(&saved);
    free(path);
}
