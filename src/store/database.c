/* Opening a database, and running statements on it. */
#include "database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "ttycade/core/safe_text.h"
#include "ttycade/core/text.h"

enum { SCHEMA_VERSION = 2, ABANDONED_LOCK_SECONDS = 30, FIRST_IMPORT_SECONDS = 120 };

/* Later versions only add tables and indexes, so this also brings an older database up to date. */
static const char SCHEMA[] =
    "CREATE TABLE IF NOT EXISTS players (key TEXT PRIMARY KEY, name TEXT, first_seen INT, "
    "last_seen INT);"
    "CREATE TABLE IF NOT EXISTS choices (player TEXT, name TEXT, value TEXT, config_hash INT,"
    "  PRIMARY KEY (player, name));"
    "CREATE TABLE IF NOT EXISTS imported_files (path TEXT PRIMARY KEY, size INT, time INT,"
    " hash INT,  problem TEXT);"
    "CREATE TABLE IF NOT EXISTS fingerprints (player TEXT PRIMARY KEY, fingerprint TEXT);"
    "CREATE TABLE IF NOT EXISTS bans (player TEXT PRIMARY KEY);"
    "CREATE TABLE IF NOT EXISTS closed_imports (\n"
    "  item PRIMARY KEY          -- a visitor's key or a game's id, that old files cannot change\n"
    ");"
    "CREATE TABLE IF NOT EXISTS games (\n"
    "  id INT, game TEXT, score_table TEXT,\n"
    "  holder INT DEFAULT 0,     -- the token of the process that last wrote it; 0 if imported\n"
    "  player TEXT, name TEXT, opponent TEXT,\n"
    "  rules_version INT, options TEXT, seed INT, is_seed_chosen INT, day INT, save_group TEXT,\n"
    "  state TEXT CHECK (state IN ('open', 'finished', 'abandoned')),\n"
    "  score INT DEFAULT 0, level INT, is_assisted INT, time INT, ticks INT DEFAULT 0,\n"
    "  position INT,             -- a hash that changes when a move is made\n"
    "  recency INT,              -- a player's last game has their highest, whatever the clock\n"
    "  is_ranked INT,            -- in this database's top tens; 'hidden', which is false, by a "
    "ban\n"
    "  shared_in TEXT,           -- the path given to --scores, if any\n"
    "  is_copy_due INT,          -- it has changed since it was copied there\n"
    "  log BLOB,\n"
    "  PRIMARY KEY (id, game, score_table));"
    "CREATE INDEX IF NOT EXISTS ranks ON games (game, score_table, score DESC, time)"
    "  WHERE score > 0 AND is_ranked;"
    "CREATE INDEX IF NOT EXISTS owners ON games (game, score_table, " OWNER ", score DESC, time)"
    "  WHERE score > 0 AND is_ranked;"
    "CREATE INDEX IF NOT EXISTS namesakes ON players (name);"
    "CREATE INDEX IF NOT EXISTS matches ON games"
    "  (game, score_table, time, player, name, opponent, score, is_ranked)"
    "  WHERE " RECORDS_A_MATCH ";"
    "CREATE INDEX IF NOT EXISTS saves ON games (player, game) WHERE state = 'open';"
    "CREATE INDEX IF NOT EXISTS bests ON games (player, game, score_table, score) WHERE score > 0;"
    "CREATE INDEX IF NOT EXISTS dailies ON games (player, game, day) WHERE day > 0;"
    "CREATE INDEX IF NOT EXISTS recent ON games (player, recency) WHERE log IS NOT NULL;"
    "CREATE INDEX IF NOT EXISTS holders ON games (holder);"
    "CREATE INDEX IF NOT EXISTS copies_due ON games (shared_in) WHERE is_copy_due;";

bool database_fail(struct database *database, int code, const char *cause)
{
    if (!database->failure) {
        database->failure = code;
        database->was_locked = (code & 0xff) == SQLITE_BUSY;
        error_set(&database->cause, "%s", cause);
    }
    return false;
}

void database_forget_failure(struct database *database)
{
    database->failure = 0;
}

static bool check(struct database *database, int code)
{
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return true;
    int kind = code & 0xff;
    int system_error = sqlite3_system_errno(database->handle);
    const char *cause = kind == SQLITE_FULL   ? "the disk is full"
                        : kind == SQLITE_BUSY ? "another process has the database locked"
                        : (kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN) && system_error
                            ? strerror(system_error)
                            : sqlite3_errmsg(database->handle);
    return database_fail(database, code, cause);
}

