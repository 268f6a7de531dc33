/* `ttycade host`: a kiosk's visitors, as its host sees and changes them. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "json.h"
#include "kiosk.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { SHORT_ID = 8 };

static void print_table(FILE *stream, const struct roster *roster, int id_width)
{
    fprintf(stream, "name   %-*s  games  last seen   fingerprint\n", id_width, "id");
    for (size_t i = 0; i < roster->count; i++) {
        const struct roster_entry *entry = &roster->entries[i];
        struct safe_text name = entry->number > 1
                                    ? safe_text("%s#%d", entry->name, entry->number)
                                    : safe_text("%s", entry->name[0] ? entry->name : "-");
        fprintf(stream, "%s%*s  %-*.*s  %5" PRId64 "  %-10.10s  %s%s\n", name.text,
                max_int(0, 5 - text_width(name.text)), "", id_width, id_width, entry->id,
                entry->games, entry->last_seen > 0 ? json_date(entry->last_seen).text : "-",
                entry->fingerprint[0] ? entry->fingerprint : "-",
                entry->is_banned ? "  banned" : "");
    }
}

static cJSON *text_or_null(const char *text)
{
    return *text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

static void print_json(const struct roster *roster)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < roster->count; i++) {
        const struct roster_entry *entry = &roster->entries[i];
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "name", entry->name);
        cJSON_AddStringToObject(object, "id", entry->id);
        cJSON_AddItemToObject(object, "fingerprint", text_or_null(entry->fingerprint));
        cJSON_AddNumberToObject(object, "games", (double)entry->games);
        cJSON_AddItemToObject(
            object, "last_seen",
            text_or_null(entry->last_seen > 0 ? json_date(entry->last_seen).text : ""));
        cJSON_AddBoolToObject(object, "banned", entry->is_banned);
        cJSON_AddItemToArray(list, object);
    }
    json_print(list);
}

static enum status list_players(struct invocation *invocation, struct error *error)
{
    struct roster roster = {0};
    bool ok = store_read_roster(invocation->player.store, NULL, &roster, error);
    char *path = store_scores_path(NULL);
    if (ok && invocation_value(invocation, "json"))
        print_json(&roster);
    else if (ok && roster.count > 0)
        print_table(stdout, &roster, SHORT_ID);
    else if (ok)
        puts(safe_text("No visitor has signed in to %s", path).text);
    free(path);
    free(roster.entries);
    return ok ? STATUS_OK : STATUS_FAILED;
}

/* The one whom the first operand after the action names. */
static bool find(struct invocation *invocation, struct roster_entry *entry, struct error *error)
{
    const char *who = invocation->operands[1];
    struct roster roster = {0};
    bool ok = store_read_roster(invocation->player.store, who, &roster, error);
    if (ok && roster.count == 0)
        error_set(error, "nobody is called '%s' or has that id; see `ttycade host players`", who);
    if (ok && roster.count > 1) {
        print_table(stderr, &roster, PLAYER_KEY_SIZE - 1);
        error_set(error, "'%s' could be any of these, so nothing was done; give an id", who);
    }
    ok = ok && roster.count == 1;
    if (ok)
        *entry = roster.entries[0];
    free(roster.entries);
    return ok;
}

static struct safe_text describe(const struct roster_entry *entry)
{
    return entry->is_guests ? safe_text("the guests called %s", entry->name)
                            : safe_text("%s (%.*s)", entry->name[0] ? entry->name : "the key",
                                        SHORT_ID, entry->id);
}

static bool are_initials(const char *text)
{
    int count = 0;
    for (; *text; count++) {
        uint32_t code = text_next(&text);
        if (!iswalnum((wint_t)code) || text_code_width(code) != 1)
            return false;
    }
    return count > 0 && count <= MAX_INITIALS;
}

static enum status rename_player(struct invocation *invocation, struct error *error)
{
    const char *typed = invocation->operands[2];
    struct roster_entry entry;
    char name[INITIALS_SIZE];
    text_capitals(typed, MAX_INITIALS, name, sizeof name);
    if (!are_initials(typed)) {
        error_set(error, "'%s' is not initials: up to %d letters or digits", typed, MAX_INITIALS);
        return STATUS_USAGE;
    }
    if (settings_refuses_initials(&invocation->settings, name)) {
        error_set(error, "%s is listed in refuse-initials", name);
        return STATUS_FAILED;
    }
    if (!find(invocation, &entry, error) ||
        !store_rename_entry(invocation->player.store, &entry, name, error))
        return STATUS_FAILED;
    printf("Renamed %s to %s.\n", describe(&entry).text, name);
    return STATUS_OK;
}

static bool is_confirmed(struct error *error)
{
    char answer[16] = "";
    fputs("Delete them for good? [y/N] ", stdout);
    fflush(stdout);
    if (!fgets(answer, sizeof answer, stdin))
        putchar('\n');
    answer[strcspn(answer, " \r\n")] = '\0';
    return text_is(answer, "y") || text_is(answer, "yes") ||
           error_set(error, "nothing was removed; answer y, or give --yes");
}

