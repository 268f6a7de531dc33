/* Finds the live games in a folder, and clears away the dead ones. */
#include "ttycade/arcade/listing.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "build_config.h"
#include "connection.h"
#include "game_file.h"
#include "ttycade/core/file.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"

enum { MAX_NAMES_LOOKED_AT = 4096, SECONDS_TO_TAKE_THE_LOCK = 10 };

const char ARCADE_RELEASE[] = TTYCADE_VERSION;

static bool read_id(const char *file_name, uint64_t *id)
{
    char digits[LISTING_ID_DIGITS + 1];
    snprintf(digits, sizeof digits, "%s", file_name);
    return text_to_hex(digits, LISTING_ID_DIGITS, id) &&
           strcmp(file_name + LISTING_ID_DIGITS, GAME_FILE_ENDING) == 0;
}

/* A file that is new and empty may be about to be locked. Where there are no locks, a game that has
 * been quiet for a while shows that it is alive by answering. */
static bool is_abandoned(const char *folder, uint64_t id, int file)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return false;
    bool is_quiet = time(NULL) - status.st_mtime > SECONDS_TO_TAKE_THE_LOCK;
    if (status.st_size == 0 && !is_quiet)
        return false;
    if (flock(file, LOCK_SH | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK || !is_quiet)
        return false;
    struct connection connection;
    char *socket = game_file_path(folder, id, SOCKET_ENDING);
    bool is_refused = !connection_open(&connection, socket, status.st_uid) && errno == ECONNREFUSED;
    connection_close(&connection);
    free(socket);
    return is_refused;
}

static void add_game(struct listings *listings, const char *folder, uint64_t id)
{
    int file = game_file_open(folder, id, &(uid_t){0});
    if (file < 0)
        return;
    struct listing listing = {id};
    if (is_abandoned(folder, id, file))
        game_file_remove(folder, id);
    else if (listings->count < MAX_LISTINGS && game_file_read_listing(file, &listing))
        listings->list[listings->count++] = listing;
    close(file);
}

static int compare_ids(const void *a, const void *b)
{
    const struct listing *first = a;
    const struct listing *second = b;
    return (first->id > second->id) - (first->id < second->id);
}

bool listings_read(struct listings *listings, const char *folder, struct error *error)
{
    listings->count = 0;
    DIR *names = opendir(folder);
    if (!names)
        return errno == ENOENT || file_cannot("read", folder, error);
    const struct dirent *entry;
    for (int i = 0; i < MAX_NAMES_LOOKED_AT && (entry = readdir(names)); i++) {
        uint64_t id;
        if (read_id(entry->d_name, &id))
            add_game(listings, folder, id);
    }
    closedir(names);
    qsort(listings->list, (size_t)listings->count, sizeof *listings->list, compare_ids);
    return true;
}

uint64_t room_hash(const char *word)
{
    char capitals[4 * ROOM_MAX_LETTERS + 1];
    text_capitals(word ? word : "", ROOM_MAX_LETTERS, capitals, sizeof capitals);
    return word ? hash_add_text(HASH_START, capitals) : 0;
}

bool listing_has_player(const struct listing *listing, const char *name)
{
    return *name && (text_is(listing->names[0], name) || text_is(listing->names[1], name));
}

static int appeal_of(const struct listing *listing)
{
    return 2 * (listing->phase == LISTING_PLAYING) + (listing->names[1][0] != '\0');
}

bool listing_is_better_to_watch(const struct listing *listing, const struct listing *other)
{
    return appeal_of(listing) != appeal_of(other) ? appeal_of(listing) > appeal_of(other)
                                                  : listing->score > other->score;
}

bool listing_is_of_this_release(const struct listing *listing, struct error *error)
{
    return strcmp(listing->release, ARCADE_RELEASE) == 0 ||
           error_set(error, "%s has ttycade %s, and this is %s", listing->names[0],
                     listing->release, ARCADE_RELEASE);
}

bool listing_can_be_watched(const struct listing *listing, struct error *error)
{
    return listing_is_of_this_release(listing, error) &&
           (!listing->is_private ||
            error_set(error, "%s's game is not open to watchers", listing->names[0]));
}
