/* Names the kept replays, and holds them to their limit. */
#include "ttycade/store/kept_replays.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/core/folder.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"

/* Each score file has a folder, so that one's tables do not push out another's replays. */
static char *folder_of(struct replay_places places)
{
    uint64_t hash = HASH_START;
    for (const char *byte = places.scores_path; byte && *byte; byte++)
        hash = hash_add(hash, *byte);
    char name[32];
    snprintf(name, sizeof name, places.scores_path ? "replays-%016" PRIx64 : "replays", hash);
    return store_path(STORE_STATE, name);
}

static char *path_of(struct replay_places places, const struct score *score)
{
    struct buffer path = {0};
    char *folder = folder_of(places);
    buffer_format(&path, "%s/%s.%s.%016" PRIx64 ".replay", folder, score->game, score->rules,
                  score->id);
    free(folder);
    return path.bytes;
}

static char *last_path(struct replay_places places)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/replays/last", places.player_folder);
    return path.bytes;
}

/* Frees `path`. */
static bool store(char *path, const struct buffer *replay, struct error *error)
{
    bool ok =
        replay->size <= KEPT_REPLAY_MAX_BYTES
            ? file_make_parents(path, error) && file_write(path, replay->bytes, replay->size, error)
            : error_set(error, "it is longer than %d MB", KEPT_REPLAY_MAX_BYTES >> 20);
    free(path);
    return ok;
}

bool kept_replay_store_last(struct replay_places places, const struct buffer *replay,
                            struct error *error)
{
    return !places.player_folder || store(last_path(places), replay, error);
}

static bool is_in_table(const char *path, const struct top_ten *table)
{
    for (int place = 0; place < table->count; place++) {
        char ending[32];
        snprintf(ending, sizeof ending, ".%016" PRIx64 ".replay", table->entries[place].id);
        if (strstr(path, ending))
            return true;
    }
    return false;
}

static int compare_newest_first(const void *one, const void *other)
{
    const struct folder_entry *a = one;
    const struct folder_entry *b = other;
    return (a->time < b->time) - (a->time > b->time);
}

static void prune(const char *folder, const struct top_ten *table)
{
    enum { DISK_BLOCK = 4096 };
    struct folder_list found = folder_find(folder, "%s.%s.*.replay", table->game, table->rules);
    for (size_t i = 0; i < found.count; i++)
        if (!is_in_table(found.entries[i].path, table))
            unlink(found.entries[i].path);
    folder_list_free(&found);

    found = folder_find(folder, "*.replay");
    folder_sort(&found, compare_newest_first);
    int64_t total = 0;
    for (size_t i = 0; i < found.count; i++) {
        total += found.entries[i].size + DISK_BLOCK;
        if (total > KEPT_REPLAYS_MAX_BYTES)
            unlink(found.entries[i].path);
    }
    folder_list_free(&found);
}

bool kept_replay_store(struct replay_places places, const struct top_ten *table,
                       const struct score *score, const struct buffer *replay, struct error *error)
{
    char *folder = folder_of(places);
    bool ok = store(path_of(places, score), replay, error);
    prune(folder, table);
    free(folder);
    return ok;
}

/* NULL, having freed `path`, if there is no such file. */
static char *if_there(char *path)
{
    if (access(path, F_OK) == 0)
        return path;
    free(path);
    return NULL;
}

char *kept_replay_of(struct replay_places places, const struct score *score)
{
    /* A shared score file is other people's text, and must not name a path. */
    return strchr(score->game, '/') || strchr(score->rules, '/') ? NULL
                                                                 : if_there(path_of(places, score));
}

static char *find_best(struct replay_places places, const struct score_book *book)
{
    char *best = NULL;
    int64_t newest = INT64_MIN;
    for (const struct top_ten *table = book->tables; table < book->tables + book->count; table++) {
        char *path = NULL;
        int64_t added = INT64_MIN;
        for (int place = 0; place < table->count; place++) {
            path = path ? path : kept_replay_of(places, &table->entries[place]);
            added = added > table->entries[place].time ? added : table->entries[place].time;
        }
        bool is_newer = path && added >= newest;
        free(is_newer ? best : path);
        best = is_newer ? path : best;
        newest = is_newer ? added : newest;
    }
    return best;
}

char *kept_replay_find(struct replay_places places, const char *name, struct error *error)
{
    error_set(error, "no %s game has been kept yet; play one first", name);
    if (text_is(name, "last"))
        return places.player_folder ? if_there(last_path(places)) : NULL;
    char *usual = store_path(STORE_STATE, "scores.tsv");
    struct score_book book;
    bool has_scores = scores_read(places.scores_path ? places.scores_path : usual, &book, error) &&
                      book.count > 0;
    char *path = has_scores ? find_best(places, &book) : NULL;
    scores_free(&book);
    free(usual);
    return path;
}
