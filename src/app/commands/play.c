/* `ttycade GAME`, and `ttycade` alone. */
#include <stdlib.h>

#include "../activities/play.h"
#include "../launcher/launcher.h"
#include "../live/live.h"
#include "commands.h"
#include "kiosk.h"
#include "ttycade/core/file.h"

/* Better to hear now than after the game. */
static bool can_record(const char *path, struct error *error)
{
    struct atomic_file file;
    if (!atomic_file_open(&file, path, error))
        return false;
    atomic_file_discard(&file);
    return true;
}

static enum status run_play(struct invocation *invocation, struct error *error)
{
    struct host host = {.settings = &invocation->settings, .keeps_files = true};
    if (invocation->settings.kiosk &&
        !kiosk_admit(invocation, getenv("SSH_ORIGINAL_COMMAND"), error))
        return STATUS_USAGE;
    if (invocation->settings.record_path && !can_record(invocation->settings.record_path, error))
        return STATUS_FAILED;
    const struct game *game = invocation->game;
    struct activity *activity = game ? play_start(&host, game, invocation->settings.bot, error)
                                     : launcher_start(&host, error);
    if (!activity)
        return STATUS_USAGE;
    return live_run(invocation, &host, game ? game->sheets : NULL, activity, error);
}

const struct command PLAY_COMMAND = {
    .groups = GROUP_LOOK | GROUP_SEED | GROUP_PLAY | GROUP_SCORES | GROUP_SOUND | GROUP_ART |
              GROUP_BACKDROP,
    .takes_game_options = true,
    .run = run_play,
};
