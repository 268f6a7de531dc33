/* The thread that writes. It starts when there is a job, and ends when there is none. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "ttycade/core/memory.h"

static void append(struct job **list, struct job *job)
{
    while (*list)
        list = &(*list)->next;
    *list = job;
}

static struct job *latest_game(const struct store *store)
{
    struct job *latest = NULL;
    for (struct job *job = store->jobs; job; job = job->next)
        latest = job->sql ? latest : job;
    return latest;
}

/* A game's write takes the place of the one before it, and carries its log on. */
static void take_job(struct store *store, struct job *job)
{
    struct job *before = latest_game(store);
    struct buffer *more = &job->write.more_log;
    if (!job->sql && before && before->write.game.score.holder == job->write.game.score.holder) {
        job->log = before->log;
        if (!before->is_done)
            job->write.previous_position = before->write.previous_position;
        job->write.is_worth_replaying |= !before->is_done && before->write.is_worth_replaying;
        before->log = (struct buffer){0};
        before->is_done = true;
    }
    if (more->size > 0)
        buffer_add(&job->log, more->bytes, more->size);
    buffer_free(more);
    job->next = NULL;
    append(&store->jobs, job);
}

static void free_done_jobs(struct store *store, const struct job *except)
{
    for (struct job **link = &store->jobs, *job; (job = *link);) {
        if (!job->is_done || job == except) {
            link = &job->next;
            continue;
        }
        *link = job->next;
        for (int i = 0; i < JOB_MAX_VALUES; i++)
            free((void *)job->values[i].text);
        buffer_free(&job->log);
        buffer_free(&job->write.log_end);
        free(job);
    }
}

static void do_job(struct store *store, struct job *job)
{
    if (job->sql) {
        database_run(&store->own, job->sql, job->values);
        return;
    }
    size_t size = job->log.size;
    const char *log_end = job->write.log_end.bytes;
    buffer_add_text(&job->log, log_end ? log_end : "");
    store->was_refused = !write_game(store, &job->write, log_end ? job->log.bytes : NULL);
    job->log.size = size;
}

static bool do_jobs(struct store *store)
{
    struct database *own = &store->own;
    database_forget_failure(own);
    if (own->is_in_memory && !store_connect(store, own))
        return false;
    database_begin(own);
    for (struct job *job = store->jobs; job; job = job->next)
        if (!job->is_done)
            do_job(store, job);
    return database_commit(own);
}

/* On a full disk, the pages of old replays are the only room to be had. */
static bool make_room(struct store *store)
{
    enum { SPARE_BYTES = 64 << 10 };
    struct database *own = &store->own;
    if (own->failure != SQLITE_FULL || own->is_in_memory)
        return false;
    int64_t needed = SPARE_BYTES;
    for (const struct job *job = store->jobs; job; job = job->next)
        needed += (int64_t)job->log.size;
    database_forget_failure(own);
    database_begin(own);
    drop_logs(own, size_of_logs(own) - needed, true);
    return database_commit(own);
}

static void write_own(struct store *store)
{
    struct database *own = &store->own;
    bool had_failed = error_is_set(&store->write_failure);
    if (do_jobs(store) || ((store_recover(store, own) || make_room(store)) && do_jobs(store))) {
        for (struct job *job = store->jobs; job; job = job->next)
            job->is_done = true;
        store->write_failure = (struct error){""};
        if (had_failed)
            store_notify(store, "Saving works again, and nothing was lost", false);
    } else {
        error_set(&store->write_failure, "your game and choices were not saved in %s: %s",
                  own->path, own->cause.message);
        store_notify(store, safe_text("Nothing is being saved: %s", own->cause.message).text,
                     false);
    }
    free_done_jobs(store, latest_game(store));
}

static bool copy_games(struct store *store)
{
    database_forget_failure(&store->own);
    database_forget_failure(&store->shared);
    if (!database_number(&store->own, "SELECT 1 FROM games WHERE shared_in = ?1 AND is_copy_due",
                         VALUES(TEXT(store->shared_in))))
        return true;

    /* A stand-in gets the copies too, so that this player at least sees them. */
    if (store->shared.is_in_memory)
        store_connect(store, &store->shared);
    database_forget_failure(&store->shared);
    return copy_due_games(store);
}

