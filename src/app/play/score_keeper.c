/* When a score is written, and under what name. */
#include "score_keeper.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ttycade/core/random.h"

struct score_book score_book_read(const struct environment *environment, struct report *report)
{
    struct score_book book = {0};
    if (!environment->keeps_files)
        return book;
    char *path = settings_scores_path(environment->settings);
    struct error error;
    if (!scores_read(path, &book, &error))
        report_warn(report, &error);
    free(path);
    return book;
}

static struct top_ten read_table(const struct score_keeper *keeper)
{
    struct score_book book = score_book_read(keeper->environment, keeper->report);
    const struct top_ten *found = scores_table(&book, keeper->entry.game, keeper->entry.rules);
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
static void pick_unused_id(struct score_keeper *keeper)
{
    struct top_ten table = read_table(keeper);
    for (int place; (place = place_of(&table, keeper->entry.id)) >= 0 &&
                    table.entries[place].points != keeper->stored_points;)
        keeper->entry.id = hash_add(keeper->entry.id, 1);
}

static void store(struct score_keeper *keeper)
{
    if (keeper->is_continued)
        pick_unused_id(keeper);
    keeper->stored_points = keeper->entry.points;
    if (!keeper->environment->keeps_files)
        return;
    char *path = settings_scores_path(keeper->environment->settings);
    struct error error;
    keeper->entry.time = time(NULL);
    if (!scores_append(path, &keeper->entry, &error)) {
        error_set(&error, "scores are not being kept: %s", error.message);
        report_warn(keeper->report, &error);
    }
    free(path);
}

static void choose_name(char *name, size_t size, const struct score_keeper *keeper)
{
    const struct settings *settings = keeper->environment->settings;
    const char *user = getenv("USER");
    if (keeper->match->log.by_bot)
        snprintf(name, size, "BOT");
    else if (keeper->report->initials[0])
        snprintf(name, size, "%s", keeper->report->initials);
    else if (settings->initials)
        snprintf(name, size, "%s", settings->initials);
    else
        snprintf(name, size, "%.*s", MAX_INITIALS,
                 user && *user && !settings->kiosk ? user : "???");
    for (; *name; name++)
        *name = (char)toupper((unsigned char)*name);
}

void score_table_name(char *name, size_t size, const struct game_rules *rules, bool by_bot)
{
    snprintf(name, size, "%s%s", rules->score_table, by_bot ? "-bot" : "");
}

static void open_attempt(struct score_keeper *keeper)
{
    const struct match *match = keeper->match;
    struct score *entry = &keeper->entry;
    *entry = (struct score){.seed = match->log.seed,
                            .id = hash_add(match->log.id, match->status.attempt)};
    snprintf(entry->game, sizeof entry->game, "%s", match->game->name);
    score_table_name(entry->rules, sizeof entry->rules, &match->rules, match->log.by_bot);
    choose_name(entry->name, sizeof entry->name, keeper);
    keeper->attempt = match->status.attempt;
    keeper->is_final = keeper->is_continued = false;
    keeper->stored_points = 0;
    keeper->place = -1;
}

void score_keeper_restart(struct score_keeper *keeper)
{
    const struct match *match = keeper->match;
    if (!match->rules.score_table)
        return;
    open_attempt(keeper);
    keeper->best = read_table(keeper).entries[0].points;
    keeper->is_continued = match->ticks > 0;
    keeper->stored_points = keeper->entry.points = match->status.score;
    keeper->entry.assisted = match->status.assisted;
}

void score_keeper_init(struct score_keeper *keeper, const struct environment *environment,
                       const struct match *match, const char *initials, struct report *report)
{
    *keeper = (struct score_keeper){environment, match, report, .place = -1};
    snprintf(report->initials, sizeof report->initials, "%s", initials);
    score_keeper_restart(keeper);
}

static void find_place(struct score_keeper *keeper)
{
    keeper->table = read_table(keeper);
    keeper->place = place_of(&keeper->table, keeper->entry.id);
}

void score_keeper_close(struct score_keeper *keeper)
{
    bool counts = keeper->entry.points > 0 || keeper->stored_points > 0;
    if (counts && !keeper->is_final && keeper->entry.points != keeper->stored_points)
        store(keeper);
    keeper->is_final = true;
}

void score_keeper_update(struct score_keeper *keeper)
{
    const struct game_status *status = &keeper->match->status;
    if (!keeper->match->rules.score_table)
        return;
    if (keeper->attempt != status->attempt) {
        score_keeper_close(keeper);

        /* Leaving a title screen starts an attempt too, and a long file is not worth reading twice.
         */
        if (keeper->entry.points > 0)
            keeper->best = max_int64(max_int64(keeper->best, keeper->entry.points),
                                     read_table(keeper).entries[0].points);
        open_attempt(keeper);
    }
    if (keeper->is_final)
        return;
    bool has_changed =
        status->score != keeper->entry.points || status->assisted != keeper->entry.assisted;
    keeper->entry.points = status->score;
    keeper->entry.assisted = status->assisted;
    if (has_changed && max_int64(status->score, keeper->stored_points) > keeper->best)
        store(keeper);
    if (status->phase == GAME_OVER) {
        score_keeper_close(keeper);
        find_place(keeper);
    }
}

void score_keeper_rename(struct score_keeper *keeper, const char *initials)
{
    snprintf(keeper->report->initials, sizeof keeper->report->initials, "%s", initials);
    if (strcmp(initials, keeper->entry.name) == 0)
        return;
    snprintf(keeper->entry.name, sizeof keeper->entry.name, "%s", initials);
    store(keeper);
    find_place(keeper);
}
