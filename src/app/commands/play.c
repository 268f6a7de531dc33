/* `ttycade GAME`, and `ttycade` alone. */
#include <stdlib.h>

#include "../launcher/launcher.h"
#include "../live/live.h"
#include "../play/play.h"
#include "commands.h"
#include "kiosk.h"
#include "ttycade/core/file.h"

/* Better to hear now than after the game. */
static bool can_record(const struct settings *settings, struct error *error)
{
    const char *path = settings->record_path;
    struct atomic_file file;
    if (settings_reads(settings, path))
        return error_set(error, "cannot record to %s: that file is also read; choose another name",
                         path);
    if (!atomic_file_open(&file, path, error))
        return false;
    atomic_file_discard(&file);
    return true;
}

static enum status run_play(struct invocation *invocation, struct error *error)
{
    if (invocation->settings.kiosk &&
        !kiosk_admit(invocation, getenv("SSH_ORIGINAL_COMMAND"), error))
        return STATUS_USAGE;
    if (invocation->settings.record_path && !can_record(&invocation->settings, error))
        return STATUS_FAILED;
    const struct game *game = invocation->game;
    if (!settings_check(&invocation->settings, game, error))
        return STATUS_USAGE;
    invocation->settings.opens_launcher = !game;
    struct host host = {{&invocation->settings, .keeps_files = true}};
    host.activity =
        game ? play_start(&host.environment, game, settings_setup(&invocation->settings, game), "")
             : launcher_start(&host.environment);
    return live_run(invocation, &host, game ? game->sheets : NULL, error);
}

const struct command PLAY_COMMAND = {
    .groups = GROUP_LOOK | GROUP_SEED | GROUP_PLAY | GROUP_SCORES | GROUP_SOUND | GROUP_ART |
              GROUP_STEERING | GROUP_ARCADE,
    .takes_game_options = true,
    .run = run_play,
};
