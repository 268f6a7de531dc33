/* Reads what is left of a damaged database. */
#include "internal.h"

/* A page that cannot be read stops a query, which then starts again from the next row. */
enum { MOST_ROWS_SKIPPED = 100000 };

static int64_t copy_table(sqlite3 *damaged, struct database *into, const char *table,
                          const char *condition)
{
    struct buffer sql = {0};
    sqlite3_stmt *row = NULL;
    sqlite3_stmt *insert = NULL;
    buffer_format(&sql, "SELECT rowid, * FROM %s WHERE rowid >= ?1", table);
    sqlite3_prepare_v2(damaged, sql.bytes, -1, &row, NULL);
    buffer_clear(&sql);
    buffer_format(&sql, "REPLACE INTO %s SELECT ?1", table);
    for (int column = 2; column < sqlite3_column_count(row); column++)
        buffer_format(&sql, ", ?%d", column);
    buffer_add_text(&sql, condition);
    sqlite3_prepare_v2(into->handle, sql.bytes, -1, &insert, NULL);

    int64_t count = 0;
    int code = insert ? SQLITE_ROW : SQLITE_DONE;
    for (int64_t first = 1, tries = 0; code != SQLITE_DONE && tries < MOST_ROWS_SKIPPED; tries++) {
        sqlite3_bind_int64(row, 1, first++);
        while ((code = sqlite3_step(row)) == SQLITE_ROW) {
            first = max_int64(first, 1 + min_int64(sqlite3_column_int64(row, 0), INT32_MAX));
            for (int column = 1; column < sqlite3_column_count(row); column++)
                sqlite3_bind_value(insert, column, sqlite3_column_value(row, column));
            count += sqlite3_step(insert) == SQLITE_DONE;
            sqlite3_reset(insert);
        }
        sqlite3_reset(row);
    }
    sqlite3_finalize(row);
    sqlite3_finalize(insert);
    buffer_free(&sql);
    return count;
}

int64_t salvage_rows(const char *damaged_path, struct database *into)
{
    sqlite3 *damaged = NULL;
    sqlite3_open_v2(damaged_path, &damaged, SQLITE_OPEN_READONLY, "unix-none");
    sqlite3_db_config(damaged, SQLITE_DBCONFIG_ENABLE_VIEW, false, NULL);

    /* This lets SQLite read a file that has been cut short. */
    sqlite3_db_config(damaged, SQLITE_DBCONFIG_WRITABLE_SCHEMA, true, NULL);
    database_begin(into);
    copy_table(damaged, into, "closed_imports", "");
    copy_table(damaged, into, "bans", "");
    copy_table(damaged, into, "fingerprints", "");

    /* Old files have just been brought in again, with what a host had removed. */
    database_run(into,
                 "DELETE FROM games WHERE holder = 0"
                 " AND (+id IN closed_imports OR +player IN closed_imports)",
                 NULL);
    database_run(into, "DELETE FROM players WHERE key IN closed_imports", NULL);
    database_run(into, "DELETE FROM choices WHERE player IN closed_imports", NULL);
    copy_table(damaged, into, "players", "");
    copy_table(damaged, into, "choices", "");

    /* A game that is being played has been written to the new file already. */
    int64_t games =
        copy_table(damaged, into, "games",
                   " WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1 AND +holder != 0)");
    sqlite3_close(damaged);
    return database_commit(into) ? games : 0;
}
