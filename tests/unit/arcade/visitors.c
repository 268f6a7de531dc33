/* Knowing visitors by their key. */
#include "ttycade/arcade/visitors.h"

#include "support/test.h"

TEST(a_visitor_is_the_hash_of_their_key_whatever_else_they_logged_in_with)
{
    char id[VISITOR_ID_SIZE];
    write_text("auth", "password\npublickey ssh-ed25519 AAAAC3Nza\n");
    assert_true(visitor_identify("auth", id));
    assert_string_equal(run("printf 'ssh-ed25519 AAAAC3Nza' | sha256sum | head -c 32").out, id);

    write_text("auth", "keyboard-interactive/pam\n");
    assert_false(visitor_identify("auth", id));
    assert_false(visitor_identify("missing", id));
    assert_false(visitor_identify(NULL, id));
}
