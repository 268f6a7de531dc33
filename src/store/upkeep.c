/* Backing the databases up, and checking them. */
#include <string.h>
#include <sys/stat.h>

#include "internal.h"
#include "ttycade/core/file.h"
#include "ttycade/store/roster.h"

/* In one step, since a write by anybody would send a backup of several back to its start. Writers
 * wait meanwhile, so the copy is not flushed to the disk until they can go on. */
static int copy_pages(sqlite3 *from, const char *path)
{
    sqlite3 *to = NULL;
    int code = sqlite3_open_v2(path, &to, SQLITE_OPEN_READWRITE, "unix-none");
    sqlite3_exec(to, "PRAGMA journal_mode = off; PRAGMA synchronous = off", NULL, NULL, NULL);
    sqlite3_backup *backup =
        code == SQLITE_OK ? sqlite3_backup_init(to, "main", from, "main") : NULL;
    code = backup ? sqlite3_backup_step(backup, -1) : SQLITE_CANTOPEN;
    sqlite3_backup_finish(backup);
    sqlite3_close(to);
    return code;
}

static bool is_database(const char *path)
{
    sqlite3 *handle = NULL;
    sqlite3_open_v2(path, &handle, SQLITE_OPEN_READONLY, "unix-none");
    int code = sqlite3_exec(handle, "PRAGMA user_version", NULL, NULL, NULL);
    sqlite3_close(handle);
    return code != SQLITE_NOTADB;
}

bool store_back_up(struct store *store, bool is_shared, const char *path, struct error *error)
{
    struct database *database = store_ready(store, is_shared);
    struct atomic_file file;
    struct stat status;
    if (database->is_in_memory)
        return error_set(error, "there is no database that can be read at %s", database->path);
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(error, "cannot write %s: a backup needs the name of a file", path);
    if (!is_database(path))
        return error_set(error, "%s is there already, and is no backup; choose another name", path);
    if (!atomic_file_open(&file, path, error))
        return false;
    fchmod(fileno(file.stream), S_IRUSR | S_IWUSR);
    int code = copy_pages(database->handle, file.temporary);
    if (code == SQLITE_DONE)
        return atomic_file_publish(&file, error);
    atomic_file_discard(&file);
    return error_set(error, "cannot copy %s to %s: %s", database->path, path, sqlite3_errstr(code));
}

static void check_database(struct store *store, bool is_shared, struct buffer *problems)
{
    struct database *database = store_begin(store, is_shared);
    database_run(database, "REPLACE INTO closed_imports VALUES ('check')", NULL);
    database_run(database, "DELETE FROM closed_imports WHERE item = 'check'", NULL);
    if (!database_commit(database)) {
        buffer_format(problems, "nothing can be saved in %s: %s\n", database->path,
                      database->cause.message);
        return;
    }
    char verdict[8] = "";
    sqlite3_stmt *row = database_query(database, "PRAGMA quick_check(1)", NULL);
    while (database_next(database, row))
        column_text(row, 0, verdict, sizeof verdict);
    if (verdict[0] && strcmp(verdict, "ok") != 0)
        buffer_format(problems, "%s is damaged; restore a backup\n", database->path);
    else if (database->failure)
        buffer_format(problems, "cannot read %s: %s\n", database->path, database->cause.message);
}

void store_check(struct store *store, struct buffer *problems)
{
    check_database(store, false, problems);
    if (store->shared.path)
        check_database(store, true, problems);
}
