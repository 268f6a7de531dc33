/* Opening the store whatever state its files are in, and saying what is wrong with them. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "import/import.h"
#include "internal.h"
#include "ttycade/core/child.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { MOST_PROBLEMS_TOLD = 5, MANY_OLD_FILES = 200 };

void store_notify(struct store *store, const char *line, bool is_warning)
{
    pthread_mutex_lock(&store->lock);
    if (store->notices.size == 0 && write(store->notice_pipe[1], "", 1) < 0) {
        /* Then it is shown when the player next does something. */
    }
    buffer_add_line_once(&store->notices, line);
    if (is_warning)
        buffer_add_line_once(&store->warnings, line);
    pthread_mutex_unlock(&store->lock);
}

bool store_take_notice(struct store *store, struct safe_text *notice)
{
    if (!store)
        return false;
    pthread_mutex_lock(&store->lock);
    bool has_any = store->notices.size > 0;
    if (has_any) {
        size_t size = strcspn(store->notices.bytes, "\n");
        *notice = safe_text("%.*s", (int)size, store->notices.bytes);
        buffer_consume(&store->notices, size + 1);
    }
    if (has_any && store->notices.size == 0 && read(store->notice_pipe[0], &(char){0}, 1) < 0) {
        /* It was not written. */
    }
    pthread_mutex_unlock(&store->lock);
    if (has_any)
        writer_try_again(store);
    return has_any;
}

int store_notice_descriptor(const struct store *store)
{
    return store ? store->notice_pipe[0] : -1;
}

struct database *store_ranking(struct store *store)
{
    return store->shared.path ? &store->shared : &store->own;
}

static void bring_in_old_files(struct store *store, struct database *database)
{
    struct buffer problems = {0};
    buffer_add_text(&problems, "");
    import_old_files(database, store->options, store->shared_key, &problems);
    if (database_commit(database) && !database->is_in_memory) {
        struct lines lines = lines_of(problems.bytes);
        for (const char *line; (line = lines_next(&lines)) && lines.number <= MOST_PROBLEMS_TOLD;)
            store_notify(store, line, true);
    }
    buffer_free(&problems);
}

static bool is_damaged(const struct database *database)
{
    return (database->failure & 0xff) == SQLITE_CORRUPT || database->failure == SQLITE_NOTADB;
}

/* A new file gets its tables and the old files in one transaction. One that has tables is of use
 * even if what has been added to the old files since cannot be brought in just now. */
static bool open_file(struct store *store, struct database *database)
{
    database_forget_failure(database);
    if (location_create(database, store->options))
        database_open(database);
    bool has_tables = !database->failure && sqlite3_get_autocommit(database->handle);
    bring_in_old_files(store, database);
    if (has_tables && !is_damaged(database))
        database_forget_failure(database);
    return !database->failure;
}

/* `fresh` is a damaged file's, and becomes that of a new one with whatever can still be read. */
static bool replace_damaged(struct store *store, struct database *fresh)
{
    struct buffer aside = {0};
    bool is_moved = database_set_aside(fresh, &aside);
    bool ok = is_moved && open_file(store, fresh);
    int64_t games = ok ? salvage_rows(aside.bytes, fresh) : 0;
    struct safe_text line = safe_text(
        "The database was damaged. %lld game%s could be read from it, and it is set aside as %s",
        (long long)games, text_plural(games, "s"), aside.bytes);
    if (is_moved)
        store_notify(store, line.text, true);
    buffer_free(&aside);
    return ok;
}

bool store_connect(struct store *store, struct database *database)
{
    struct database fresh = {database->path, database->is_shared};
    if (is_damaged(database) && !database->is_in_memory) {
        database_close(database);
        fresh = *database;
    } else {
        open_file(store, &fresh);
    }
    if (is_damaged(&fresh) ? !replace_damaged(store, &fresh) : fresh.failure) {
        database_close(&fresh);
        database_forget_failure(database);
        return database_fail(database, fresh.failure, fresh.cause.message);
    }
    database_close(database);
    *database = fresh;
    return true;
}

/* So that there is something to read: whatever earlier releases stored, unless the file may have
 * overtaken that. */
static void open_in_memory(struct store *store, struct database *database)
{
    database_close(database);
    database_forget_failure(database);
    database->is_in_memory = true;
    database_open(database);
    struct stat status;
    if (stat(database->path, &status) != 0 || status.st_size == 0)
        bring_in_old_files(store, database);
    database_commit(database);
}

