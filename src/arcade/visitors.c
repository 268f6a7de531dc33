/* Hashes a visitor's key, and counts who is in. */
#include "ttycade/arcade/visitors.h"

#include <errno.h>
#include <fcntl.h>
#include <nettle/sha2.h>
#include <nettle/version.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/core/text.h"

enum { MAX_AUTH_INFO_BYTES = 64 << 10 };

/* Public keys are public, so it must be hard to make another with the same hash. */
static void hash_key(const char *key, char id[static VISITOR_ID_SIZE])
{
    struct sha256_ctx context;
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_init(&context);
    sha256_update(&context, strlen(key), (const uint8_t *)key);
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&context, digest);
#else
    sha256_digest(&context, sizeof digest, digest);
#endif
    for (size_t i = 0; i < VISITOR_ID_SIZE / 2; i++)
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

/* Each place is a lock on one byte of the file. */
bool visitors_take_place(const char *lock_path, int place_count, int *place)
{
    file_make_parents(lock_path, &(struct error){0});
    *place = open(lock_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (*place < 0)
        return true;
    file_give_to_folders_owner(lock_path);
    bool are_taken = true;
    for (int byte = 0; are_taken && byte < place_count; byte++) {
        struct flock lock = {.l_type = F_WRLCK, .l_start = byte, .l_len = 1};
        if (fcntl(*place, F_SETLK, &lock) == 0)
            return true;
        are_taken = errno == EAGAIN || errno == EACCES;
    }
    close(*place);
    *place = -1;
    return !are_taken;
}