static void write_shared(struct store *store)
{
    struct database *shared = &store->shared;
    bool had_failed = error_is_set(&store->copy_failure);
    store->copy_failure = (struct error){""};
    if (copy_games(store) || (store_recover(store, shared) && copy_games(store)))
        return;
    error_set(&store->copy_failure, "Your scores wait to be shared in %s: %s", shared->path,
              shared->cause.message);
    if (!had_failed)
        store_notify(store, store->copy_failure.message, false);
}

void writer_catch_up(struct store *store)
{
    bool has_work = false;
    database_set_patience(&store->own, DATABASE_PATIENCE_SECONDS);
    database_set_patience(&store->shared, DATABASE_PATIENCE_SECONDS);
    for (const struct job *job = store->jobs; job; job = job->next)
        has_work |= !job->is_done;
    if (has_work)
        write_own(store);
    if (store->shared.path)
        write_shared(store);
}

/* So that the end of a game can show its top ten without waiting for the disk. */
static void publish_table(struct store *store)
{
    const struct job *job = latest_game(store);
    struct top_ten table = {0};
    if (!job || !job->is_done || strcmp(job->write.game.table, WINS_TABLE) == 0)
        return;
    memcpy(table.game, job->write.game.game, sizeof table.game);
    memcpy(table.name, job->write.game.table, sizeof table.name);
    database_forget_failure(store_ranking(store));
    read_top_ten(store, &table, job->write.is_last ? job->write.game.score.owner : "");
    pthread_mutex_lock(&store->lock);
    if (!store_ranking(store)->failure)
        store->latest_table = table;
    pthread_mutex_unlock(&store->lock);
}

static void *run(void *argument)
{
    struct store *store = argument;
    for (;;) {
        pthread_mutex_lock(&store->lock);
        struct job *jobs = store->new_jobs;
        store->new_jobs = NULL;
        store->is_writing = jobs != NULL;
        pthread_mutex_unlock(&store->lock);
        if (!jobs)
            return NULL;
        for (struct job *next; jobs; jobs = next) {
            next = jobs->next;
            take_job(store, jobs);
        }
        writer_catch_up(store);
        publish_table(store);
    }
}

static void join(struct store *store)
{
    if (store->has_writer)
        pthread_join(store->writer, NULL);
    store->has_writer = false;
}

static void add_job(struct store *store, struct job *job)
{
    pthread_mutex_lock(&store->lock);
    append(&store->new_jobs, job);
    bool was_writing = store->is_writing;
    store->is_writing = true;
    pthread_mutex_unlock(&store->lock);
    if (was_writing)
        return;

    /* Signals are for the thread that owns the terminal. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    join(store);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    store->has_writer = pthread_create(&store->writer, NULL, run, store) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!store->has_writer)
        run(store);
}

void writer_add_statement(struct store *store, const char *sql, const struct value *values)
{
    if (!store)
        return;
    struct job *job = memory_new(1, sizeof *job);
    job->sql = sql;
    for (int i = 0; values[i].kind != VALUE_END; i++) {
        job->values[i] = values[i];
        job->values[i].text = values[i].text ? memory_copy_text(values[i].text) : NULL;
    }
    add_job(store, job);
}

void writer_try_again(struct store *store)
{
    struct job *job = memory_new(1, sizeof *job);
    *job = (struct job){.sql = "", .is_done = true};
    add_job(store, job);
}

void store_write_game(struct store *store, struct game_write *write)
{
    struct job *job = memory_new(1, sizeof *job);
    job->write = *write;
    write->more_log = write->log_end = (struct buffer){0};
    add_job(store, job);
}

bool store_wait(struct store *store)
{
    if (store)
        join(store);
    return !store || !error_is_set(&store->write_failure);
}

bool store_was_refused(const struct store *store)
{
    return store->was_refused;
}

bool store_is_practice(struct store *store, uint64_t holder)
{
    pthread_mutex_lock(&store->lock);
    bool is_practice = store->practice_holder == holder;
    pthread_mutex_unlock(&store->lock);
    return is_practice;
}

void store_refresh_top_ten(struct store *store, struct top_ten *table)
{
    pthread_mutex_lock(&store->lock);
    const struct top_ten *latest = &store->latest_table;
    if (strcmp(latest->game, table->game) == 0 && strcmp(latest->name, table->name) == 0)
        *table = *latest;
    store->latest_table = (struct top_ten){0};
    pthread_mutex_unlock(&store->lock);
}

void writer_free(struct store *store)
{
    for (struct job *job = store->jobs; job; job = job->next)
        job->is_done = true;
    free_done_jobs(store, NULL);
}
