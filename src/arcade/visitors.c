/* Hashes a visitor's key, and keeps their number and their files within bounds. */
#include "ttycade/arcade/visitors.h"

#include <fcntl.h>
#include <fts.h>
#include <nettle/sha2.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/core/text.h"

enum { MAX_AUTH_INFO_BYTES = 64 << 10, SECONDS_A_DAY = 24 * 60 * 60 };

/* Public keys are public, so it must be hard to make another with the same hash. */
static void hash_key(const char *key, char id[static VISITOR_ID_SIZE])
{
    struct sha256_ctx context;
    uint8_t digest[VISITOR_ID_SIZE / 2];
    sha256_init(&context);
    sha256_update(&context, strlen(key), (const uint8_t *)key);
    sha256_digest(&context, sizeof digest, digest);
    for (size_t i = 0; i < sizeof digest; i++)
        snprintf(id + 2 * i, 3, "%02x", digest[i]);
}

bool visitor_identify(const char *auth_info_path, char id[static VISITOR_ID_SIZE])
{
    struct buffer text = {0};
    *id = '\0';
    if (auth_info_path &&
        file_read_text(auth_info_path, MAX_AUTH_INFO_BYTES, &text, &(struct error){0})) {
        struct lines lines = lines_of(text.bytes);
        for (char *line; !*id && (line = lines_next_filled(&lines));)
            if (text_is(text_word(&line), "publickey") && *line)
                hash_key(line, id);
    }
    buffer_free(&text);
    return *id != '\0';
}

static FTS *walk(const char *folder)
{
    return fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR,
                    NULL);
}

static bool remove_folder(const char *folder)
{
    FTS *tree = walk(folder);
    for (const FTSENT *entry; tree && (entry = fts_read(tree));)
        if (entry->fts_info != FTS_D)
            remove(entry->fts_path);
    if (tree)
        fts_close(tree);
    return access(folder, F_OK) != 0;
}

bool visitors_make_room(const char *visitors_folder)
{
    struct buffer oldest = {0};
    time_t oldest_time = time(NULL) - VISITOR_DAYS_KEPT * SECONDS_A_DAY;
    int count = 0;
    FTS *tree = walk(visitors_folder);
    for (FTSENT *entry; tree && (entry = fts_read(tree));) {
        if (entry->fts_level != 1 || entry->fts_info != FTS_D)
            continue;
        fts_set(tree, entry, FTS_SKIP);
        count++;
        if (entry->fts_statp->st_mtime < oldest_time) {
            oldest_time = entry->fts_statp->st_mtime;
            buffer_clear(&oldest);
            buffer_add_text(&oldest, entry->fts_path);
        }
    }
    if (tree)
        fts_close(tree);
    bool has_room = count < MAX_STORED_VISITORS || (oldest.size > 0 && remove_folder(oldest.bytes));
    buffer_free(&oldest);
    return has_room;
}

/* Returns the size of all the files. */
static off_t find_largest(const char *folder, struct buffer *largest)
{
    off_t total = 0;
    off_t most = 0;
    FTS *tree = walk(folder);
    for (const FTSENT *entry; tree && (entry = fts_read(tree));) {
        off_t size = entry->fts_info == FTS_F ? entry->fts_statp->st_size : 0;
        total += size;
        if (size > most) {
            most = size;
            buffer_clear(largest);
            buffer_add_text(largest, entry->fts_path);
        }
    }
    if (tree)
        fts_close(tree);
    return total;
}

bool visitor_tidy(const char *folder)
{
    struct buffer largest = {0};
    bool all_fit = true;
    while (find_largest(folder, &largest) > VISITOR_MAX_BYTES && largest.bytes &&
           unlink(largest.bytes) == 0)
        all_fit = false;
    buffer_free(&largest);
    utimensat(AT_FDCWD, folder, NULL, 0);
    return all_fit;
}

/* Each place is a lock on one byte of the file. */
int visitors_take_place(const char *lock_path, int place_count, struct error *error)
{
    int file = file_make_parents(lock_path, error)
                   ? open(lock_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600)
                   : -1;
    if (file < 0) {
        file_cannot("write", lock_path, error);
        return -1;
    }
    for (int place = 0; place < place_count; place++)
        if (fcntl(file, F_SETLK,
                  &(struct flock){.l_type = F_WRLCK, .l_start = place, .l_len = 1}) == 0)
            return file;
    close(file);
    error_set(error, "the arcade is full, with %d visitor%s; come back later", place_count,
              text_plural(place_count, "s"));
    return -1;
}
