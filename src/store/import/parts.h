/* What the importer's files share. */
#pragma once

#include "import.h"

/* A file whose text is new. */
struct old_file {
    struct database *database;
    const char *path, *name;
    const char *player; /* whose folder it is in; NULL if it may be anybody's */
    int64_t time;
    struct buffer text;
    size_t known_size; /* it began so when it was last read */
    struct error problem;
};

void import_score_lines(struct old_file *file);
void import_save(struct old_file *file);
void import_last(struct old_file *file);
void import_ranked_replay(struct old_file *file);
void import_remembered(struct old_file *file);

/* A row that this release has played on is never written over. Moves `id` on to one that is free
 * or was imported, or returns false if such a row has these points already, or if a kiosk's host
 * has had the last word on the game. */
bool import_find_id(struct database *database, const char *game, int64_t points, uint64_t *id);
