/* The harness sees what it claims to, so that the other tests' silence means something. */
#include "support/pty.h"

#include <signal.h>

TEST(text_typed_and_written_reaches_the_screen)
{
    struct pty *pty = pty_start((struct pty_options){.columns = 33, .rows = 7},
                                "read -r word; echo \"<$word> $(stty size)\"; exit 3");
    pty_type(pty, "caf\xc3\xa9\r");
    assert_int_equal(pty_wait_for_exit(pty), 3);
    pty_wait_for(pty, "<caf\xc3\xa9> 7 33");
    pty_assert_restored(pty);
    pty_assert_no_input_left(pty);
    pty_close(pty);
}

TEST(modes_are_tracked_and_queries_answered)
{
    struct pty *pty = pty_start((struct pty_options){.features.kitty = true},
                                "printf '\\033[?1049;1003h\\033[>31u\\033[?u\\033[5n'; read -r _");
    pty_wait_for(pty, "^[[?31u^[[0n");
    pty_tap(pty, "Left");
    pty_wait_for(pty, "^[[D^[[1;1:3D");
    assert_true(pty->screen.modes[1003] && pty->screen.modes[PTY_MODE_ALTERNATE_SCREEN]);
    pty_close(pty);
}

TEST(the_shell_has_job_control)
{
    struct pty *pty = pty_start_shell((struct pty_options){0});
    pty_type(pty, "sh -c 'echo $((6 * 7)); exec sleep 60'\r");
    pty_wait_for(pty, "42");
    pty_signal(pty, SIGTSTP);
    pty_wait_for(pty, "Stopped");
    pty_type(pty, "kill -KILL %1; wait\r");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);
}
