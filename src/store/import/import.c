/* Finds the old files that are new or have changed, at the cost of a few stat() calls. */
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "parts.h"
#include "ttycade/core/file.h"
#include "ttycade/core/folder.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"

enum { MAX_FILE_BYTES = 1 << 30 };

struct import {
    struct database *database;
    char *state; /* the account's folder, with a slash after it */
    struct buffer *problems;
};

bool import_is_own_score_file(const char *path)
{
    char *own = store_path(STORE_STATE, "scores.tsv");
    bool is_own = strcmp(path, own) == 0 || file_is_same(path, own);
    free(own);
    return is_own;
}

bool import_has_no_room_beside(const char *path)
{
    const mode_t by_others = S_IWGRP | S_IWOTH;
    struct stat file;
    struct stat folder;
    char *copy = memory_copy_text(path);
    bool has_none = stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_mode & by_others &&
                    stat(dirname(copy), &folder) == 0 && folder.st_uid == 0 &&
                    !(folder.st_mode & by_others);
    free(copy);
    return has_none;
}

size_t import_count_old_files(const struct database *database, struct store_options options)
{
    static const char *const PATTERNS[] = {"scores.tsv", "*.replay",     "saves/*",
                                           "replays/*",  "remembered/*", "visitors/*"};
    struct stat status;
    if (database->is_shared)
        return stat(options.scores, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    char *state = store_path(STORE_STATE, "");
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
        struct folder_list found = folder_find(state, "%s", PATTERNS[i]);
        count += found.count;
        folder_list_free(&found);
    }
    free(state);
    return count;
}

static bool is_closed(struct database *database, struct value item)
{
    return database_number(database, "SELECT ?1 IN closed_imports", VALUES(item));
}

bool import_find_id(struct database *database, const char *game, int64_t points, uint64_t *id)
{
    enum { NO_ROW, HAS_THE_POINTS, HAS_FEWER };
    for (; !is_closed(database, NUMBER(*id)); *id = hash_add(*id, 1)) {
        int64_t played = database_number(
            database,
            "SELECT 1 + (score < ?3) FROM games WHERE id = ?1 AND game = ?2 AND +holder != 0",
            VALUES(NUMBER(*id), TEXT(game), NUMBER(points)));
        if (played != HAS_FEWER)
            return played == NO_ROW;
    }
    return false;
}

/* A home may move, and each account may know a shared score file by another path. */
static const char *key_of(const struct import *import, const char *path)
{
    bool is_in_state = text_starts_with(path, import->state);
    if (import->database->is_shared)
        return is_in_state ? path : "the score file";
    return path + (is_in_state ? strlen(import->state) : 0);
}

static bool is_as_noted(const struct import *import, const char *path, const struct stat *status)
{
    return database_number(
        import->database,
        "SELECT 1 FROM imported_files WHERE path = ?1 AND size = ?2 AND time = ?3",
        VALUES(TEXT(key_of(import, path)), NUMBER(status->st_size), NUMBER(status->st_mtime)));
}

/* Files were written by renaming, so a folder changes with any of them. */
static bool has_changed(const struct import *import, const char *path, struct stat *status)
{
    if (stat(path, status) != 0 || is_as_noted(import, path, status))
        return false;
    database_begin(import->database);
    return !import->database->failure && !is_as_noted(import, path, status);
}

/* What has just been written may be written again with no change to its time. */
static int64_t time_to_note(const struct stat *status)
{
    return llabs((long long)(time(NULL) - status->st_mtime)) <= 2 ? 0 : status->st_mtime;
}

static uint64_t hash_of(const char *bytes, size_t size)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < size; i++)
        hash = hash_add(hash, bytes[i]);
    return hash;
}

static void find_known_part(const struct import *import, struct old_file *file)
{
    const struct value *values = VALUES(TEXT(key_of(import, file->path)));
    sqlite3_stmt *row = database_query(
        file->database, "SELECT size, hash, problem FROM imported_files WHERE path = ?1", values);
    while (database_next(file->database, row)) {
        size_t size = (size_t)sqlite3_column_int64(row, 0);
        if (size > file->text.size ||
            hash_of(file->text.bytes, size) != (uint64_t)sqlite3_column_int64(row, 1))
            continue;
        file->known_size = size;
        column_text(row, 2, file->problem.message, sizeof file->problem.message);
    }
}

