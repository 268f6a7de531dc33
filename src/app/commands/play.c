/* `ttycade GAME`, and `ttycade` alone. */
#include "../play/play.h"
#include "../launcher/launcher.h"
#include "../launcher/sign_in.h"
#include "../live/live.h"
#include "commands.h"
#include "kiosk.h"
#include "ttycade/core/file.h"
#include "ttycade/core/text.h"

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

static struct activity *start(const struct invocation *invocation,
                              const struct environment *environment)
{
    const struct game *game = invocation->game;
    return game ? play_start(environment, game, settings_setup(&invocation->settings, game))
                : launcher_start(environment);
}

static struct activity *start_signed_in(void *invocation, const struct environment *environment)
{
    return start(invocation, environment);
}

/* `visit` is NULL outside a kiosk. */
static enum status play(struct invocation *invocation, struct visit *visit, struct error *error)
{
    struct settings *settings = &invocation->settings;
    const struct game *game = invocation->game;
    if (settings->record_path && !can_record(settings, error))
        return STATUS_FAILED;
    if (!settings_check(settings, game, error))
        return STATUS_USAGE;

    struct player *player = &invocation->player;
    player_open(player, settings, NULL);
    for (const char *const *name = CHOSEN_SETTINGS; !visit && *name; name++)
        if (!invocation_value(invocation, *name))
            player_recall_setting(player, settings, *name);
    struct safe_text greeting = safe_text("Welcome back, %s", player->name);
    const char *welcome = visit && settings->welcome       ? settings->welcome
                          : player->kind == PLAYER_VISITOR ? greeting.text
                                                           : NULL;
    struct host host = {{settings, .now_us = clock_now_us(),
                         .arcade = settings_arcade_folder(settings), .player = player,
                         .welcome = welcome, .has_launcher = !game}};
    bool signs_in = visit && visit->is_first;
    host.activity = signs_in ? sign_in_start(&visit->key, start_signed_in, invocation)
                             : start(invocation, &host.environment);
    if (welcome && game && !signs_in)
        host_notice(&host, welcome);
    struct safe_text sheets = safe_text("end-card %s", game ? game->sheets : "");
    return live_run(invocation, &host, game && !signs_in ? sheets.text : NULL, error);
}

static enum status run_play(struct invocation *invocation, struct error *error)
{
    enum status status = invocation_configure(invocation, error);
    if (!invocation->settings.kiosk && !text_is(invocation_value(invocation, "kiosk"), "true"))
        return status == STATUS_OK ? play(invocation, NULL, error) : status;
    struct visit visit = {invocation, .place = -1};
    if (status == STATUS_OK)
        status = kiosk_admit(&visit, invocation, error);
    if (status == STATUS_OK)
        status = invocation->command == &PLAY_COMMAND ? play(invocation, &visit, error)
                                                      : invocation->command->run(invocation, error);
    kiosk_leave(&visit, status == STATUS_OK ? NULL : error);
    return status;
}

const struct command PLAY_COMMAND = {
    .groups = GROUP_LOOK | GROUP_SEED | GROUP_PLAY | GROUP_SCORES | GROUP_SOUND | GROUP_ART |
              GROUP_STEERING | GROUP_ARCADE,
    .takes_game_options = true,
    .configures_itself = true,
    .run = run_play,
};
