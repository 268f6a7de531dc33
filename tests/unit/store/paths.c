/* The XDG rules. */
#include "ttycade/store/paths.h"

#include <stdlib.h>

#include "support/test.h"

static void assert_path(enum store_folder folder, const char *expected)
{
    char *path = store_path(folder, "file");
    assert_string_equal(path, expected);
    free(path);
}

TEST(the_folders_are_under_home_by_default)
{
    setenv("HOME", "/home/ada", 1);
    assert_path(STORE_CONFIG, "/home/ada/.config/ttycade/file");
    assert_path(STORE_STATE, "/home/ada/.local/state/ttycade/file");
    assert_path(STORE_DATA, "/home/ada/.local/share/ttycade/file");
}

TEST(a_variable_moves_a_folder_unless_it_is_empty_or_relative)
{
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_CONFIG_HOME", "/etc/ada", 1);
    setenv("XDG_STATE_HOME", "", 1);
    setenv("XDG_DATA_HOME", "data", 1);
    assert_path(STORE_CONFIG, "/etc/ada/ttycade/file");
    assert_path(STORE_STATE, "/home/ada/.local/state/ttycade/file");
    assert_path(STORE_DATA, "/home/ada/.local/share/ttycade/file");
}

TEST(without_home_the_path_is_still_absolute)
{
    unsetenv("HOME");
    char *path = store_path(STORE_STATE, "file");
    assert_int_equal(path[0], '/');
    assert_contains(path, "/.local/state/ttycade/file");
    free(path);
}

TEST(a_typed_path_may_start_with_a_tilde_or_a_variable)
{
    static const char *const CASES[][2] = {{"~/s", "/h/s"},
                                           {"~", "/h"},
                                           {"$HOME/s", "/h/s"},
                                           {"${HOME}/s", "/h/s"},
                                           {"$NOT_SET/s", "$NOT_SET/s"},
                                           {"~s", "~s"},
                                           {"a/$HOME", "a/$HOME"},
                                           {"", ""},
                                           {"/s", "/s"},
                                           {"${", "${"}};
    setenv("HOME", "/h", true);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char *path = path_expand(CASES[i][0]);
        assert_string_equal(path, CASES[i][1]);
        free(path);
    }
}
