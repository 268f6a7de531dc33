/* What the store's files share.
 *
 * Every game's row is in the account's own database. With --scores, a copy of it is in the shared
 * one too, which is where it is ranked. */
#pragma once

#include <pthread.h>

#include "database.h"
#include "ttycade/store/store.h"
#include "ttycade/store/wins.h"

enum { JOB_MAX_VALUES = 6 };

/* For the player, the game, the day and the table, in that order. */
#define ATTEMPTS_AT_DAILY                                                                          \
    " FROM games WHERE player = ?1 AND game = ?2 AND day > 0 AND day = ?3 AND score_table = ?4"

/* Something to write: a statement, or if there is none, a game. */
struct job {
    struct job *next;
    const char *sql;
    struct value values[JOB_MAX_VALUES + 1]; /* whose text it owns */
    struct game_write write;
    struct buffer log; /* the whole of it, but for its end */
    bool is_done;
};

struct store {
    struct store_options options;
    char *shared_in;                  /* as the column; NULL if nothing is shared */
    char shared_key[PLAYER_KEY_SIZE]; /* the account, among others */

    /* The writer's while it runs. */
    struct database own, shared;
    struct job *jobs; /* those that are not done, and the latest game's */
    bool was_refused;
    struct error write_failure, copy_failure;

    pthread_t writer;
    bool has_writer;

    /* Under the lock. */
    pthread_mutex_t lock;
    bool is_writing;
    struct job *new_jobs;
    struct top_ten latest_table;
    uint64_t practice_holder;        /* of the latest game that was written as practice */
    struct buffer notices, warnings; /* lines */
    int notice_pipe[2];
};

/* store.c */

/* Opens a database's file, or opens it anew. On failure `database` has it, and is otherwise as it
 * was. */
bool store_connect(struct store *store, struct database *database);

/* After a failure: opens a new file in the place of one that is damaged, was moved or was
 * read-only. */
bool store_recover(struct store *store, struct database *database);

/* The database that holds the top tens. */
struct database *store_ranking(struct store *store);

/* For a change that is waited for. It is made in the file or fails, and never in a stand-in. */
struct database *store_begin(struct store *store, bool is_ranking);

/* In the own database, and in the shared one if that has a file. */
void store_run_in_both(struct store *store, const char *sql, const struct value *values);
bool store_commit_both(struct store *store, struct error *error);

/* locations.c */

/* Makes a database's file and folders if they are missing, with the right owner and permissions. */
bool location_create(struct database *database, struct store_options options);

/* The path that rows are marked with for these options, or NULL. The caller frees it. */
char *location_shared_in(struct store_options options);

/* writer.c */

void writer_add_statement(struct store *store, const char *sql, const struct value *values);

/* Starts the writer with nothing new to do, so that it tries again whatever has failed. */
void writer_try_again(struct store *store);

/* Does what is left to do, on the calling thread. */
void writer_catch_up(struct store *store);
void writer_free(struct store *store);

/* writes.c. All but the first are part of a transaction. */

/* False, with the cause in the shared database, unless they are in its file. */
bool copy_due_games(struct store *store);

/* False if it was refused. */
bool write_game(struct store *store, const struct game_write *write, const char *log);

/* Drops logs, the least wanted first, until the rest fit. If it `spares_wanted`, saves, last games
 * and places in top tens stay whatever they take. */
void drop_logs(struct database *database, int64_t room, bool spares_wanted);
int64_t size_of_logs(struct database *database);

/* roster.c */

/* To a row that has just been written, by a process that may not have heard of them. */
void apply_hosts_decisions(struct database *own, uint64_t holder);

/* salvage.c */

/* Copies the rows that can still be read from a damaged file. Returns how many are games. */
int64_t salvage_rows(const char *damaged_path, struct database *into);

/* wins.c */

/* The key of this account in a shared database. */
void account_shared_key(char key[static PLAYER_KEY_SIZE]);
void read_top_wins(struct database *database, struct top_ten *table, const char *owner);

/* queries.c */

/* The own database or the one that ranks, to read from. Waits for the writer, and deals with any
 * damage that the previous read came upon. */
struct database *store_ready(struct store *store, bool is_ranking);

/* What column_score() reads, from the start of a row. */
#define SCORE_COLUMNS "id, holder, name, score, time, seed, is_assisted, level"
enum { SCORE_COLUMN_COUNT = 8 };

struct score column_score(sqlite3_stmt *row);

/* ranking.c */

/* As store_read_top_ten_for(), but without waiting for the writer. */
void read_top_ten(struct store *store, struct top_ten *table, const char *owner);
