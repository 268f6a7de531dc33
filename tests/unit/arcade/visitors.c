/* Knowing visitors by their key. */
#include "ttycade/arcade/visitors.h"

#include <string.h>

#include "support/test.h"

TEST(a_visitor_is_the_hash_of_their_key_whatever_else_they_logged_in_with)
{
    struct visitor_key key;
    write_text("auth", "password\npublickey ssh-ed25519 AAAAC3Nza\n");
    assert_true(visitor_identify("auth", &key));
    assert_string_equal(run("printf 'ssh-ed25519 AAAAC3Nza' | sha256sum | head -c 32").out, key.id);

    write_text("auth", "keyboard-interactive/pam\n");
    assert_false(visitor_identify("auth", &key));
    assert_false(visitor_identify("missing", &key));
    assert_false(visitor_identify(NULL, &key));
}

/* The type, a nonce of "n", the key "k" and its application "a", and then the rest. */
#define CERTIFICATE "\\0\\0\\0\\043sk-ssh-ed25519-cert-v01@openssh.com\\0\\0\\0\\01n" FIELDS "rest"
#define FIELDS "\\0\\0\\0\\01k\\0\\0\\0\\01a"

static struct visitor_key identify(const char *type, const char *bytes, int size)
{
    struct visitor_key key;
    run("echo publickey %s $(printf '%s' | head -c %d | base64 | tr -d '\\n') >auth", type, bytes,
        size);
    assert_true(visitor_identify("auth", &key));
    return key;
}

TEST(a_certificate_is_its_key_unless_it_is_cut_short)
{
    enum { TO_END_OF_KEY = 54 };
    struct visitor_key bare = identify("sk-ssh-ed25519@openssh.com",
                                       "\\0\\0\\0\\032sk-ssh-ed25519@openssh.com" FIELDS, 99);
    for (int size = 0; size <= TO_END_OF_KEY + 4; size++) {
        struct visitor_key key = identify("sk-ssh-ed25519-cert-v01@openssh.com", CERTIFICATE, size);
        assert_int_equal(strcmp(key.id, bare.id) == 0, size >= TO_END_OF_KEY);
        assert_int_equal(strcmp(key.fingerprint, bare.fingerprint) == 0, size >= TO_END_OF_KEY);
    }
}
