/* Playing through real OpenSSH, on links that are slow, stall or drop. */
#include "support/pty.h"
#include "support/sshd.h"

TEST(a_game_plays_through_ssh)
{
    struct sshd sshd = sshd_start("");
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec %s -t %s seabattle --bot", sshd.ssh, TTYCADE_PATH);
    pty_wait_for(pty, "score");
    pty_tap(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
    sshd_stop(&sshd);
}

RUN_TESTS(cmocka_unit_test(a_game_plays_through_ssh))