static void import_file(const struct import *import, const char *path, const char *player,
                        void (*take)(struct old_file *file))
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !has_changed(import, path, &status))
        return;
    const char *slash = strrchr(path, '/');
    struct old_file file = {import->database, path, slash ? slash + 1 : path, player,
                            status.st_mtime};
    bool is_read = file_read(path, MAX_FILE_BYTES, &file.text, &file.problem);
    uint64_t hash = hash_of(file.text.bytes, file.text.size);
    if (is_read)
        find_known_part(import, &file);
    bool was_known = is_read && error_is_set(&file.problem);
    if (is_read && file.known_size < file.text.size)
        take(&file);
    if (error_is_set(&file.problem) && !was_known)
        buffer_add_line_once(import->problems, file.problem.message);
    if (is_read)
        database_run(import->database, "REPLACE INTO imported_files VALUES (?1, ?2, ?3, ?4, ?5)",
                     VALUES(TEXT(key_of(import, path)), NUMBER(file.text.size),
                            NUMBER(time_to_note(&status)), NUMBER(hash),
                            TEXT(error_is_set(&file.problem) ? file.problem.message : NULL)));
    buffer_free(&file.text);
}

/* Lists a folder's files if it has changed, and notes that it has been gone through. */
static struct folder_list list_if_changed(const struct import *import, const char *folder,
                                          const char *name, const char *pattern)
{
    struct buffer path = {0};
    struct folder_list found = {0};
    struct stat status;
    buffer_format(&path, "%s%s", folder, name);
    if (has_changed(import, path.bytes, &status)) {
        found = folder_find(path.bytes, "%s", pattern);
        database_run(import->database,
                     "REPLACE INTO imported_files (path, size, time) VALUES (?1, ?2, ?3)",
                     VALUES(TEXT(key_of(import, path.bytes)), NUMBER(status.st_size),
                            NUMBER(time_to_note(&status))));
    }
    buffer_free(&path);
    return found;
}

static void import_all(const struct import *import, struct folder_list found, const char *player,
                       void (*take)(struct old_file *file))
{
    for (size_t i = 0; i < found.count; i++)
        if (!strstr(strrchr(found.paths[i], '/'), ATOMIC_FILE_MARK))
            import_file(import, found.paths[i], player, take);
    folder_list_free(&found);
}

/* Of a player's own files, a shared database needs only to know whose wins are whose. */
static void import_player(const struct import *import, const char *folder, const char *player)
{
    bool is_shared = import->database->is_shared;
    if (!is_shared) {
        import_all(import, folder_find(folder, "*.replay"), player, import_save);
        import_all(import, list_if_changed(import, folder, "saves", "*.replay"), player,
                   import_save);
        import_all(import, folder_find(folder, "replays/last"), player, import_last);
    }
    import_all(import, list_if_changed(import, folder, "remembered", is_shared ? "wins-*" : "*"),
               player, import_remembered);
}

static void import_visitor(const struct import *import, const char *key)
{
    struct buffer folder = {0};
    buffer_format(&folder, "%svisitors/%s/", import->state, key);
    if (strlen(key) == PLAYER_KEY_SIZE - 1 && !is_closed(import->database, TEXT(key)))
        import_player(import, folder.bytes, key);
    buffer_free(&folder);
}

/* A score line says only a name. If just one visitor has it, the game is taken to be theirs. */
static void give_scores_to_visitors(struct database *database)
{
#define NAMESAKES " FROM players WHERE name = games.name AND key != '')"
    database_run(database,
                 "UPDATE games SET player = (SELECT key" NAMESAKES
                 " WHERE player GLOB 'unknown*' AND score > 0 AND 1 = (SELECT count(*)" NAMESAKES,
                 NULL);
}

void import_old_files(struct database *database, struct store_options options,
                      const char *shared_key, struct buffer *problems)
{
    struct import import = {database, store_path(STORE_STATE, ""), problems};
    char *own_scores = store_path(STORE_STATE, "scores.tsv");
    import_file(&import, database->is_shared ? options.scores : own_scores, NULL,
                import_score_lines);
    import_player(&import, import.state, database->is_shared ? shared_key : ACCOUNT_KEY);

    /* Going through every visitor is too slow for each start, but one who comes is looked at. */
    struct folder_list visitors = list_if_changed(&import, import.state, "visitors", "*");
    for (size_t i = 0; i < visitors.count; i++)
        import_visitor(&import, strrchr(visitors.paths[i], '/') + 1);
    if (options.visitor)
        import_visitor(&import, options.visitor);

    if (!database->is_shared)
        import_all(&import, list_if_changed(&import, import.state, "replays", "*.replay"), NULL,
                   import_ranked_replay);
    if (options.scores && database->is_shared != import_is_own_score_file(options.scores)) {
        char name[32];
        snprintf(name, sizeof name, "replays-%016" PRIx64,
                 hash_of(options.scores, strlen(options.scores)));
        import_all(&import, list_if_changed(&import, import.state, name, "*.replay"), NULL,
                   import_ranked_replay);
    }
    if (database->handle && !sqlite3_get_autocommit(database->handle))
        give_scores_to_visitors(database);
    folder_list_free(&visitors);
    free(own_scores);
    free(import.state);
}
