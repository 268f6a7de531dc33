/* A game that is only a folder and a line in a list gets all that the others have. */
#include "support/pty_game.h"

#include <string.h>

#define PROGRAM "\"$(dirname " TTYCADE_PATH ")/tests/fourth_game/ttycade-with-tapper\""

static const struct pty_options WIDE = {.columns = 120, .rows = 30};

TEST(it_has_a_command_and_help_for_its_own_options_only)
{
    assert_contains(run(PROGRAM " --help").out, "Tap five times");
    const char *help = run(PROGRAM " tapper --help").out;
    assert_contains(help, "--mode single|double");
    assert_null(strstr(help, "--steering"));
    assert_null(strstr(help, "--backdrop"));
}

TEST(its_mode_and_sea_battles_keep_apart)
{
    assert_contains(run(PROGRAM " tapper --mode arcade").err, "not one of single, double");
    assert_contains(run(PROGRAM " seabattle --mode double").err, "not one of classic, arcade");
    write_text(CONFIG_PATH, "mode = classic\n");
    struct pty *pty = pty_start(WIDE, "exec " PROGRAM " --mode double");
    pty_wait_for(pty, "> double");
    pty_wait_for(pty, "> classic");
    pty_close(pty);
}

TEST(the_launcher_previews_it_and_plays_it_with_a_key_and_it_is_saved_and_scored)
{
    struct pty *pty = pty_start(WIDE, "exec " PROGRAM " --mode double");
    pty_wait_for(pty, "Taps: 2");
    pty_type(pty, "4?");
    pty_wait_for(pty, "tap once");
    pty_type(pty, "?xxxq");
    pty_wait_for(pty, "Enter play");
    pty_type(pty, "4");
    pty_wait_for_offer(pty, "Double", 6);
    pty_type(pty, "\rxx");
    pty_wait_for(pty, "All tapped");
    pty_type(pty, "q");
    pty_wait_for(pty, "best 10");
    pty_quit(pty);
    pty_close(pty);
    assert_contains(run(PROGRAM " scores tapper --json").out, "\"rules\":\"double\",\"rank\":1");
}

TEST(a_tape_plays_it)
{
    write_text("t.tape", "Set Game tapper\nSet Option mode double\nType xxx\nWait /Taps: 3/\n");
    assert_contains(
        run(PROGRAM " record t.tape -o t.replay && " PROGRAM " replay t.replay --json").out,
        "\"score\":6");
}
