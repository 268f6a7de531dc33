/* What ends the screensaver, and what does not. */
#include "support/pty_game.h"

#include "ttycade/core/memory.h"

static struct pty *start_saver(const char *arguments)
{
    write_text("page", "the page behind\n");
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade saver --backdrop page %s", arguments);
    pty_wait_for(pty, *arguments ? "score" : "the page behind");
    return pty;
}

static void assert_ends_cleanly(struct pty *pty)
{
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_assert_no_input_left(pty);
    pty_close(pty);
}

TEST(a_key_a_click_or_a_paste_ends_it_and_goes_no_further)
{
    static const char *const WAKERS[] = {"x",         "\033",
                                         "\033[1;5A", "\033[<0;5;5M\033[<0;5;5m",
                                         "touch x\r", "\033[200~touch x\r\033[201~"};
    for (size_t i = 0; i < COUNT_OF(WAKERS); i++) {
        struct pty *pty = start_saver("");
        pty_type(pty, WAKERS[i]);
        assert_ends_cleanly(pty);
    }
}

TEST(replies_focus_and_resizes_do_not_wake_it)
{
    struct pty *pty = start_saver("seabattle");
    pty_type(pty, "\033[I\033[O\033[0n\033[?62;4c\033[12;1R\033]11;rgb:00/00/00\033\\"
                  "\033P>|term\033\\\033[<35;5;5M");
    pty_resize(pty, 20, 8);
    pty_wait_for_no(pty, "score");
    pty_run_for(pty, SECOND / 2);
    assert_false(pty_shows(pty, "small"));
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, "score");
    assert_int_equal(pty->status, -1);
    pty_tap(pty, "Space");
    assert_ends_cleanly(pty);
}

TEST(it_ends_by_itself_after_its_duration_and_has_written_nothing)
{
    write_text(CONFIG_PATH, "record = game.replay\n");
    struct pty *pty = pty_start((struct pty_options){0},
                                "exec ttycade saver eboc --size 2x2 --kinds 1 --duration 2s");
    pty_wait_for(pty, "largest");
    assert_ends_cleanly(pty);
    assert_string_equal(run("find . -name '*.replay'").out, "");
    assert_string_equal(query("SELECT score FROM games"), "");
}

TEST(it_shows_no_key_hints)
{
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade saver blocks");
    pty_wait_for(pty, "largest");
    pty_wait_for_frames(pty);
    assert_false(pty_shows(pty, "quit") || pty_shows(pty, "help"));
    pty_close(pty);
}

TEST(it_takes_a_games_name_or_all)
{
    pty_close(start_saver("ALL"));
    struct outcome outcome = run("ttycade saver rian");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "did you mean rain?");
    assert_contains(run("ttycade saver aquarim").err, "did you mean aquarium?");
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade saver Aquarium --duration 1");
    assert_ends_cleanly(pty);
}

TEST(it_captures_nothing_without_pane_and_warns_if_that_finds_none)
{
    write_text("bin/tmux", "#!/bin/sh\necho \"$@\" >>asked\nexit 1\n");
    for (int has_flag = 0; has_flag <= 1; has_flag++) {
        struct pty *pty = pty_start((struct pty_options){0},
                                    "chmod +x bin/tmux; PATH=bin:$PATH TMUX=none TMUX_PANE=%%0 "
                                    "ttycade saver --duration 100ms %s",
                                    has_flag ? "--pane" : "");
        assert_int_equal(pty_wait_for_exit(pty), 0);
        assert_int_equal(run("grep -q capture asked").status == 0, has_flag);
        assert_int_equal(pty_shows(pty, "tmux has no pane"), has_flag);
        pty_close(pty);
    }
}

TEST(the_aquarium_says_that_it_has_no_use_for_the_rains_options)
{
    struct pty *pty =
        pty_start((struct pty_options){0}, "ttycade saver aquarium --duration 100ms --scenery off");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_true(pty_shows(pty, "--scenery applies only to the rain"));
    pty_close(pty);
}
