/* Knows a visitor by their key, gives them a place, and keeps what they store within bounds. */
#include "kiosk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>
#include <unistd.h>

#include "../options/remembered_settings.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"
#include "ttycade/store/remembered.h"
#include "visitor_command.h"

/* With an empty id, the folder that holds them all. */
static const char *folder_of(struct settings *settings, const char *id)
{
    char name[16 + VISITOR_ID_SIZE];
    snprintf(name, sizeof name, "visitors%s%s", *id ? "/" : "", id);
    char *path = store_path(STORE_STATE, name);
    const char *folder = settings_own_text(settings, path);
    free(path);
    return folder;
}

static void recognise(struct visit *visit)
{
    struct settings *settings = &visit->invocation->settings;
    char initials[REMEMBERED_SIZE];
    if (!visitor_identify(getenv("SSH_USER_AUTH"), visit->id) ||
        !remembered_get(folder_of(settings, visit->id), "initials", initials))
        return;
    settings->player_folder = folder_of(settings, visit->id);
    settings_set(settings, NULL, "initials", initials, &(struct error){0});
    for (const char *const *name = REMEMBERED_SETTINGS; *name; name++)
        settings_recall(settings, *name);
    struct error greeting;
    error_set(&greeting, "Welcome back, %s", initials);
    if (!settings->welcome)
        settings->welcome = settings_own_text(settings, greeting.message);
}

static void tidy(struct visit *visit)
{
    struct invocation *invocation = visit->invocation;
    if (invocation->settings.player_folder && !visitor_tidy(invocation->settings.player_folder))
        buffer_format(&invocation->warnings,
                      "a visitor may keep %d MB here, so your longest games were deleted\n",
                      VISITOR_MAX_BYTES >> 20);
}

static void write_to_syslog(const struct visit *visit, const char *command, const char *outcome)
{
    const struct settings *settings = &visit->invocation->settings;
    const char *client = getenv("SSH_CONNECTION");
    client = client ? client : "-";
    struct error line; /* which makes the visitor's text safe */
    error_set(&line, "%s %s from %.*s key %s command: %.200s", outcome,
              settings->player_folder ? settings->initials : "-", (int)strcspn(client, " "), client,
              visit->id[0] ? visit->id : "-", command ? command : "");
    openlog("ttycade", LOG_PID, LOG_USER);
    syslog(LOG_INFO, "%s", line.message);
    closelog();
}

static bool take_place(struct visit *visit, struct error *error)
{
    char *path = store_path(STORE_STATE, "visitors.lock");
    visit->place = visitors_take_place(path, visit->invocation->settings.max_visitors, error);
    free(path);
    return visit->place >= 0;
}

enum status kiosk_admit(struct visit *visit, struct invocation *invocation, struct error *error)
{
    struct settings *settings = &invocation->settings;
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    *visit = (struct visit){invocation, .place = -1};
    if (settings->record_path) {
        error_set(error, "--record cannot be used with --kiosk: visitors write no files");
        return STATUS_USAGE;
    }
    recognise(visit);
    int steering = settings->steering;
    bool is_allowed = visitor_command_apply(invocation, command, error);
    bool stays = invocation->command == &PLAY_COMMAND || invocation->command == &WATCH_COMMAND;
    bool is_in = is_allowed && (!stays || take_place(visit, error));
    write_to_syslog(visit, command, is_in ? "admitted" : is_allowed ? "turned-away" : "refused");
    if (!is_in)
        return is_allowed ? STATUS_FAILED : STATUS_USAGE;

    visit->chose_steering = settings->steering != steering;
    if (visit->chose_steering)
        settings_remember(settings, "steering");
    tidy(visit);
    if (invocation->command == &PLAY_COMMAND && visit->id[0] && !settings->player_folder) {
        visit->is_first = visitors_make_room(folder_of(settings, ""));
        if (!visit->is_first)
            buffer_add_text(&invocation->warnings,
                            "this host can remember no more visitors, so you were a guest\n");
    }
    return STATUS_OK;
}

void kiosk_register(struct visit *visit, const char *initials)
{
    struct settings *settings = &visit->invocation->settings;
    settings->initials = settings_own_text(settings, initials);

    /* Others may have signed in while this visitor was typing. */
    if (!visitors_make_room(folder_of(settings, "")))
        return;
    settings->player_folder = folder_of(settings, visit->id);
    remembered_set(settings->player_folder, "initials", initials);
    if (visit->chose_steering)
        settings_remember(settings, "steering");
}

void kiosk_leave(struct visit *visit)
{
    if (visit->place < 0)
        return;
    tidy(visit);
    close(visit->place);
}
