/* Finds a visitor's key in what sshd says, and hashes it. */
#include <nettle/base64.h>
#include <nettle/sha2.h>
#include <nettle/version.h>
#include <string.h>

#include "ttycade/arcade/visitors.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { MAX_AUTH_INFO_BYTES = 64 << 10, LENGTH_BYTES = 4 };

/* A certificate is its type, a nonce, the key's own fields and then what was certified. Each field
 * has its length before it. See PROTOCOL.certkeys and PROTOCOL.u2f in OpenSSH. */
static const struct key_type {
    const char *certificate, *bare;
    int field_count;
} KEY_TYPES[] = {
    {"ssh-ed25519-cert-v01@openssh.com", "ssh-ed25519", 1},
    {"ssh-rsa-cert-v01@openssh.com", "ssh-rsa", 2},
    {"ssh-dss-cert-v01@openssh.com", "ssh-dss", 4},
    {"ecdsa-sha2-nistp256-cert-v01@openssh.com", "ecdsa-sha2-nistp256", 2},
    {"ecdsa-sha2-nistp384-cert-v01@openssh.com", "ecdsa-sha2-nistp384", 2},
    {"ecdsa-sha2-nistp521-cert-v01@openssh.com", "ecdsa-sha2-nistp521", 2},
    {"sk-ssh-ed25519-cert-v01@openssh.com", "sk-ssh-ed25519@openssh.com", 2},
    {"sk-ecdsa-sha2-nistp256-cert-v01@openssh.com", "sk-ecdsa-sha2-nistp256@openssh.com", 3},
};

/* Public keys are public, so it must be hard to make another with the same hash. */
static void hash(const char *bytes, size_t size, uint8_t digest[static SHA256_DIGEST_SIZE])
{
    struct sha256_ctx context;
    sha256_init(&context);
    sha256_update(&context, size, (const uint8_t *)bytes);
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&context, digest);
#else
    sha256_digest(&context, SHA256_DIGEST_SIZE, digest);
#endif
}

/* Of the type and the key in base 64, as a .pub file begins. */
static void make_id(const char *line, char id[static VISITOR_ID_SIZE])
{
    uint8_t digest[SHA256_DIGEST_SIZE];
    hash(line, strlen(line), digest);
    for (size_t i = 0; i < VISITOR_ID_SIZE / 2; i++)
        snprintf(id + 2 * i, 3, "%02x", digest[i]);
}

static void decode_base64(const char *text, struct buffer *bytes)
{
    struct base64_decode_ctx context;
    base64_decode_init(&context);
    buffer_add_text(bytes, "");
    for (uint8_t byte; *text; text++)
        if (base64_decode_single(&context, &byte, *text) == 1)
            buffer_add(bytes, &byte, 1);
}

static bool skip_fields(const struct buffer *bytes, int count, size_t *offset)
{
    for (; count > 0; count--) {
        size_t length = 0;
        if (bytes->size - *offset < LENGTH_BYTES)
            return false;
        for (int i = 0; i < LENGTH_BYTES; i++)
            length = length << 8 | (uint8_t)bytes->bytes[(*offset)++];
        if (bytes->size - *offset < length)
            return false;
        *offset += length;
    }
    return true;
}

/* Replaces a certificate with its key. False if it is too short to be one. */
static bool take_key_out(const struct key_type *type, struct buffer *bytes)
{
    size_t start = 0;
    bool ok = skip_fields(bytes, 2, &start);
    size_t end = start;
    if (!ok || !skip_fields(bytes, type->field_count, &end))
        return false;
    struct buffer key = {0};
    buffer_add(&key, (char[LENGTH_BYTES]){0, 0, 0, (char)strlen(type->bare)}, LENGTH_BYTES);
    buffer_add_text(&key, type->bare);
    buffer_add(&key, bytes->bytes + start, end - start);
    buffer_free(bytes);
    *bytes = key;
    return true;
}

/* A certificate of a type that is not known here counts as a key of its own. */
static void read_key(char *line, struct visitor_key *key)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    make_id(line, key->id);
    const char *type = text_word(&line);
    decode_base64(line, &bytes);
    for (size_t i = 0; i < COUNT_OF(KEY_TYPES); i++) {
        if (!text_is(type, KEY_TYPES[i].certificate) || !take_key_out(&KEY_TYPES[i], &bytes))
            continue;
        buffer_format(&text, "%s ", KEY_TYPES[i].bare);
        buffer_add_base64(&text, bytes.bytes, bytes.size);
        memcpy(key->certificate_id, key->id, sizeof key->id);
        make_id(text.bytes, key->id);
    }
    uint8_t digest[SHA256_DIGEST_SIZE];
    hash(bytes.bytes, bytes.size, digest);
    buffer_clear(&text);
    buffer_add_base64(&text, digest, sizeof digest);
    snprintf(key->fingerprint, sizeof key->fingerprint, "SHA256:%.43s", text.bytes);
    buffer_free(&bytes);
    buffer_free(&text);
}

bool visitor_identify(const char *auth_info_path, struct visitor_key *key)
{
    struct buffer text = {0};
    *key = (struct visitor_key){0};
    if (auth_info_path &&
        file_read_text(auth_info_path, MAX_AUTH_INFO_BYTES, &text, &(struct error){0})) {
        struct lines lines = lines_of(text.bytes);
        for (char *line; !key->id[0] && (line = lines_next_filled(&lines));)
            if (text_is(text_word(&line), "publickey") && *line)
                read_key(line, key);
    }
    buffer_free(&text);
    return key->id[0] != '\0';
}
