/* The statements that change what is stored. */
#include <string.h>

#include "internal.h"
#include "ttycade/core/clock.h"

/* Logs may take so much, and so much more for each of a kiosk's visitors. */
enum { LOG_ROOM = 100 << 20, LOG_ROOM_A_VISITOR = 2 << 20, MOST_VISITORS_GIVEN_ROOM = 1000 };

int64_t size_of_logs(struct database *database)
{
    return database_number(database, "SELECT sum(length(log)) FROM games WHERE log IS NOT NULL",
                           NULL);
}

/* Most wanted, at 2, are saves, games yet to be shared, players' last games and the places in
 * standing top tens; of these the longest go first. At 1 are the places in a day's top ten, and at
 * 0 the rest, oldest first. */
void drop_logs(struct database *database, int64_t room, bool spares_wanted)
{
#define IN_ITS_TABLE                                                                               \
    " FROM games WHERE is_ranked AND score > 0 AND game = g.game AND score_table = g.score_table"
    database_run(
        database,
        "WITH logs AS (SELECT row, length(log) AS size, time, CASE"
        "  WHEN state = 'open' OR is_copy_due THEN 2"
        "  WHEN (player = '' OR player IN (SELECT key FROM players)) AND recency ="
        "    (SELECT max(recency) FROM games WHERE player = g.player AND log IS NOT NULL) THEN 2"
        "  WHEN owner NOTNULL AND EXISTS (SELECT 1" IN_ITS_TABLE " AND " OWNER " = owner"
        "    AND score > g.score) THEN 0"
        "  WHEN is_ranked AND score > 0 AND coalesce(owner, row) IN (SELECT DISTINCT"
        "    coalesce(" OWNER ", rowid)" IN_ITS_TABLE " ORDER BY score DESC, time LIMIT 10)"
        "    THEN 2 - (score_table LIKE '%-daily-%')"
        "  ELSE 0 END AS want FROM (SELECT rowid AS row, " OWNER " AS owner, * FROM games"
        "   WHERE log IS NOT NULL) AS g),"
        " totals AS (SELECT row, want, sum(size) OVER (ORDER BY want DESC,"
        "  CASE want WHEN 2 THEN size ELSE -time END, row DESC) AS total FROM logs)"
        "UPDATE games SET log = NULL, state = replace(state, 'open', 'abandoned')"
        " WHERE rowid IN (SELECT row FROM totals WHERE total > ?1 AND (want = 0 OR NOT ?2))",
        VALUES(NUMBER(room), NUMBER(spares_wanted)));
}

/* Adding the logs up is slow, so it is done about once for each hundredth of the room that games
 * fill. Tokens are random, which spreads that over all processes with nothing to count. */
static void limit_logs(struct database *database, uint64_t holder, size_t log_size)
{
    int64_t visitors = database_number(database, "SELECT max(rowid) FROM players", NULL);
    int64_t room = LOG_ROOM + LOG_ROOM_A_VISITOR * min_int64(visitors, MOST_VISITORS_GIVEN_ROOM);
    if (holder % (uint64_t)(room / 100) < log_size && size_of_logs(database) > room)
        drop_logs(database, room - room / 10, false);
}

/* Gives the process a row to write: the one that it holds, the one that it continues if no other
 * has played on there, or a new one. A new one for a daily that has a row already is practice. */
static bool hold_row(struct database *own, const struct game_write *write)
{
    const struct stored_game *game = &write->game;
    bool has_played_on = game->position != write->previous_position;
    const struct value *values =
        VALUES(NUMBER(game->score.holder), NUMBER(game->score.id), TEXT(game->game),
               NUMBER(write->previous_position), NUMBER(has_played_on ? INT64_MAX : game->ticks),
               TEXT(game->player));
    if (database_number(own, "SELECT 1 FROM games WHERE holder = ?1", values) ||
        database_run(own,
                     "UPDATE games SET holder = ?1 WHERE id = ?2 AND game = ?3 AND position = ?4"
                     " AND ticks <= ?5 AND player = ?6",
                     values))
        return true;
    bool is_taken = database_number(own, "SELECT 1 FROM games WHERE id = ?2", values);
    if (is_taken && !has_played_on)
        return false;
    return database_run(own,
                        "INSERT INTO games (holder, id, game, is_seed_chosen)"
                        " SELECT ?5, ?6, ?2, EXISTS (SELECT 1" ATTEMPTS_AT_DAILY ")",
                        VALUES(TEXT(game->player), TEXT(game->game), NUMBER(game->day),
                               TEXT(game->table), NUMBER(game->score.holder),
                               NUMBER(is_taken ? clock_entropy() : game->score.id)));
}

