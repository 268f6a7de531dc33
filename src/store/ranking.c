/* Top tens of games, and the list of tables. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

#define IN_TABLE " WHERE score > 0 AND is_ranked AND game = ?1 AND score_table = ?2"

static struct score column_owned_score(sqlite3_stmt *row)
{
    struct score score = column_score(row);
    column_text(row, SCORE_COLUMN_COUNT, score.owner, sizeof score.owner);
    return score;
}

int top_ten_place_of(const struct top_ten *table, const char *owner)
{
    for (int place = 0; *owner && place < table->count; place++)
        if (strcmp(table->entries[place].owner, owner) == 0)
            return place;
    return -1;
}

static void read_top_games(struct database *database, struct top_ten *table)
{
    const struct value *values = VALUES(TEXT(table->game), TEXT(table->name));
    sqlite3_stmt *row =
        database_query(database,
                       "SELECT " SCORE_COLUMNS ", " OWNER " FROM games INDEXED BY ranks" IN_TABLE
                       " ORDER BY score DESC, time",
                       values);
    for (table->count = 0; table->count < TOP_TEN && database_next(database, row);) {
        struct score score = column_owned_score(row);
        if (top_ten_place_of(table, score.owner) < 0)
            table->entries[table->count++] = score;
    }
    sqlite3_reset(row);
}

/* It skips from owner to owner in their index, so it costs the same however much they play. */
static void read_own_place(struct database *database, struct top_ten *table, const char *owner)
{
#define OWNERS " FROM games INDEXED BY owners" IN_TABLE " AND " OWNER
#define AHEAD " AND score >= ?4 AND (score > ?4 OR time < ?5)"
    table->own_rank = 0;
    if (!*owner || table->count < TOP_TEN || top_ten_place_of(table, owner) >= 0)
        return;
    const struct value *values = VALUES(TEXT(table->game), TEXT(table->name), TEXT(owner));
    sqlite3_stmt *row = database_query(database,
                                       "SELECT " SCORE_COLUMNS ", " OWNER OWNERS
                                       " = ?3 ORDER BY score DESC, time LIMIT 1",
                                       values);
    struct score own = {0};
    while (database_next(database, row))
        own = column_owned_score(row);
    if (own.points == 0)
        return;
    table->entries[TOP_TEN] = own;
    table->own_rank = (int)database_number(
        database,
        "WITH RECURSIVE others(owner) AS (SELECT '' UNION ALL SELECT (SELECT " OWNER OWNERS
        " > owner ORDER BY 1 LIMIT 1) FROM others WHERE owner NOTNULL) "
        "SELECT 1 + (SELECT count(*)" OWNERS " IS NULL" AHEAD ") + count(*) FROM others"
        " WHERE EXISTS (SELECT 1" OWNERS " = owner" AHEAD ")",
        VALUES(TEXT(table->game), TEXT(table->name), TEXT(owner), NUMBER(own.points),
               NUMBER(own.time)));
}

static void name_visitors(struct database *own, struct top_ten *table)
{
    for (int place = 0; place < table->count + (table->own_rank > 0); place++) {
        struct score *score = &table->entries[place];
        const struct value *values = VALUES(TEXT(score->owner));
        sqlite3_stmt *row = database_query(
            own,
            "SELECT name || coalesce('#' || nullif((SELECT count(*) FROM players WHERE name ="
            " p.name AND key != '' AND rowid <= p.rowid), 1), '') FROM players AS p"
            " WHERE key = ?1 AND key != '' AND name != ''",
            values);
        while (database_next(own, row))
            column_text(row, 0, score->name, sizeof score->name);
        if (text_starts_with(score->owner, GUEST_OWNER) &&
            database_number(own, NAME_IS_TAKEN, VALUES(TEXT(score->name))))
            snprintf(score->name, sizeof score->name, "%s", safe_text("%s?", score->name).text);
    }
}

void read_top_ten(struct store *store, struct top_ten *table, const char *owner)
{
    struct database *database = store_ranking(store);
    if (strcmp(table->name, WINS_TABLE) == 0) {
        read_top_wins(database, table, owner);
    } else {
        read_top_games(database, table);
        read_own_place(database, table, owner);
    }
    name_visitors(&store->own, table);
}

void store_read_top_ten_for(struct store *store, struct top_ten *table, const char *owner)
{
    table->count = table->own_rank = 0;
    for (int tries = 0; store && tries < 2; tries++) {
        store_ready(store, false);
        store_ready(store, true);
        read_top_ten(store, table, owner);
        if (!store_recover(store, store_ranking(store)))
            return;
    }
}

void store_read_top_ten(struct store *store, struct top_ten *table)
{
    store_read_top_ten_for(store, table, "");
}

/* Two statements, because SQLite would step through a table's rows to compare a pair of columns. */
static struct table_name table_after(struct database *database, const struct table_name *table)
{
#define TABLES "SELECT game, score_table FROM games WHERE is_ranked AND score > 0 AND "
    static const char *const NEXT[] = {
        TABLES "game = ?1 AND score_table > ?2 ORDER BY score_table LIMIT 1",
        TABLES "game > ?1 ORDER BY game, score_table LIMIT 1",
    };
    struct table_name next = {0};
    for (int i = 0; i < 2 && !next.game[0]; i++) {
        const struct value *values = VALUES(TEXT(table->game), TEXT(table->name));
        sqlite3_stmt *row = database_query(database, NEXT[i], values);
        while (database_next(database, row)) {
            column_text(row, 0, next.game, sizeof next.game);
            column_text(row, 1, next.name, sizeof next.name);
        }
    }
    return next;
}

static int by_name(const struct table_name *a, const struct table_name *b)
{
    int order = strcmp(a->game, b->game);
    return order ? order : strcmp(a->name, b->name);
}

static int standing_then_newest(const void *a, const void *b)
{
    uint64_t a_age = 0 - score_table_parts(((const struct table_name *)a)->name).day;
    uint64_t b_age = 0 - score_table_parts(((const struct table_name *)b)->name).day;
    return a_age == b_age ? by_name(a, b) : a_age < b_age ? -1 : 1;
}

static struct table_list list_tables(struct database *database, const char *game)
{
    struct table_list tables = {0};
    size_t capacity = 0;
    struct table_name last = {0};
    snprintf(last.game, sizeof last.game, "%s", game ? game : "");
    for (;;) {
        /* A name that had to be cut or cleaned to be shown might lead back to itself. */
        struct table_name next = table_after(database, &last);
        if (by_name(&next, &last) <= 0 || (game && strcmp(next.game, game) != 0))
            break;
        tables.list = memory_reserve(tables.list, &capacity, tables.count + 1, sizeof next);
        tables.list[tables.count++] = last = next;
    }
    return tables;
}

struct table_list store_list_tables(struct store *store, const char *game)
{
    struct table_list tables = list_tables(store_ready(store, true), game);
    if (!store || !store_recover(store, store_ranking(store)))
        return tables;
    free(tables.list);
    return list_tables(store_ready(store, true), game);
}

struct top_ten top_ten_named(const struct table_name *name)
{
    struct top_ten table = {0};
    memcpy(table.game, name->game, sizeof table.game);
    memcpy(table.name, name->name, sizeof table.name);
    return table;
}

void table_list_put_newest_first(struct table_list *tables)
{
    if (tables->count > 0)
        qsort(tables->list, tables->count, sizeof *tables->list, standing_then_newest);
}
