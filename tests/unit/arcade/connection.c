/* Sockets at paths longer than an address holds: 104 bytes on macOS, 108 on Linux. */
#include "arcade/connection.h"

#include <stdio.h>
#include <unistd.h>

#include "support/test.h"

TEST(a_line_crosses_a_socket_at_a_path_of_any_length)
{
    for (int length = 90; length <= 250; length += length < 110 ? 1 : 70) {
        char path[300];
        snprintf(path, sizeof path, "%0*d/socket", length, 0);
        run("mkdir %.*s", length, path);
        struct error error;
        int listener = connection_listen(path, &error);
        assert_true(listener >= 0);
        struct connection near;
        struct connection far;
        assert_true(connection_open(&near, path, getuid()) && connection_accept(&far, listener));
        connection_say(&near, "watch");
        char line[CONNECTION_LINE_SIZE];
        assert_true(connection_hear(&far, line));
        assert_string_equal(line, "watch");
        connection_close(&near);
        connection_close(&far);
        close(listener);
        assert_false(connection_open(&near, path, getuid()));
    }
}

TEST(a_long_path_into_no_folder_says_why)
{
    char path[300];
    snprintf(path, sizeof path, "%0120d/socket", 0);
    struct error error;
    assert_int_equal(connection_listen(path, &error), -1);
    assert_contains(error.message, "No such file or directory");
}
