/* Knows a visitor by their key, and gives them a place. */
#include "kiosk.h"

#include <stdlib.h>
#include <string.h>
#include <syslog.h>
#include <unistd.h>

#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"
#include "visitor_command.h"

static void write_to_syslog(const struct visit *visit, const char *command, const char *outcome)
{
    const struct player *player = &visit->invocation->player;
    const char *client = getenv("SSH_CONNECTION");
    client = client ? client : "-";
    struct safe_text line =
        safe_text("%s %s from %.*s key %s command: %.200s", outcome,
                  player->kind == PLAYER_VISITOR ? player->name : "-", (int)strcspn(client, " "),
                  client, visit->id[0] ? visit->id : "-", command ? command : "");
    openlog("ttycade", LOG_PID, LOG_USER);
    syslog(LOG_INFO, "%s", line.text);
    closelog();
}

static bool take_place(struct visit *visit, struct error *error)
{
    char *path = store_path(STORE_STATE, "visitors.lock");
    int most = visit->invocation->settings.max_visitors;
    bool has_room = visitors_take_place(path, most, &visit->place);
    free(path);
    return has_room || error_set(error, "the arcade is full, with %d visitor%s; come back later",
                                 most, text_plural(most, "s"));
}

enum status kiosk_admit(struct visit *visit, struct invocation *invocation, struct error *error)
{
    struct settings *settings = &invocation->settings;
    struct player *player = &invocation->player;
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    *visit = (struct visit){invocation, .place = -1};
    if (settings->record_path) {
        error_set(error, "--record cannot be used with --kiosk: visitors write no files");
        return STATUS_USAGE;
    }
    bool has_key = visitor_identify(getenv("SSH_USER_AUTH"), visit->id);
    player_open(player, settings, has_key ? visit->id : NULL);
    for (const char *const *name = CHOSEN_SETTINGS; *name; name++)
        player_recall_setting(player, settings, *name);
    int steering = settings->steering;
    bool is_allowed = visitor_command_apply(invocation, command, error);
    bool stays = invocation->command == &PLAY_COMMAND || invocation->command == &WATCH_COMMAND;
    bool is_in = is_allowed && (!stays || take_place(visit, error));
    const char *admitted = stays && visit->place < 0 ? "admitted-uncounted" : "admitted";
    write_to_syslog(visit, command, is_in ? admitted : is_allowed ? "turned-away" : "refused");
    if (!is_in)
        return is_allowed ? STATUS_FAILED : STATUS_USAGE;

    if (settings->steering != steering)
        player_remember_setting(player, settings, "steering");
    visit->is_first = has_key && player->kind == PLAYER_GUEST;
    return STATUS_OK;
}

void kiosk_leave(struct visit *visit)
{
    if (visit->place >= 0)
        close(visit->place);
}
