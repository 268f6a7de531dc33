/* Backs a kiosk up, and finds what would go wrong in a visit. */
#include "kiosk.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/art/art.h"
#include "ttycade/core/file.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"

static bool back_up(struct invocation *invocation, bool is_shared, const char *path,
                    struct error *error)
{
    if (settings_reads(&invocation->settings, path))
        return error_set(error, "cannot back up to %s: that file is in use; choose another name",
                         path);
    if (!store_back_up(invocation->player.store, is_shared, path, error))
        return false;
    char *source = store_scores_path(is_shared ? invocation->settings.scores_path : NULL);
    puts(safe_text("Copied %s to %s", source, path).text);
    free(source);
    return true;
}

static bool has_shared_file(const struct settings *settings)
{
    char *own = store_scores_path(NULL);
    char *ranking = store_scores_path(settings->scores_path);
    bool has_one = strcmp(own, ranking) != 0 && access(ranking, F_OK) == 0;
    free(own);
    free(ranking);
    return has_one;
}

enum status host_back_up(struct invocation *invocation, struct error *error)
{
    const char *path = invocation->operands[1];
    struct buffer second = {0};
    buffer_format(&second, "%s.scores", path);
    bool ok =
        back_up(invocation, false, path, error) &&
        (!has_shared_file(&invocation->settings) || back_up(invocation, true, second.bytes, error));
    buffer_free(&second);
    return ok ? STATUS_OK : STATUS_FAILED;
}

static void check_games(const struct settings *settings, struct buffer *problems)
{
    struct error problem;
    if (!settings_check(settings, NULL, &problem))
        buffer_format(problems, "%s: %s\n", settings->config_path, problem.message);
    for (const struct game *const *game = GAMES; *game; game++)
        if (!settings_has_files(settings, *game, &problem))
            buffer_add_line_once(problems, problem.message);
    struct art art = {0};
    if (!art_load(&art, NULL, &settings->pack, &problem))
        buffer_add_line_once(problems, problem.message);
    art_free(&art);
}

static void check_folders(struct settings *settings, struct buffer *problems)
{
    const char *arcade = settings_arcade_folder(settings);
    struct error problem;
    if (!file_make_parents(safe_text("%s/game", arcade).text, &problem) ||
        access(arcade, R_OK | W_OK | X_OK) != 0)
        buffer_format(problems, "visitors cannot meet, because %s cannot be written to\n", arcade);
    char *lock = store_path(STORE_STATE, VISITORS_LOCK);
    int place;
    if (visitors_take_place(lock, settings->max_visitors, &place) && place < 0)
        buffer_format(problems, "max-visitors does not hold, because %s cannot be locked\n", lock);
    if (place >= 0)
        close(place);
    free(lock);
}

/* The warnings so far are the mistakes in config.ini. */
enum status host_check(struct invocation *invocation, struct error *error)
{
    struct settings *settings = &invocation->settings;
    struct buffer *problems = &invocation->warnings;
    check_games(settings, problems);
    check_folders(settings, problems);
    store_check(invocation->player.store, problems);
    store_close(invocation->player.store, problems);
    invocation->player.store = NULL;

    char *own = store_scores_path(NULL);
    char *ranking = store_scores_path(settings->scores_path);
    puts(safe_text("Settings  %s%s", settings->config_path,
                   access(settings->config_path, F_OK) == 0 ? "" : " (there is none)")
             .text);
    puts(safe_text("Store     %s", own).text);
    if (strcmp(own, ranking) != 0)
        puts(safe_text("Top tens  %s", ranking).text);
    free(own);
    free(ranking);
    if (problems->size == 0) {
        puts("All is well.");
        return STATUS_OK;
    }
    fflush(stdout);
    error_set(error, "the arcade needs attention");
    return STATUS_FAILED;
}
