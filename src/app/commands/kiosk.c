/* Knows a visitor by their key, gives them a place, and tells syslog of the visit. */
#include "kiosk.h"

#include <stdlib.h>
#include <string.h>
#include <syslog.h>
#include <unistd.h>

#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"

enum { MOST_PLACES_A_KEY = 3 };

static void write_to_syslog(int priority, struct safe_text line)
{
    openlog("ttycade", LOG_PID, LOG_USER);
    syslog(priority, "%s", line.text);
    closelog();
}

static void log_visit(const struct visit *visit, const char *command, const char *outcome)
{
    const struct player *player = &visit->invocation->player;
    const char *client = getenv("SSH_CONNECTION");
    client = client ? client : "-";
    write_to_syslog(LOG_INFO, safe_text("%s %s from %.*s key %s command: %.200s", outcome,
                                        player->kind == PLAYER_VISITOR ? player->name : "-",
                                        (int)strcspn(client, " "), client,
                                        visit->key.id[0] ? visit->key.fingerprint : "-",
                                        command ? command : ""));
}

/* Mistakes in config.ini are the host's business, and not a visitor's. */
static void log_warnings(struct buffer *warnings)
{
    if (warnings->size == 0)
        return;
    struct lines lines = lines_of(warnings->bytes);
    for (const char *line; (line = lines_next(&lines));)
        write_to_syslog(LOG_WARNING, safe_text("warning: %s", line));
    buffer_clear(warnings);
}

static void identify(struct visit *visit)
{
    struct settings *settings = &visit->invocation->settings;
    struct player *player = &visit->invocation->player;
    bool has_key = visitor_identify(getenv("SSH_USER_AUTH"), &visit->key);
    player_open(player, settings, has_key ? visit->key.id : NULL);
    if (visit->key.certificate_id[0]) {
        store_merge_player(player->store, visit->key.certificate_id, visit->key.id);
        player_recognize(player, settings, visit->key.id);
    }
    for (const char *const *name = CHOSEN_SETTINGS; *name; name++)
        player_recall_setting(player, settings, *name);
    visit->is_first = has_key && player->kind == PLAYER_GUEST;
}

/* However small the arcade, one key leaves a place for somebody else if there are two. */
static void replace_oldest_visits(struct visit *visit)
{
    char *folder = store_path(STORE_STATE, "visits");
    struct visit_pipe *pipe = &visit->invocation->player.pipe;
    int places = clamp_int(visit->invocation->settings.max_visitors - 1, 1, MOST_PLACES_A_KEY);
    visit_pipe_open(pipe, folder, visit->key.id);
    visits_dismiss(folder, visit->key.id, places, DISMISSAL_REPLACED, pipe);
    free(folder);
}

int kiosk_dismiss(const char *id, enum dismissal reason)
{
    char *folder = store_path(STORE_STATE, "visits");
    int count = visits_dismiss(folder, id, 0, reason, NULL);
    free(folder);
    return count;
}

static bool take_place(struct visit *visit, struct error *error)
{
    char *path = store_path(STORE_STATE, VISITORS_LOCK);
    int most = visit->invocation->settings.max_visitors;
    bool has_room = visitors_take_place(path, most, &visit->place);
    free(path);
    return has_room || error_set(error, "the arcade is full, with %d visitor%s; come back later",
                                 most, text_plural(most, "s"));
}

/* Returns the word for syslog. A visit has its pipe before it asks about a ban, so that one which
 * is made at this moment either is seen here or finds the pipe. */
static const char *let_in(struct visit *visit, enum status *status, struct error *error)
{
    const struct invocation *invocation = visit->invocation;
    bool stays = invocation->command == &PLAY_COMMAND || invocation->command == &WATCH_COMMAND;
    *status = STATUS_FAILED;
    if (stays && visit->key.id[0])
        replace_oldest_visits(visit);
    if (visit->key.id[0] && store_is_banned(invocation->player.store, visit->key.id)) {
        error_set(error, "the host has banned this key");
        return "banned";
    }
    if (stays && !take_place(visit, error))
        return "turned-away";
    *status = STATUS_OK;
    return stays && visit->place < 0 ? "admitted-uncounted" : "admitted";
}

enum status kiosk_admit(struct visit *visit, struct invocation *invocation, struct error *error)
{
    struct settings *settings = &invocation->settings;
    struct player *player = &invocation->player;
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    enum status status = STATUS_USAGE;
    *visit = (struct visit){invocation, .place = -1};
    if (settings->record_path) {
        error_set(error, "--record cannot be used with --kiosk: visitors write no files");
        return status;
    }
    log_warnings(&invocation->warnings);
    identify(visit);
    int steering = settings->steering;
    bool is_allowed = visitor_command_apply(invocation, command, error);
    log_visit(visit, command, is_allowed ? let_in(visit, &status, error) : "refused");
    visit->was_turned_back = status != STATUS_OK;
    if (status == STATUS_OK && player->kind == PLAYER_VISITOR)
        store_note_fingerprint(player->store, player->key, visit->key.fingerprint);
    if (status == STATUS_OK && settings->steering != steering)
        player_remember_setting(player, settings, "steering");
    return status;
}

/* The place goes first, since a newer visit that is waiting for it watches the pipe. */
void kiosk_leave(struct visit *visit, const struct error *failure)
{
    if (failure && error_is_set(failure) && !visit->was_turned_back)
        write_to_syslog(LOG_WARNING, safe_text("failed: %s", failure->message));
    if (visit->place >= 0)
        close(visit->place);
    visit_pipe_close(&visit->invocation->player.pipe);
}
