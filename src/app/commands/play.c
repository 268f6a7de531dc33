/* `ttycade GAME`, and `ttycade` alone. */
#include <stdlib.h>

#include "../activities/play.h"
#include "../launcher/launcher.h"
#include "../live/live.h"
#include "commands.h"
#include "kiosk.h"
#include "ttycade/core/file.h"

/* Asking for a particular game, by seed or by option, is not asking for the unfinished one. */
static bool asks_for_any_game(const struct invocation *invocation)
{
    bool is_particular = invocation->settings.has_seed || invocation->settings.daily;
    for (int i = 0; i < invocation->given_count; i++)
        is_particular |= game_option_index(invocation->game, invocation->given[i].name) >= 0;
    return !is_particular;
}

/* Better to hear now than after the game. */
static bool can_record(const char *path, struct error *error)
{
    struct draft draft;
    if (path && !draft_open(&draft, path, error))
        return false;
    if (path)
        draft_discard(&draft);
    return true;
}

static enum status run_play(struct invocation *invocation, struct error *error)
{
    struct host host = {.settings = &invocation->settings, .keeps_files = true};
    if (invocation->settings.kiosk &&
        !kiosk_admit(invocation, getenv("SSH_ORIGINAL_COMMAND"), error))
        return STATUS_USAGE;
    if (!can_record(invocation->settings.record_path, error))
        return STATUS_FAILED;
    const struct game *game = invocation->game;
    struct play_wishes wishes = {invocation->settings.bot, game && asks_for_any_game(invocation)};
    struct activity *activity =
        game ? play_start(&host, game, wishes, error) : launcher_start(&host, error);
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
