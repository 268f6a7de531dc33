/* One SQLite file: its schema, and statements run on it.
 *
 * After a failure every statement does nothing, until database_forget_failure(). So a transaction
 * is checked once, at its end. */
#pragma once

#include <sqlite3.h>
#include <stdint.h>

#include "ttycade/core/buffer.h"
#include "ttycade/store/stored_game.h"

enum { DATABASE_PATIENCE_SECONDS = 5 };

/* Whose one place in a table a game competes for: a visitor's, or that of guests with its name. For
 * any other it is NULL, and the game has a place of its own. An index depends on these very words.
 */
#define OWNER                                                                                      \
    "(CASE WHEN player GLOB 'guest-*' THEN '" GUEST_OWNER "' || name"                              \
    " WHEN player NOT IN ('', 'bot')"                                                              \
    " AND player NOT GLOB 'account-*' AND player NOT GLOB 'unknown*' THEN player END)"

#define NAME_IS_TAKEN "SELECT 1 FROM players WHERE name = ?1 COLLATE NOCASE AND key != ''"

/* The rows of the index `matches`. */
#define RECORDS_A_MATCH                                                                            \
    "score_table = 'versus-wins' AND is_ranked AND (score > 0 OR opponent NOTNULL)"

/* A zeroed struct with a path is closed. One thread at a time may use it. */
struct database {
    char *path;
    bool is_shared;
    sqlite3 *handle;
    bool is_in_memory; /* it stands in for a file that could not be opened */
    uint64_t inode;
    int failure;        /* an SQLite result code, or 0 */
    struct error cause; /* of the latest failure, even once that is forgotten; without the path */
    bool was_locked;    /* that cause was another process's lock */
    struct error open_failure; /* why it is in memory, if there is a file */
};

/* For a statement's ?1, ?2 and so on. */
struct value {
    enum { VALUE_END, VALUE_NUMBER, VALUE_TEXT, VALUE_BLOB } kind;
    int64_t number;
    const char *text; /* may be NULL */
};

#define NUMBER(integer) ((struct value){VALUE_NUMBER, .number = (int64_t)(integer)})
#define TEXT(string) ((struct value){VALUE_TEXT, .text = (string)})
#define BLOB(string) ((struct value){VALUE_BLOB, .text = (string)})
#define VALUES(...) ((const struct value[]){__VA_ARGS__, {VALUE_END}})

/* Opens the file, which exists. A new one is left in the transaction that made its tables. */
void database_open(struct database *database);
void database_close(struct database *database);

/* Sets the failure, unless there is one. Always false. */
bool database_fail(struct database *database, int code, const char *cause);
void database_forget_failure(struct database *database);

/* How long to wait for other processes. */
void database_set_patience(struct database *database, int seconds);

/* Moves a damaged file out of the way, unless another process has, and says where to. */
bool database_set_aside(struct database *database, struct buffer *aside);

/* The first does nothing within a transaction. The second rolls back after a failure. */
void database_begin(struct database *database);
bool database_commit(struct database *database);

/* `values` may be NULL, and must outlive the rows. Call database_next() until it is false. */
sqlite3_stmt *database_query(struct database *database, const char *sql,
                             const struct value *values);
bool database_next(struct database *database, sqlite3_stmt *row);

/* Returns how many rows it changed. */
int database_run(struct database *database, const char *sql, const struct value *values);

/* The first column of the last row, or 0. */
int64_t database_number(struct database *database, const char *sql, const struct value *values);

/* "" for NULL. Valid until the next row. */
const char *column_raw_text(sqlite3_stmt *row, int column);

/* Cut to fit, and safe to show: other accounts may have written it. */
void column_text(sqlite3_stmt *row, int column, char *text, size_t size);