static void end_visits(const struct roster_entry *entry, enum dismissal reason)
{
    int count = entry->is_guests ? 0 : kiosk_dismiss(entry->id, reason);
    if (count > 0)
        printf("Ended %d visit%s.\n", count, text_plural(count, "s"));
}

static enum status remove_player(struct invocation *invocation, struct error *error)
{
    struct roster_entry entry;
    if (!find(invocation, &entry, error))
        return STATUS_FAILED;
    printf("This deletes %" PRId64 " game%s of %s, with all scores, saves and replays%s.\n",
           entry.games, text_plural(entry.games, "s"), describe(&entry).text,
           entry.is_guests ? "" : ",\nand their initials and settings");
    if ((!invocation_value(invocation, "yes") && !is_confirmed(error)) ||
        !store_remove_entry(invocation->player.store, &entry, error))
        return STATUS_FAILED;
    if (entry.is_banned)
        printf("Removed. The key is still banned; to unban it, give %.*s.\n", SHORT_ID, entry.id);
    else
        puts(entry.is_guests ? "Removed."
                             : "Removed. The key is not banned, so it can sign in afresh.");
    end_visits(&entry, DISMISSAL_REMOVED);
    return STATUS_OK;
}

static enum status ban_or_unban(struct invocation *invocation, struct error *error)
{
    bool bans = text_is(invocation->operands[0], "ban");
    struct roster_entry entry;
    if (!find(invocation, &entry, error))
        return STATUS_FAILED;
    if (entry.is_guests) {
        error_set(error, "only guests are called %s, and they have no key; remove or rename them",
                  entry.name);
        return STATUS_FAILED;
    }
    if (!bans && !entry.is_banned) {
        printf("%s is not banned.\n", describe(&entry).text);
        return STATUS_OK;
    }
    if (!store_ban_entry(invocation->player.store, &entry, bans, error))
        return STATUS_FAILED;
    printf("%s %s. Their scores are %s.\n", bans ? "Banned" : "Unbanned", describe(&entry).text,
           bans ? "hidden" : "back");
    if (bans)
        end_visits(&entry, DISMISSAL_BANNED);
    return STATUS_OK;
}

static const struct host_action {
    const char *name, *operands;
    int operand_count;
    enum status (*run)(struct invocation *invocation, struct error *error);
} ACTIONS[] = {
    {"players", "", 0, list_players},     {"rename", " WHO NAME", 2, rename_player},
    {"remove", " WHO", 1, remove_player}, {"ban", " WHO", 1, ban_or_unban},
    {"unban", " WHO", 1, ban_or_unban},   {"backup", " FILE", 1, host_back_up},
    {"check", "", 0, host_check},
};

/* A kiosk may be given --scores in sshd_config, which this command does not see. */
static void open_store(struct invocation *invocation, bool finds_scores)
{
    struct settings *settings = &invocation->settings;
    struct player *player = &invocation->player;
    player->store = store_open((struct store_options){settings->scores_path});
    char *scores =
        finds_scores && !settings->scores_path ? store_read_latest_scores(player->store) : NULL;
    if (scores) {
        settings->scores_path = settings_own_text(settings, scores);
        store_close(player->store, &invocation->warnings);
        player->store = store_open((struct store_options){settings->scores_path});
    }
    free(scores);
}

static enum status run_host(struct invocation *invocation, struct error *error)
{
    const struct host_action *action = ACTIONS;
    while (action < ACTIONS + COUNT_OF(ACTIONS) && !text_is(invocation->operands[0], action->name))
        action++;
    if (action == ACTIONS + COUNT_OF(ACTIONS)) {
        error_set(error, "unknown action '%s'; see `ttycade host --help`", invocation->operands[0]);
    } else if (invocation->operand_count != 1 + action->operand_count) {
        error_set(error, "usage: ttycade host %s%s", action->name, action->operands);
    } else if (invocation_value(invocation, "json") && action->run != list_players) {
        error_set(error, "--json applies only to `ttycade host players`");
    } else {
        open_store(invocation, action->run != host_check);
        return action->run(invocation, error);
    }
    return STATUS_USAGE;
}

static const struct command_option OPTIONS[] = {
    {"json", NULL, "print the players as a JSON array"},
    {"yes", NULL, "remove without asking"},
    {0},
};

const struct command HOST_COMMAND = {
    .name = "host",
    .operands = "ACTION",
    .summary = "Look after a kiosk, as the account that runs it",
    .details = "Actions:\n"
               "  players           List the visitors\n"
               "  rename WHO NAME   Change their initials, in their scores too\n"
               "  remove WHO        Delete them and their games, after asking\n"
               "  ban WHO           End their visit, refuse their key and hide their scores\n"
               "  unban WHO         Undo that\n"
               "  backup FILE       Copy the store, even while people play\n"
               "  check             Read config.ini and the store as a visit would\n"
               "\nWHO is initials, an id or a fingerprint. Guests are not listed: their scores\n"
               "under one name have an id such as guest-ADA.\n",
    .min_operands = 1,
    .max_operands = 3,
    .options = OPTIONS,
    .groups = GROUP_SCORES,
    .run = run_host,
};
