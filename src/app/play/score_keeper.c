/* When a score is written, and under what name. */
#include "score_keeper.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ttycade/core/random.h"
#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"
#include "ttycade/store/remembered.h"

/* A game left with no points sooner than this does not take the place of the last one. */
#define PLAYED_US (10 * SECOND)

#define BETWEEN_LINES_US (20 * SECOND)

/* Later changes of initials are stored once, when the game is left. */
enum { RENAMES_STORED_AT_ONCE = 2 };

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

void score_table_name(char *name, size_t size, const struct game *game,
                      const struct game_setup *setup, bool by_bot)
{
    const char *table = game->rules(setup).score_table;
    *name = '\0';
    if (table)
        snprintf(name, size, "%s%s%s%s", table, setup->is_daily ? "-daily-" : "",
                 setup->is_daily ? daily_names(setup->seed).date : "", by_bot ? "-bot" : "");
}

static void read_table(struct score_keeper *keeper)
{
    struct score_book book = score_book_read(keeper->environment, keeper->report);
    const struct top_ten *found = scores_table(&book, keeper->entry.game, keeper->entry.rules);
    keeper->table = found ? *found : (struct top_ten){0};
    scores_free(&book);
    keeper->place = keeper->table.count - 1;
    while (keeper->place >= 0 && keeper->table.entries[keeper->place].id != keeper->entry.id)
        keeper->place--;
}

static void store(struct score_keeper *keeper)
{
    struct score *entry = &keeper->entry;
    keeper->due_us = NEVER;
    if (!keeper->environment->keeps_files || entry->points <= 0 ||
        (entry->points == keeper->stored.points && entry->level == keeper->stored.level &&
         strcmp(entry->name, keeper->stored.name) == 0))
        return;
    char *path = settings_scores_path(keeper->environment->settings);
    struct error error;
    entry->time = time(NULL);
    if (!scores_append(path, entry, &error)) {
        error_set(&error, "scores are not being kept: %s", error.message);
        report_warn(keeper->report, &error);
    }
    free(path);
    keeper->stored = *entry;
    keeper->quiet_until_us = keeper->environment->now_us + BETWEEN_LINES_US;
}

void player_name(char *name, size_t size, const struct settings *settings,
                 const struct report *report, const char *nameless)
{
    const char *user = settings->kiosk ? NULL : getenv("USER");
    const char *known = settings->bot         ? "BOT"
                        : report->initials[0] ? report->initials
                        : settings->initials  ? settings->initials
                                              : user;
    if (known && *known)
        text_capitals(known, MAX_INITIALS, name, size);
    else
        snprintf(name, size, "%s", nameless);
}

static void follow_status(struct score_keeper *keeper)
{
    const struct game_status *status = &keeper->match->status;
    struct score *entry = &keeper->entry;
    int64_t points = max_int64(status->score, status->peak_score);
    entry->assisted = points > entry->points ? status->assisted : entry->assisted;
    entry->points = max_int64(entry->points, points);
    entry->level = max_int(entry->level, status->level);
    entry->id = hash_add(keeper->match->log.id, status->attempt);
}

static void open_attempt(struct score_keeper *keeper)
{
    const struct match *match = keeper->match;
    struct score *entry = &keeper->entry;
    *entry = (struct score){.seed = match->log.seed};
    snprintf(entry->game, sizeof entry->game, "%s", match->game->name);
    score_table_name(entry->rules, sizeof entry->rules, match->game, &match->setup,
                     match->log.by_bot);
    player_name(entry->name, sizeof entry->name, keeper->environment->settings, keeper->report,
                "???");
    follow_status(keeper);
    keeper->stored = (struct score){0};
    keeper->attempt = match->status.attempt;
    keeper->is_final = false;
    keeper->renames = 0;
    keeper->place = -1;
}

void score_keeper_init(struct score_keeper *keeper, const struct environment *environment,
                       struct match *match, struct report *report)
{
    *keeper = (struct score_keeper){environment, match, report, .due_us = NEVER, .place = -1};
    if (!match->rules.score_table)
        return;
    open_attempt(keeper);
    read_table(keeper);
    keeper->best = keeper->table.entries[0].points;
    if (keeper->place >= 0) /* it is a saved game */
        keeper->stored = keeper->table.entries[keeper->place];
}

static void keep_replay(struct score_keeper *keeper)
{
    struct replay_places places = settings_replay_places(keeper->environment->settings);
    struct buffer replay = {0};
    struct error error;
    match_format(keeper->match, &replay);
    if (!kept_replay_store_last(places, &replay, &error) ||
        (keeper->place >= 0 &&
         !kept_replay_store(places, &keeper->table, &keeper->entry, &replay, &error))) {
        error_set(&error, "the replay was not kept: %s", error.message);
        report_warn(keeper->report, &error);
    }
    buffer_free(&replay);
}

static void finish(struct score_keeper *keeper, bool was_played)
{
    store(keeper);
    keeper->is_final = true;
    if (keeper->entry.points > 0)
        read_table(keeper);
    keeper->best = max_int64(keeper->best, keeper->entry.points);
    if (was_played && keeper->environment->keeps_files && !keeper->match->log.by_bot)
        keep_replay(keeper);
}

void score_keeper_close(struct score_keeper *keeper)
{
    const struct match *match = keeper->match;
    if (match->rules.score_table && !keeper->is_final)
        finish(keeper,
               keeper->entry.points > 0 || (match->status.phase == GAME_UNDERWAY &&
                                            match->ticks * match->game->tick_us >= PLAYED_US));
    store(keeper);
}

void score_keeper_update(struct score_keeper *keeper)
{
    const struct game_status *status = &keeper->match->status;
    if (!keeper->match->rules.score_table)
        return;
    if (keeper->attempt != status->attempt) {
        store(keeper);
        keeper->best = max_int64(keeper->best, keeper->entry.points);
        open_attempt(keeper);
    }
    if (keeper->is_final)
        return;
    follow_status(keeper);
    if (keeper->entry.points > max_int64(keeper->best, keeper->stored.points))
        keeper->due_us = keeper->quiet_until_us;
    if (status->phase == GAME_OVER)
        finish(keeper, true);
    else if (keeper->environment->now_us >= keeper->due_us)
        store(keeper);
}

void score_keeper_rename(struct score_keeper *keeper, const char *initials)
{
    snprintf(keeper->report->initials, sizeof keeper->report->initials, "%s", initials);
    snprintf(keeper->entry.name, sizeof keeper->entry.name, "%s", initials);
    memcpy(keeper->table.entries[keeper->place].name, keeper->entry.name,
           sizeof keeper->entry.name);
    if (keeper->renames++ < RENAMES_STORED_AT_ONCE)
        store(keeper);
    if (keeper->environment->settings->kiosk)
        remembered_set(keeper->environment->settings->player_folder, "initials", initials);
}