bool write_game(struct store *store, const struct game_write *write, const char *log)
{
    static const char *const STATES[] = {"open", "finished", "abandoned"};
    const struct stored_game *game = &write->game;
    const struct score *score = &game->score;
    if (!hold_row(&store->own, write))
        return false;
    bool is_practice =
        game->day &&
        (game->is_seed_chosen ||
         database_number(&store->own, "SELECT is_seed_chosen FROM games WHERE holder = ?1",
                         VALUES(NUMBER(score->holder))));
    pthread_mutex_lock(&store->lock);
    store->practice_holder = is_practice ? score->holder : 0;
    pthread_mutex_unlock(&store->lock);
    database_run(
        &store->own,
        "UPDATE games SET score_table = ?2, player = ?3, name = ?4, opponent = nullif(?5, ''),"
        " rules_version = ?6, options = ?7, seed = ?8, is_seed_chosen = ?9, day = ?10,"
        " save_group = ?11, state = ?12, score = ?13, level = ?14, is_assisted = ?15, time = ?16,"
        " ticks = ?17, log = ?18, position = ?21,"
        " is_ranked = ?19 IS NULL AND NOT ?22 OR is_ranked IS 1,"
        " shared_in = coalesce(?19, shared_in),"
        " is_copy_due = ?13 > 0 AND coalesce(?19, shared_in) NOTNULL,"
        " recency = CASE WHEN ?20 THEN (SELECT coalesce(max(recency), 0) + 1 FROM games"
        "  WHERE player = ?3 AND log IS NOT NULL) ELSE recency END "
        "WHERE holder = ?1",
        VALUES(NUMBER(score->holder), TEXT(game->table), TEXT(game->player), TEXT(score->name),
               TEXT(game->opponent), NUMBER(game->rules_version), TEXT(game->options),
               NUMBER(score->seed), NUMBER(game->is_seed_chosen || is_practice), NUMBER(game->day),
               TEXT(game->save_group), TEXT(STATES[game->state]), NUMBER(score->points),
               NUMBER(score->level), NUMBER(score->assisted), NUMBER(score->time),
               NUMBER(game->ticks), BLOB(log), TEXT(is_practice ? NULL : store->shared_in),
               NUMBER(write->is_worth_replaying), NUMBER(game->position), NUMBER(is_practice)));
    apply_hosts_decisions(&store->own, score->holder);
    if (log && write->is_last)
        limit_logs(&store->own, score->holder, strlen(log));
    return true;
}

/* A game that can still be continued goes without its log, since a save is private. */
bool copy_due_games(struct store *store)
{
    enum { COLUMNS = 18, HOLDER = 3, LOG = 16 };
    database_begin(&store->own); /* so that no older copy can follow a newer one */
    database_begin(&store->shared);
    sqlite3_stmt *row = database_query(
        &store->own,
        "SELECT id, game, score_table, holder, CASE player WHEN '' THEN ?2 ELSE player END, name,"
        " opponent, rules_version, options, seed, is_seed_chosen, day, score, level, is_assisted,"
        " time, CASE state WHEN 'open' THEN NULL ELSE log END,"
        " CASE WHEN player IN bans THEN 'hidden' ELSE 1 END "
        "FROM games WHERE shared_in = ?1 AND is_copy_due",
        VALUES(TEXT(store->shared_in), TEXT(store->shared_key)));
    while (database_next(&store->own, row)) {
        struct value values[COLUMNS];
        for (int i = 0; i < COLUMNS; i++)
            values[i] = sqlite3_column_type(row, i) == SQLITE_INTEGER
                            ? NUMBER(sqlite3_column_int64(row, i))
                            : (struct value){i == LOG ? VALUE_BLOB : VALUE_TEXT,
                                             .text = (const char *)sqlite3_column_text(row, i)};
        database_run(
            &store->shared,
            "REPLACE INTO games (id, game, score_table, holder, player, name, opponent,"
            " rules_version, options, seed, is_seed_chosen, day, score, level, is_assisted, time,"
            " log, is_ranked) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14,"
            " ?15, ?16, ?17, ?18 WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1 AND game = ?2"
            "  AND score_table = ?3 AND score > ?13)",
            values);
        if (values[LOG].text)
            limit_logs(&store->shared, (uint64_t)values[HOLDER].number, strlen(values[LOG].text));
    }
    bool is_copied = database_commit(&store->shared) && !store->shared.is_in_memory;
    if (store->own.failure)
        is_copied =
            database_fail(&store->shared, SQLITE_ABORT,
                          safe_text("%s: %s", store->own.path, store->own.cause.message).text);
    if (is_copied)
        database_run(&store->own,
                     "UPDATE games SET is_copy_due = 0 WHERE shared_in = ?1 AND is_copy_due",
                     VALUES(TEXT(store->shared_in)));
    database_commit(&store->own);
    return is_copied;
}

/* Its score stays, and once it is no save its log can be shared. */
void store_abandon(struct store *store, const char *player, const struct stored_game *saved)
{
    writer_add_statement(
        store,
        "UPDATE games SET state = 'abandoned', is_copy_due = shared_in NOTNULL AND score > 0"
        " WHERE id = ?1 AND position = ?2 AND player = ?3 AND state = 'open'",
        VALUES(NUMBER(saved->score.id), NUMBER(saved->position), TEXT(player)));
}

#define RENAME "UPDATE games SET name = ?1, is_copy_due = shared_in NOTNULL AND score > 0 WHERE "

void store_rename_game(struct store *store, uint64_t holder, const char *name)
{
    writer_add_statement(store, RENAME "holder = ?2", VALUES(TEXT(name), NUMBER(holder)));
}

void store_rename_wins(struct store *store, const char *player, const char *name)
{
    writer_add_statement(store,
                         RENAME "score_table = '" WINS_TABLE "' AND score > 0 AND player = ?2",
                         VALUES(TEXT(name), TEXT(player)));
}

void store_write_choice(struct store *store, const char *player, const struct choice *choice)
{
    writer_add_statement(
        store, "REPLACE INTO choices VALUES (?1, ?2, ?3, ?4)",
        VALUES(TEXT(player), TEXT(choice->name), TEXT(choice->value), NUMBER(choice->config_hash)));
}
