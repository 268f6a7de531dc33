/* Held keys, from the terminal's bytes to the ship, read back from a recording. */
#include "support/pty_game.h"

#include <string.h>

#define RECORDING "game.replay"

enum { START_X = 400 };

TEST(losing_the_focus_pauses_and_lets_go_of_the_keys)
{
    struct pty *pty = pty_start((struct pty_options){.features.kitty = true},
                                "exec ttycade seabattle --seed 1 --record " RECORDING);
    pty_set_sail(pty);
    pty_key(pty, "Right", PHASE_PRESS);
    pty_wait_for_frames(pty);
    pty_type(pty, "\033[O");
    pty_wait_for(pty, "Paused");
    pty_type(pty, "\033[I");
    pty_tap(pty, "Space");
    pty_wait_for_no(pty, "Paused");
    pty_quit(pty);
    pty_close(pty);
    assert_contains(read_text(RECORDING), " stop\n");
    assert_null(strstr(strstr(read_text(RECORDING), " fire\n"), " right\n"));
}

TEST(a_held_key_whose_repeats_come_as_presses_pauses_once)
{
    struct pty *pty =
        pty_start((struct pty_options){.features.kitty = true}, "exec ttycade seabattle --seed 1");
    pty_set_sail(pty);
    pty_pause(pty);
    pty_type(pty, "\033[112;;112u\033[112;;112u\033[112;1:3u");
    pty_wait_for_no(pty, "Paused");
    pty_wait_for_frames(pty);
    pty_quit(pty);
    pty_close(pty);
}

TEST(pasted_text_is_not_played)
{
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade seabattle --record " RECORDING);
    pty_set_sail(pty);
    pty_type(pty, "\033[200~add a quip\r\033[201~");
    pty_pause(pty);
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(replay_number(RECORDING, "ship_x"), START_X);
}
