/* When a score is written, and under what name. */
#include "ledger.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ttycade/core/random.h"

struct score_book ledger_read_book(struct host *host)
{
    struct score_book book = {0};
    if (!host->keeps_files)
        return book;
    char *path = settings_scores_path(host->settings);
    struct error error;
    if (!scores_read(path, &book, &error))
        host_warn(host, &error);
    free(path);
    return book;
}

static struct top_ten read_table(struct host *host, const char *game, const char *rules)
{
    struct score_book book = ledger_read_book(host);
    const struct top_ten *found = scores_table(&book, game, rules);
    struct top_ten table = found ? *found : (struct top_ten){0};
    scores_free(&book);
    return table;
}

static int place_of(const struct top_ten *table, uint64_t id)
{
    int place = table->count - 1;
    while (place >= 0 && table->entries[place].id != id)
        place--;
    return place;
}

/* A save may be continued twice: in two windows, or after a crash. If the other game has scored
 * since, its entry stands and this one takes the next id. */
static void part_ways(struct ledger *ledger, struct host *host)
{
    struct top_ten table = read_table(host, ledger->entry.game, ledger->entry.rules);
    for (int place; (place = place_of(&table, ledger->entry.id)) >= 0 &&
                    table.entries[place].points != ledger->stored_points;)
        ledger->entry.id = hash_add(ledger->entry.id, 1);
}

static void store(struct ledger *ledger, struct host *host)
{
    if (ledger->is_continued)
        part_ways(ledger, host);
    ledger->stored_points = ledger->entry.points;
    if (!host->keeps_files)
        return;
    char *path = settings_scores_path(host->settings);
    struct error error;
    ledger->entry.time = time(NULL);
    if (!scores_append(path, &ledger->entry, &error)) {
        error_set(&error, "scores are not being kept: %s", error.message);
        host_warn(host, &error);
    }
    free(path);
}

static void choose_name(char *name, size_t size, const struct host *host, bool by_bot)
{
    const struct settings *settings = host->settings;
    const char *user = getenv("USER");
    if (by_bot)
        snprintf(name, size, "BOT");
    else if (host->initials[0])
        snprintf(name, size, "%s", host->initials);
    else if (settings->initials)
        snprintf(name, size, "%s", settings->initials);
    else
        snprintf(name, size, "%.*s", MAX_INITIALS,
                 user && *user && !settings->kiosk ? user : "???");
    for (; *name; name++)
        *name = (char)toupper((unsigned char)*name);
}

const char *ledger_suffix(bool by_bot)
{
    return by_bot ? "-bot" : "";
}

static void open_attempt(struct ledger *ledger, struct host *host, const struct match *match)
{
    struct score entry = {
        .seed = match->log.seed,
        .id = hash_add(match->log.id, match->status.attempt),
    };
    snprintf(entry.game, sizeof entry.game, "%s", match->game->name);
    snprintf(entry.rules, sizeof entry.rules, "%s%s", match->status.rule_set,
             ledger_suffix(match->log.by_bot));
    choose_name(entry.name, sizeof entry.name, host, match->log.by_bot);
    bool is_continued = !ledger->is_open && match->ticks > 0;

    /* Leaving a title screen starts an attempt too, and a long file is not worth reading twice. */
    int64_t best = max_int64(ledger->best, ledger->entry.points);
    if (ledger->entry.points > 0 || strcmp(entry.rules, ledger->entry.rules) != 0)
        best = max_int64(best, read_table(host, entry.game, entry.rules).entries[0].points);
    *ledger = (struct ledger){.is_open = true,
                              .is_continued = is_continued,
                              .attempt = match->status.attempt,
                              .entry = entry,
                              .stored_points = is_continued ? match->status.score : 0,
                              .best = best,
                              .place = -1};
}

static void find_place(struct ledger *ledger, struct host *host)
{
    ledger->table = read_table(host, ledger->entry.game, ledger->entry.rules);
    ledger->place = place_of(&ledger->table, ledger->entry.id);
}

void ledger_close(struct ledger *ledger, struct host *host)
{
    bool counts = ledger->entry.points > 0 || ledger->stored_points > 0;
    if (counts && !ledger->is_final && ledger->entry.points != ledger->stored_points)
        store(ledger, host);
    ledger->is_final = true;
}

void ledger_watch(struct ledger *ledger, struct host *host, const struct match *match)
{
    const struct game_status *status = &match->status;
    if (!status->rule_set)
        return;
    if (!ledger->is_open || ledger->attempt != status->attempt) {
        ledger_close(ledger, host);
        open_attempt(ledger, host, match);
    }
    if (ledger->is_final)
        return;
    bool has_changed =
        status->score != ledger->entry.points || status->assisted != ledger->entry.assisted;
    ledger->entry.points = status->score;
    ledger->entry.assisted = status->assisted;
    if (has_changed && max_int64(status->score, ledger->stored_points) > ledger->best)
        store(ledger, host);
    if (status->over) {
        ledger_close(ledger, host);
        find_place(ledger, host);
    }
}

void ledger_rename(struct ledger *ledger, struct host *host, const char *initials)
{
    snprintf(host->initials, sizeof host->initials, "%s", initials);
    if (strcmp(initials, ledger->entry.name) == 0)
        return;
    snprintf(ledger->entry.name, sizeof ledger->entry.name, "%s", initials);
    store(ledger, host);
    find_place(ledger, host);
}
