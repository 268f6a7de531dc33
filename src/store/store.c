/* Opening the store whatever state its files are in, and saying what is wrong with them. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

static bool set_aside(struct store *store, struct database *database)
{
    struct buffer aside = {0};
    bool ok = database_set_aside(database, &aside);
    struct safe_text line = safe_text(
        "The database was damaged, so a new one is begun. The old is set aside as %s", aside.bytes);
    if (ok)
        store_notify(store, line.text, true);
    buffer_free(&aside);
    return ok;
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

bool store_connect(struct store *store, struct database *database)
{
    struct database fresh = {database->path, database->is_shared};
    if (!open_file(store, &fresh) &&
        !(is_damaged(&fresh) && set_aside(store, &fresh) && open_file(store, &fresh))) {
        database_close(&fresh);
        database_forget_failure(database);
        return database_fail(database, fresh.failure, fresh.cause.message);
    }
    database_close(database);
    *database = fresh;
    return true;
}

/* So that there is something to read: whatever earlier releases stored. */
static void stand_in(struct store *store, struct database *database)
{
    database_close(database);
    database_forget_failure(database);
    database->is_in_memory = true;
    database_open(database);
    bring_in_old_files(store, database);
}

bool store_recover(struct store *store, struct database *database)
{
    if (!is_damaged(database) && database->failure != SQLITE_READONLY_DBMOVED)
        return false;
    if (is_damaged(database))
        set_aside(store, database);
    if (!store_connect(store, database))
        stand_in(store, database);
    return !database->is_in_memory;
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
    struct safe_text line =
        safe_text("Cannot open %s: %s", database->path, database->cause.message);
    if (!is_new)
        store_notify(store, line.text, true);
    stand_in(store, database);
}

struct store *store_open(struct store_options options)
{
    struct store *store = memory_new(1, sizeof *store);
    store->options = options;
    store->ranked_in = location_ranked_in(options);
    snprintf(store->shared_key, sizeof store->shared_key, "account-%ld", (long)getuid());
    pthread_mutex_init(&store->lock, NULL);
    if (!child_pipe(store->notice_pipe))
        store->notice_pipe[0] = store->notice_pipe[1] = -1;
    signal(SIGXFSZ, SIG_IGN); /* the write fails instead */

    store->own.path = store_scores_path((struct store_options){0});
    open_database(store, &store->own);
    if (*store->ranked_in) {
        store->shared = (struct database){store_scores_path(options), .is_shared = true};
        open_database(store, &store->shared);
        writer_catch_up(store);
    }
    return store;
}

void store_close(struct store *store, struct buffer *warnings)
{
    if (!store)
        return;
    if (!store_wait(store) || error_is_set(&store->copy_failure))
        writer_catch_up(store);
    store_recover(store, &store->own);
    store_recover(store, &store->shared);
    if (store->warnings.size > 0)
        buffer_add_text(warnings, store->warnings.bytes);
    if (error_is_set(&store->write_failure))
        buffer_format(warnings, "%s\n", store->write_failure.message);
    if (error_is_set(&store->copy_failure))
        buffer_format(warnings, "%s\n", store->copy_failure.message);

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
    free(store->ranked_in);
    free(store);
}
