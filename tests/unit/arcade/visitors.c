/* Knowing visitors by their key, and the bounds on what is stored of them. */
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

TEST(a_full_store_forgets_only_a_visitor_who_has_long_been_away)
{
    assert_true(visitors_make_room("v"));
    run("mkdir v; cd v; seq %d | xargs mkdir; mkdir 7/saves; touch 7/saves/a", MAX_STORED_VISITORS);
    run("touch -d '%d days ago' v/5", VISITOR_DAYS_KEPT - 1);
    assert_false(visitors_make_room("v"));

    run("touch -d '1 year ago' v/6; touch -d '2 years ago' v/7; touch -d '3 years ago' v/8");
    visitor_tidy("v/8");
    assert_true(visitors_make_room("v"));
    assert_true(visitors_make_room("v"));
    assert_string_equal(run("cd v; ls -d 5 6 7 8").out, "5\n6\n8\n");
}

TEST(a_visitors_largest_files_go_until_the_rest_fit)
{
    run("mkdir -p v/saves; echo ADA >v/initials; truncate -s %d v/saves/a", VISITOR_MAX_BYTES / 2);
    assert_true(visitor_tidy("v"));
    run("truncate -s %d v/saves/b v/last", VISITOR_MAX_BYTES * 3 / 4);
    assert_false(visitor_tidy("v"));
    assert_string_equal(run("find v -type f | sort").out, "v/initials\nv/saves/a\n");
}
