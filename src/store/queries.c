/* The questions that the store answers. */
#include <stdlib.h>
#include <unistd.h>

#include "internal.h"
#include "ttycade/store/daily.h"

/* A lock that has just been waited for in vain is not waited for again. */
struct database *store_ready(struct store *store, bool is_ranking)
{
    static struct database nothing = {.failure = SQLITE_EMPTY};
    if (!store)
        return &nothing;
    store_wait(store);
    struct database *database = is_ranking ? store_ranking(store) : &store->own;
    store_recover(store, database);
    database_set_patience(database,
                          database->failure == SQLITE_BUSY ? 0 : DATABASE_PATIENCE_SECONDS);
    database_forget_failure(database);
    return database;
}

static struct database *own(struct store *store)
{
    return store_ready(store, false);
}

static struct database *ranking(struct store *store)
{
    return store_ready(store, true);
}

struct score column_score(sqlite3_stmt *row)
{
    struct score score = {
        .id = (uint64_t)sqlite3_column_int64(row, 0),
        .holder = (uint64_t)sqlite3_column_int64(row, 1),
        .points = sqlite3_column_int64(row, 3),
        .time = sqlite3_column_int64(row, 4),
        .seed = (uint64_t)sqlite3_column_int64(row, 5),
        .assisted = sqlite3_column_int(row, 6),
        .level = sqlite3_column_int(row, 7),
    };
    column_text(row, 2, score.name, sizeof score.name);
    return score;
}

static void column_log(sqlite3_stmt *row, int column, struct buffer *log)
{
    buffer_clear(log);
    buffer_add_text(log, column_raw_text(row, column));
}

static bool read_log(struct database *database, const char *sql, const struct value *values,
                     struct buffer *log)
{
    buffer_clear(log);
    for (sqlite3_stmt *row = database_query(database, sql, values); database_next(database, row);)
        column_log(row, 0, log);
    return log->size > 0;
}

bool store_check_scores(struct store *store, struct error *error)
{
    struct database *database = store_ranking(store);
    sqlite3_stmt *row = database_query(
        database, "SELECT problem FROM imported_files WHERE path LIKE '%score%' AND problem != ''",
        NULL);
    for (struct safe_text line; database_next(database, row);) {
        column_text(row, 0, line.text, sizeof line.text);
        store_notify(store, line.text, true);
    }
    if (database->is_in_memory && access(database->path, F_OK) == 0)
        return error_set(error, "the scores could not be read");
    return !database->failure ||
           error_set(error, "cannot read %s: %s", database->path, database->cause.message);
}

/* A save's log is only in its player's own database. */
bool store_read_replay(struct store *store, const struct top_ten *table, int place,
                       struct buffer *log)
{
    static const char SQL[] = "SELECT log FROM games WHERE (id = ?1 OR holder = nullif(?4, 0)) "
                              " AND +game = ?2 AND +score = ?3 AND log IS NOT NULL";
    const struct score *score = &table->entries[place];
    const struct value *values =
        VALUES(NUMBER(score->id), TEXT(table->game), NUMBER(score->points), NUMBER(score->holder));
    return read_log(ranking(store), SQL, values, log) || read_log(own(store), SQL, values, log);
}

bool store_read_last(struct store *store, const char *player, struct buffer *log)
{
    return read_log(own(store),
                    "SELECT log FROM games WHERE player = ?1 AND log IS NOT NULL AND recency > 0"
                    " ORDER BY recency DESC LIMIT 1",
                    VALUES(TEXT(player)), log);
}

bool store_read_best(struct store *store, struct buffer *log)
{
    int64_t newest = INT64_MIN;
    struct buffer found = {0};
    struct table_list tables = store_list_tables(store, NULL);
    for (size_t i = 0; i < tables.count; i++) {
        struct top_ten table = top_ten_named(&tables.list[i]);
        store_read_top_ten(store, &table);
        int64_t added = INT64_MIN;
        for (int place = 0; place < table.count; place++)
            added = max_int64(added, table.entries[place].time);
        for (int place = 0; added >= newest && place < table.count; place++) {
            if (store_read_replay(store, &table, place, &found)) {
                buffer_clear(log);
                buffer_add_text(log, found.bytes);
                newest = added;
                break;
            }
        }
    }
    free(tables.list);
    buffer_free(&found);
    return newest > INT64_MIN;
}

/* Those under rules that are too new are left for the release that made them. */
#define SAVES                                                                                      \
    " FROM games WHERE player = ?1 AND game = ?2 AND state = 'open' AND rules_version <= ?3"       \
    " AND (save_group = ?4 OR save_group = '" BOARD_SAVES "' AND ?4 NOT LIKE '%-daily')"

