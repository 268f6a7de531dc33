/* Names, creates and opens a live game's file, and reads and writes its first line. */
#include "game_file.h"

#include <cJSON.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "connection.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/file.h"
#include "ttycade/core/safe_text.h"
#include "ttycade/core/text.h"

/* JSON's numbers are exact up to here. */
#define MAX_SCORE 9e15

char *game_file_path(const char *folder, uint64_t id, const char *ending)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/%0*" PRIx64 "%s", folder, LISTING_ID_DIGITS, id, ending);
    return path.bytes;
}

int game_file_create(const char *folder, uint64_t *id, struct error *error)
{
    enum { PID_BITS = 12 };
    *id = (uint64_t)clock_now_us() << PID_BITS | (uint64_t)getpid() % (1 << PID_BITS);
    char *path = game_file_path(folder, *id, GAME_FILE_ENDING);
    int file = -1;
    if (file_make_parents(path, error)) {
        file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (file < 0 || (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
            fchmod(file, 0644) != 0) {
            file_cannot("write in", folder, error);
            if (file >= 0)
                close(file);
            file = -1;
        }
    }
    free(path);
    return file;
}

int game_file_open(const char *folder, uint64_t id, uid_t *owner)
{
    char *path = game_file_path(folder, id, GAME_FILE_ENDING);
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    free(path);
    struct stat status;
    if (file >= 0 && fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        *owner = status.st_uid;
        return file;
    }
    if (file >= 0)
        close(file);
    return -1;
}

void game_file_remove(const char *folder, uint64_t id)
{
    /* The socket goes first, since it is the file that leads others to clear both away. */
    char *socket = game_file_path(folder, id, SOCKET_ENDING);
    char *file = game_file_path(folder, id, GAME_FILE_ENDING);
    unlink(socket);
    unlink(file);
    free(socket);
    free(file);
}

void listing_copy_word(char word[static LISTING_WORD_SIZE], const char *text)
{
    snprintf(word, LISTING_WORD_SIZE, "%s", text ? text : "");
    text_sanitize(word);
}

void listing_copy_name(char name[static LISTING_WORD_SIZE], const char *text)
{
    char word[LISTING_WORD_SIZE];
    listing_copy_word(word, text);
    text_capitals(word, LISTING_NAME_LETTERS, name, LISTING_WORD_SIZE);
}

static const char *read_text(const cJSON *json, const char *name)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(json, name));
}

/* 0 if it is missing or out of range. */
static int64_t read_number(const cJSON *json, const char *name, double low, double high)
{
    double value = cJSON_GetNumberValue(cJSON_GetObjectItem(json, name));
    return value >= low && value <= high ? (int64_t)value : 0;
}

/* A game for two is written to at every tick. A first player who has been stopped cannot say that
 * the second has given up waiting, but the file's age does. */
static bool has_opponent_given_up(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 && status.st_mtime <= time(NULL) - OPPONENT_PATIENCE_SECONDS;
}

bool game_file_read_listing(int file, struct listing *listing)
{
    char line[LISTING_LINE_SIZE];
    if (pread(file, line, sizeof line, 0) != sizeof line)
        return false;
    cJSON *json = cJSON_ParseWithLength(line, sizeof line);
    struct listing found = {
        .id = listing->id,
        .score = read_number(json, "score", -MAX_SCORE, MAX_SCORE),
        .best_score = read_number(json, "best", 0, MAX_SCORE),
        .watchers = (int)read_number(json, "watchers", 0, MAX_WATCHERS),
        .phase = (enum listing_phase)read_number(json, "phase", 0, LISTING_PHASE_COUNT - 1),
        .is_private = cJSON_IsTrue(cJSON_GetObjectItem(json, "private")),
        .is_swapped = cJSON_IsTrue(cJSON_GetObjectItem(json, "swapped")),
    };
    listing_copy_word(found.release, read_text(json, "release"));
    listing_copy_word(found.game, read_text(json, "game"));
    listing_copy_name(found.names[0], read_text(json, "name"));
    listing_copy_name(found.names[1], read_text(json, "opponent"));
    if (read_text(json, "room"))
        text_to_hex(read_text(json, "room"), HASH_DIGITS, &found.room);
    cJSON_Delete(json);
    if (found.names[1][0] && has_opponent_given_up(file)) {
        found.names[1][0] = '\0';
        found.phase = LISTING_STALLED;
    }
    bool ok = found.release[0] && found.game[0] && found.names[0][0];
    if (ok)
        *listing = found;
    return ok;
}

bool game_file_write_listing(int file, const struct listing *listing)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "release", ARCADE_RELEASE);
    cJSON_AddStringToObject(json, "game", listing->game);
    cJSON_AddStringToObject(json, "name", listing->names[0]);
    cJSON_AddStringToObject(json, "opponent", listing->names[1]);
    cJSON_AddNumberToObject(json, "score", (double)listing->score);
    cJSON_AddNumberToObject(json, "best", (double)listing->best_score);
    cJSON_AddNumberToObject(json, "watchers", listing->watchers);
    cJSON_AddNumberToObject(json, "phase", listing->phase);
    cJSON_AddBoolToObject(json, "private", listing->is_private);
    cJSON_AddBoolToObject(json, "swapped", listing->is_swapped);
    if (listing->room)
        cJSON_AddStringToObject(json, "room",
                                safe_text("%0*" PRIx64, HASH_DIGITS, listing->room).text);
    char *text = cJSON_PrintUnformatted(json);
    char line[LISTING_LINE_SIZE + 1];
    snprintf(line, sizeof line, "%-*s\n", LISTING_LINE_SIZE - 1, text);
    cJSON_free(text);
    cJSON_Delete(json);
    return pwrite(file, line, LISTING_LINE_SIZE, 0) == LISTING_LINE_SIZE;
}

bool listing_equals(const struct listing *a, const struct listing *b)
{
    return a->score == b->score && a->best_score == b->best_score && a->watchers == b->watchers &&
           a->phase == b->phase && a->room == b->room && a->is_private == b->is_private &&
           a->is_swapped == b->is_swapped && strcmp(a->game, b->game) == 0 &&
           strcmp(a->names[0], b->names[0]) == 0 && strcmp(a->names[1], b->names[1]) == 0;
}
