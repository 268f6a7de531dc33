/* Chooses between a file and a stored game. */
#include <sys/stat.h>

#include "../options/config_file.h"
#include "commands.h"
#include "ttycade/core/text.h"

/* A recording reads no config.ini, but that may say where the top tens are. */
static void find_top_tens(struct settings *settings)
{
    struct settings configured;
    struct buffer warnings = {0};
    settings_init(&configured);
    config_file_read(&configured, NULL, (struct config_subject){0}, &warnings, &(struct error){0});
    if (!settings->scores_path && configured.scores_path)
        settings->scores_path = settings_own_text(settings, configured.scores_path);
    buffer_free(&warnings);
    settings_free(&configured);
}

bool load_named_replay(struct invocation *invocation, const char *name, struct match *match,
                       struct error *error)
{
    struct stat status;
    bool is_file = stat(name, &status) == 0 && !S_ISDIR(status.st_mode);
    if (is_file || !(text_is(name, "last") || text_is(name, "best")))
        return match_load(match, name, error);

    struct player *player = &invocation->player;
    if (!invocation->settings.config_path && !player->store)
        find_top_tens(&invocation->settings);
    player_open(player, &invocation->settings, NULL);
    struct buffer log = {0};
    bool is_found = text_is(name, "last") ? store_read_last(player->store, player->key, &log)
                                          : store_read_best(player->store, &log);
    bool ok = is_found
                  ? match_parse(match, log.bytes, name, error)
                  : error_set(error, "there is no %s game yet; score in sea battle or blocks first",
                              name);
    buffer_free(&log);
    return ok;
}
