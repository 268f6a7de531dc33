/* Sound in live play, with a script for a player. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/pty.h"

#define WITH_PLAYER " --sound-player 'sh player'"

enum { GUMMI_COLUMN = 73, GUMMI_ROW = 3 };

static const struct pty_options USUAL = {0};

static void write_player(void)
{
    write_text("player", "echo chatter; echo chatter >&2; exec cat >heard\n");
}

static off_t bytes_heard(void)
{
    struct stat facts;
    return stat("heard", &facts) == 0 ? facts.st_size : 0;
}

static bool has_rung(const struct pty *pty)
{
    return pty->output.bytes && memchr(pty->output.bytes, '\a', pty->output.size);
}

static void quit(struct pty *pty)
{
    pty_tap(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
}

TEST(the_tune_reaches_the_player_until_it_is_muted)
{
    write_player();
    struct pty *pty = pty_start(USUAL, "exec ttycade rain --sound on" WITH_PLAYER);
    PTY_WAIT_UNTIL(pty, bytes_heard() > 20000);
    pty_tap(pty, "m");
    pty_wait_for(pty, "Muted");
    off_t heard = -1;
    for (int tries = 0; tries < 20 && heard != bytes_heard(); tries++) {
        heard = bytes_heard();
        pty_run_for(pty, 300 * MILLISECOND);
    }
    assert_int_equal(bytes_heard(), heard);
    pty_tap(pty, "m");
    PTY_WAIT_UNTIL(pty, bytes_heard() > heard);
    quit(pty);
    assert_null(strstr(pty->output.bytes, "chatter"));
    pty_close(pty);
}

TEST(the_tune_of_blocks_plays_on_while_the_player_thinks)
{
    write_player();
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --sound on" WITH_PLAYER);
    PTY_WAIT_UNTIL(pty, bytes_heard() > 250000); /* nearly 3 s, long after the boxes have landed */
    quit(pty);
    pty_close(pty);
}

TEST(nothing_sounds_until_the_gummi_is_clicked)
{
    write_player();
    struct pty *pty = pty_start(USUAL, "exec ttycade rain --gummi" WITH_PLAYER);
    pty_wait_for(pty, "click or");
    pty_run_for(pty, 200 * MILLISECOND);
    assert_int_equal(access("heard", F_OK), -1);
    pty_click(pty, GUMMI_COLUMN, GUMMI_ROW);
    PTY_WAIT_UNTIL(pty, bytes_heard() > 0);
    quit(pty);
    pty_close(pty);
}

TEST(sound_off_outranks_the_gummi)
{
    write_player();
    struct pty *pty = pty_start(USUAL, "exec ttycade rain --gummi --sound off" WITH_PLAYER);
    pty_wait_for(pty, "click or");
    pty_click(pty, GUMMI_COLUMN, GUMMI_ROW);
    PTY_WAIT_UNTIL(pty, pty->output.size > 20000);
    quit(pty);
    assert_int_equal(access("heard", F_OK), -1);
    assert_false(has_rung(pty));
    pty_close(pty);
}

TEST(over_ssh_on_means_the_bell)
{
    write_player();
    struct pty *pty = pty_start(USUAL, "exec env SSH_CONNECTION='::1 1 ::1 22' ttycade seabattle "
                                       "--bot --seed 1 --sound on" WITH_PLAYER);
    PTY_WAIT_UNTIL(pty, has_rung(pty));
    quit(pty);
    assert_int_equal(access("heard", F_OK), -1);
    pty_close(pty);
}

TEST(without_its_player_the_game_plays_and_warns_afterwards)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade rain --sound on --sound-player ./absent");
    PTY_WAIT_UNTIL(pty, pty->output.size > 20000);
    quit(pty);
    pty_wait_for(pty, "cannot run ./absent");
    pty_close(pty);
}