bool store_recover(struct store *store, struct database *database)
{
    if (!is_damaged(database) && (database->failure & 0xff) != SQLITE_READONLY)
        return false;
    if (!store_connect(store, database))
        open_in_memory(store, database);
    return !database->is_in_memory;
}

struct database *store_begin(struct store *store, bool is_ranking)
{
    struct database *database = store_ready(store, is_ranking);
    database_set_patience(database, DATABASE_PATIENCE_SECONDS);
    if (database->is_in_memory)
        store_connect(store, database);
    database_begin(database);
    return database;
}

static bool has_shared_file(const struct store *store)
{
    const struct database *shared = &store->shared;
    return shared->handle && !shared->is_in_memory;
}

void store_run_in_both(struct store *store, const char *sql, const struct value *values)
{
    database_run(&store->own, sql, values);
    if (has_shared_file(store))
        database_run(&store->shared, sql, values);
}

bool store_commit_both(struct store *store, struct error *error)
{
    struct database *own = &store->own;
    struct database *shared = &store->shared;
    if (own->failure)
        database_fail(shared, own->failure, own->cause.message);
    if (has_shared_file(store) && !database_commit(shared))
        database_fail(own, SQLITE_ABORT,
                      safe_text("%s: %s", shared->path, shared->cause.message).text);
    return database_commit(own) || error_set(error, "nothing was changed: %s", own->cause.message);
}

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

/* A file is not made until there is something to put in it, and failing to make one is not worth a
 * word until then. */
static void open_database(struct store *store, struct database *database)
{
    bool is_new = is_missing(database->path);
    size_t old_files = is_new ? import_count_old_files(database, store->options) : 0;
    if (old_files > MANY_OLD_FILES && isatty(STDERR_FILENO))
        fputs("Bringing in your earlier games, which is done only once...\n", stderr);
    if ((!is_new || old_files > 0) && store_connect(store, database))
        return;
    if (!is_new) {
        error_set(&database->open_failure, "Cannot open %s: %s", database->path,
                  database->cause.message);
        store_notify(store, database->open_failure.message, false);
    }
    open_in_memory(store, database);
}

struct store *store_open(struct store_options options)
{
    struct store *store = memory_new(1, sizeof *store);
    store->options = options;
    store->shared_in = location_shared_in(options);
    account_shared_key(store->shared_key);
    pthread_mutex_init(&store->lock, NULL);
    if (!child_pipe(store->notice_pipe))
        store->notice_pipe[0] = store->notice_pipe[1] = -1;
    signal(SIGXFSZ, SIG_IGN); /* the write fails instead */

    store->own.path = store_scores_path(NULL);
    open_database(store, &store->own);
    if (store->shared_in) {
        store->shared = (struct database){store_scores_path(options.scores), .is_shared = true};
        open_database(store, &store->shared);
        writer_catch_up(store);
    }
    return store;
}

static time_t time_written(const struct database *database)
{
    struct stat status;
    return stat(database->path, &status) == 0 ? status.st_mtime : 0;
}

/* There is no later chance, so it waits its turn for as long as other processes are writing. */
static void write_for_the_last_time(struct store *store)
{
    time_t before;
    do {
        before = time_written(&store->own);
        writer_catch_up(store);
    } while (error_is_set(&store->write_failure) && store->own.was_locked &&
             time_written(&store->own) != before);
}

void store_close(struct store *store, struct buffer *warnings)
{
    if (!store)
        return;
    if (!store_wait(store) || error_is_set(&store->copy_failure))
        write_for_the_last_time(store);
    store_recover(store, &store->own);
    store_recover(store, &store->shared);
    if (store->warnings.size > 0)
        buffer_add_text(warnings, store->warnings.bytes);
    const struct error *failures[] = {&store->own.open_failure, &store->shared.open_failure,
                                      &store->write_failure, &store->copy_failure};
    for (size_t i = 0; i < COUNT_OF(failures); i++)
        if (error_is_set(failures[i]))
            buffer_format(warnings, "%s\n", failures[i]->message);

    writer_free(store);
    database_close(&store->own);
    database_close(&store->shared);
    close(store->notice_pipe[0]);
    close(store->notice_pipe[1]);
    pthread_mutex_destroy(&store->lock);
    buffer_free(&store->notices);
    buffer_free(&store->warnings);
    free(store->own.path);
    free(store->shared.path);
    free(store->shared_in);
    free(store);
}
