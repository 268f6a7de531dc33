/* Reading and replacing whole files. */
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>

#include "ttycade/core/file.h"

TEST(an_endless_file_is_refused_at_the_limit)
{
    struct buffer contents = {0};
    struct error error;
    assert_false(file_read("/dev/zero", 65536, &contents, &error));
    assert_string_equal(error.message, "/dev/zero: too large; the limit is 64 kB");
    buffer_free(&contents);
}

TEST(utf_16_is_named_as_the_cause)
{
    struct buffer contents = {0};
    struct error error;
    assert_true(file_write("wide", "\xff\xfeh\0i\0", 6, &error));
    assert_false(file_read_text("wide", 100, &contents, &error));
    assert_contains(error.message, "UTF-16");
    buffer_free(&contents);
}

TEST(a_write_that_fails_leaves_the_old_file_and_no_other)
{
    static const char LONGER[4096];
    struct error error;
    struct rlimit before;
    write_text("kept/file", "old");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
    bool ok = file_write("kept/file", LONGER, sizeof LONGER, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(ok);
    assert_string_equal(read_text("kept/file"), "old");
    assert_string_equal(run("ls kept").out, "file\n");
}

TEST(replacing_a_file_keeps_its_links_and_permissions)
{
    run("echo old >real; chmod 640 real; ln -s real link");
    write_text("link", "new");
    assert_string_equal(read_text("real"), "new");
    assert_contains(run("ls -l real").out, "-rw-r-----");
}
