/* Chooses between a file and a kept replay. */
#include "replay_path.h"

#include <sys/stat.h>

#include "../options/config_file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/store/kept_replays.h"

char *replay_path_find(const struct settings *settings, const char *name, struct error *error)
{
    struct stat status;
    bool is_file = stat(name, &status) == 0 && !S_ISDIR(status.st_mode);
    if (is_file || !(text_is(name, "last") || text_is(name, "best")))
        return memory_copy_text(name);

    /* A recording reads no config.ini, but that may say where the scores are. */
    struct replay_places places = settings_replay_places(settings);
    struct settings configured;
    struct buffer warnings = {0};
    settings_init(&configured);
    if (!settings->config_path && !places.scores_path &&
        config_file_read(&configured, NULL, (struct config_subject){0}, &warnings, error))
        places.scores_path = configured.scores_path;
    char *path = kept_replay_find(places, name, error);
    buffer_free(&warnings);
    settings_free(&configured);
    return path;
}
