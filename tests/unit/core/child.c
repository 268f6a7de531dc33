/* Running other programs. */
#include "ttycade/core/child.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/test.h"
#include "ttycade/core/memory.h"

TEST(a_childs_words_reach_it_untouched_and_its_output_comes_back)
{
    int ends[2];
    char text[16] = "";
    assert_true(child_pipe(ends));
    pid_t child = child_start((char *[]){"printf", "%s", "$HOME; *", NULL}, CHILD_NOWHERE, ends[1]);
    assert_true(child > 0);
    close(ends[1]);
    assert_int_equal(read(ends[0], text, sizeof text - 1), 8);
    assert_string_equal(text, "$HOME; *");
    close(ends[0]);
    child_kill(child);
}

TEST(a_child_has_its_own_group_and_is_gone_once_killed)
{
    pid_t child = child_start((char *[]){"sleep", "60", NULL}, CHILD_NOWHERE, CHILD_NOWHERE);
    assert_true(child > 0);
    assert_int_equal(getpgid(child), child);
    child_kill(child);
    assert_int_equal(kill(child, 0), -1);
}

TEST(a_missing_program_gives_no_child_and_a_reason)
{
    assert_int_equal(child_start((char *[]){"./missing", NULL}, CHILD_NOWHERE, CHILD_NOWHERE), 0);
    assert_int_equal(errno, ENOENT);
}

TEST(a_folder_with_a_programs_name_is_not_that_program)
{
    run("mkdir -p bin/folder; touch bin/program; chmod +x bin/program");
    char *path = memory_copy_text(getenv("PATH"));
    setenv("PATH", "missing:bin", 1);
    bool has_program = child_is_installed("program");
    bool has_folder = child_is_installed("folder");
    setenv("PATH", path, 1);
    free(path);
    assert_true(has_program);
    assert_false(has_folder);
}