static void execute(struct database *database, const char *sql)
{
    if (!database->failure)
        check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

/* Without locks SQLite can use a folder as one, but a killed process leaves that behind. */
static void clear_abandoned_lock(const struct database *database)
{
    struct buffer lock = {0};
    struct stat status;
    buffer_format(&lock, "%s.lock", database->path);
    if (stat(lock.bytes, &status) == 0 && time(NULL) - status.st_mtime > ABANDONED_LOCK_SECONDS)
        rmdir(lock.bytes);
    buffer_free(&lock);
}

static const char *choose_locking(struct database *database)
{
    struct stat status = {0};
    int file = open(database->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0 || fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        database_fail(database, SQLITE_CANTOPEN, file < 0 ? strerror(errno) : "it is not a file");
    database->inode = status.st_ino;
    bool has_locks = fcntl(file, F_SETLK, &(struct flock){.l_type = F_RDLCK, .l_len = 1}) == 0;
    close(file);
    clear_abandoned_lock(database);
    return has_locks ? NULL : "unix-dotfile";
}

static int read_version(struct database *database)
{
    int version = (int)database_number(database, "PRAGMA user_version", NULL);
    if (version > SCHEMA_VERSION)
        database_fail(database, SQLITE_ERROR,
                      "the database is from a newer ttycade, and is left alone; upgrade to use it");
    return version;
}

void database_open(struct database *database)
{
    const char *locking = database->is_in_memory ? NULL : choose_locking(database);
    if (!database->failure)
        check(database, sqlite3_open_v2(database->is_in_memory ? ":memory:" : database->path,
                                        &database->handle,
                                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, locking));
    if (database->failure)
        return;
    sqlite3_extended_result_codes(database->handle, true);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, false, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_VIEW, false, NULL);
    database_set_patience(database, DATABASE_PATIENCE_SECONDS);
    bool is_current = read_version(database) >= SCHEMA_VERSION;

    /* Others can read during a long import, for as long as it is not spilled into the file. */
    execute(database,
            "PRAGMA fullfsync = on; PRAGMA secure_delete = fast; PRAGMA cache_spill = 50000;");

    /* WAL does not work on NFS. A journal that stays has room even when the disk has none, but in
     * a shared folder it would be one account's. */
    if (!database->is_shared)
        execute(database, "PRAGMA journal_mode = persist; PRAGMA journal_size_limit = 1000000;");
    if (is_current)
        return;
    database_set_patience(database, FIRST_IMPORT_SECONDS); /* another process may be at it */
    database_begin(database);
    database_set_patience(database, DATABASE_PATIENCE_SECONDS);
    if (read_version(database) < SCHEMA_VERSION) {
        execute(database, SCHEMA);
        execute(database, safe_text("PRAGMA user_version = %d", SCHEMA_VERSION).text);
    }
}

void database_close(struct database *database)
{
    for (sqlite3_stmt *statement;
         database->handle && (statement = sqlite3_next_stmt(database->handle, NULL));)
        sqlite3_finalize(statement);
    sqlite3_close(database->handle);
    database->handle = NULL;
}

void database_set_patience(struct database *database, int seconds)
{
    if (database->handle)
        sqlite3_busy_timeout(database->handle, seconds * 1000);
}

bool database_set_aside(struct database *database, struct buffer *aside)
{
    struct stat status;
    database_close(database);
    buffer_format(aside, "%s.damaged-%llu", database->path, (unsigned long long)database->inode);

    /* The lock keeps a second process from moving the new file that the first has made. */
    int file = open(database->path, O_RDWR | O_CLOEXEC);
    flock(file, LOCK_EX);
    bool is_there = stat(database->path, &status) == 0 && status.st_ino == database->inode;
    bool ok = !is_there || rename(database->path, aside->bytes) == 0;
    close(file);
    return ok;
}

/* A disk that fills up then still has room for the journal of a transaction that frees pages. */
static void grow_journal(const struct database *database)
{
    enum { RESERVE_BYTES = 256 << 10 };
    struct buffer path = {0};
    struct stat status;
    buffer_format(&path, "%s-journal", database->path);
    int journal = open(path.bytes, O_WRONLY | O_APPEND | O_CLOEXEC);
    while (fstat(journal, &status) == 0 && status.st_size < RESERVE_BYTES &&
           write(journal, (char[16384]){0}, 16384) > 0)
        continue;
    close(journal);
    buffer_free(&path);
}

void database_begin(struct database *database)
{
    if (database->failure || !sqlite3_get_autocommit(database->handle))
        return;
    clear_abandoned_lock(database);
    execute(database, "BEGIN IMMEDIATE");
    read_version(database); /* a newer release may have come since it was opened */
    if (!database->failure && !database->is_shared && !database->is_in_memory)
        grow_journal(database);
}

bool database_commit(struct database *database)
{
    if (database->handle && !sqlite3_get_autocommit(database->handle))
        execute(database, "COMMIT");
    if (database->handle && !sqlite3_get_autocommit(database->handle))
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return !database->failure;
}

/* Each statement is prepared once. */
sqlite3_stmt *database_query(struct database *database, const char *sql, const struct value *values)
{
    if (database->failure)
        return NULL;
    sqlite3_stmt *statement = sqlite3_next_stmt(database->handle, NULL);
    while (statement && strcmp(sqlite3_sql(statement), sql) != 0)
        statement = sqlite3_next_stmt(database->handle, statement);
    if (!statement &&
        !check(database, sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL)))
        return NULL;
    for (int i = 0; i < sqlite3_bind_parameter_count(statement); i++) {
        const char *text = values[i].text;
        if (values[i].kind == VALUE_NUMBER)
            sqlite3_bind_int64(statement, i + 1, values[i].number);
        else if (values[i].kind == VALUE_BLOB && text)
            sqlite3_bind_blob(statement, i + 1, text, (int)strlen(text), SQLITE_STATIC);
        else
            sqlite3_bind_text(statement, i + 1, text, -1, SQLITE_STATIC);
    }
    return statement;
}

bool database_next(struct database *database, sqlite3_stmt *row)
{
    int code = database->failure ? SQLITE_DONE : sqlite3_step(row);
    check(database, code);
    if (code != SQLITE_ROW)
        sqlite3_reset(row);
    return code == SQLITE_ROW;
}

int64_t database_number(struct database *database, const char *sql, const struct value *values)
{
    int64_t number = 0;
    for (sqlite3_stmt *row = database_query(database, sql, values); database_next(database, row);)
        number = sqlite3_column_int64(row, 0);
    return number;
}

int database_run(struct database *database, const char *sql, const struct value *values)
{
    database_number(database, sql, values);
    return database->failure ? 0 : sqlite3_changes(database->handle);
}

const char *column_raw_text(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

void column_text(sqlite3_stmt *row, int column, char *text, size_t size)
{
    snprintf(text, size, "%s", column_raw_text(row, column));
    text_sanitize(text);
}