int store_count_saves(struct store *store, const char *player, const struct game *game,
                      const struct game_setup *setup)
{
    char group[TABLE_NAME_SIZE];
    save_group_name(group, game, setup);
    return (int)database_number(
        own(store), "SELECT count(*)" SAVES,
        VALUES(TEXT(player), TEXT(game->name), NUMBER(game->rules_version), TEXT(group)));
}

bool store_read_save(struct store *store, const char *player, const struct game *game,
                     const struct game_setup *setup, int index, struct stored_game *saved,
                     struct buffer *log)
{
    enum { POSITION = SCORE_COLUMN_COUNT, DAY, IS_SEED_CHOSEN, LOG };
    char group[TABLE_NAME_SIZE];
    save_group_name(group, game, setup);
    struct database *database = own(store);
    const struct value *values = VALUES(TEXT(player), TEXT(game->name), NUMBER(game->rules_version),
                                        TEXT(group), NUMBER(index));
    sqlite3_stmt *row = database_query(
        database,
        "SELECT " SCORE_COLUMNS ", position, day, is_seed_chosen, log FROM games WHERE rowid ="
        " (SELECT rowid" SAVES " ORDER BY save_group != ?4, day DESC, is_seed_chosen, ticks DESC"
        "  LIMIT 1 OFFSET ?5)",
        values);
    bool is_found = false;
    for (; database_next(database, row); is_found = true) {
        *saved = (struct stored_game){
            .score = column_score(row),
            .position = (uint64_t)sqlite3_column_int64(row, POSITION),
            .day = (uint64_t)sqlite3_column_int64(row, DAY),
            .is_seed_chosen = sqlite3_column_int(row, IS_SEED_CHOSEN),
        };
        column_log(row, LOG, log);
    }
    return is_found;
}

bool store_read_first_attempt(struct store *store, const struct stored_game *daily,
                              struct score *score, struct buffer *log)
{
    struct database *database = own(store);
    const struct value *values =
        VALUES(TEXT(daily->player), TEXT(daily->game), NUMBER(daily->day), TEXT(daily->table));
    sqlite3_stmt *row = database_query(database,
                                       "SELECT " SCORE_COLUMNS ", log" ATTEMPTS_AT_DAILY
                                       " ORDER BY is_seed_chosen IS 1, score DESC LIMIT 1",
                                       values);
    bool is_found = false;
    for (; database_next(database, row); is_found = true) {
        *score = column_score(row);
        column_log(row, SCORE_COLUMN_COUNT, log);
    }
    return is_found;
}

int64_t store_read_own_best(struct store *store, const struct stored_game *game)
{
#define OTHERS "SELECT max(score) FROM games WHERE player = ?1 AND game = ?2 AND score > 0 AND "
    struct safe_text days = safe_text("%s-daily-*[0-9]", score_table_parts(game->table).rules);
    return database_number(
        own(store),
        game->day ? OTHERS "score_table GLOB ?5 AND score_table != ?3 AND is_seed_chosen IS NOT 1"
                  : OTHERS "score_table = ?3 AND id != ?4",
        VALUES(TEXT(game->player), TEXT(game->game), TEXT(game->table), NUMBER(game->score.id),
               TEXT(days.text)));
}

int store_streak(struct store *store, const char *player, const char *game, uint64_t day)
{
    struct database *database = own(store);
    const struct value *values = VALUES(TEXT(player), TEXT(game), NUMBER(day));
    sqlite3_stmt *row = database_query(database,
                                       "SELECT DISTINCT day FROM games WHERE player = ?1 AND"
                                       " game = ?2 AND day > 0 AND day <= ?3 ORDER BY day DESC",
                                       values);
    int streak = 0;
    for (; database_next(database, row) && (uint64_t)sqlite3_column_int64(row, 0) == day; streak++)
        day = daily_seed_before(day);
    sqlite3_reset(row);
    return streak;
}

bool store_read_name(struct store *store, const char *player, char name[static NAME_SIZE])
{
    struct database *database = own(store);
    const struct value *values = VALUES(TEXT(player));
    sqlite3_stmt *row = database_query(database, "SELECT name FROM players WHERE key = ?1", values);
    bool is_found = false;
    for (; database_next(database, row); is_found = true)
        column_text(row, 0, name, NAME_SIZE);
    return is_found;
}

int store_read_choices(struct store *store, const char *player, struct choice *choices, int limit)
{
    struct database *database = own(store);
    const struct value *values = VALUES(TEXT(player), NUMBER(limit));
    sqlite3_stmt *row = database_query(
        database, "SELECT name, value, config_hash FROM choices WHERE player = ?1 LIMIT ?2",
        values);
    int count = 0;
    for (; database_next(database, row); count++) {
        column_text(row, 0, choices[count].name, sizeof choices->name);
        column_text(row, 1, choices[count].value, sizeof choices->value);
        choices[count].config_hash = (uint64_t)sqlite3_column_int64(row, 2);
    }
    return count;
}
