/* The launcher on a terminal, and in a tape. */
#include "support/pty_game.h"

#include "build_config.h"

#define MENU "Enter play"

/* One move clears it, for 4 + 1000 points. */
#define TINY_BOARD "--rules samegame --size 2x2 --kinds 1"

TEST(a_score_made_in_a_game_is_on_its_card_afterwards)
{
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade " TINY_BOARD);
    pty_wait_for(pty, "> samegame");
    pty_tap(pty, "3");
    pty_wait_for_no(pty, MENU);
    pty_tap(pty, "Space");
    pty_wait_for(pty, "Play again");
    pty_tap(pty, "q");
    pty_wait_for(pty, "best 1004");
    pty_quit(pty);
    pty_close(pty);
}

TEST(an_unfinished_game_is_recorded_and_offered_again_and_ctrl_c_ends_all)
{
    struct pty *pty =
        pty_start((struct pty_options){.features.kitty = true}, "exec ttycade --record r");
    pty_wait_for(pty, MENU);
    pty_click(pty, 10, 12);
    pty_wait_for(pty, "set sail");
    pty_tap(pty, "Enter");
    pty_wait_for_no(pty, "set sail");
    pty_tap(pty, "q");
    pty_wait_for(pty, MENU);
    assert_contains(read_text("r"), "arcade");
    assert_int_equal(run("ttycade replay r --json").status, 0);
    pty_tap(pty, "Space");
    pty_wait_for(pty, "continue your saved game");
    pty_tap(pty, "Ctrl+C");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

TEST(with_the_bot_flag_the_bot_plays_the_chosen_game)
{
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade --bot " TINY_BOARD);
    pty_wait_for(pty, MENU);
    pty_tap(pty, "3");
    pty_wait_for(pty, "1004");
    pty_close(pty);
}

TEST(a_bad_game_option_is_refused_before_the_menu_opens)
{
    struct outcome outcome = run("ttycade --mode turbo");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "--mode: 'turbo' is not one of classic, arcade");
}

TEST(a_tape_with_no_game_drives_the_launcher_the_same_way_each_time)
{
    write_text("t.tape", "Wait /Enter play/\nSleep 2\nType 3\nWait /Level/\nType q\nSleep 1\n");
    assert_int_equal(run("ttycade record t.tape -o a.cast -o a.txt && "
                         "ttycade record t.tape -o b.cast && cmp a.cast b.cast")
                         .status,
                     0);
    assert_contains(read_text("a.txt"), "> eboc");
}

TEST(the_screenshot_key_saves_the_window_as_a_png)
{
    if (!HAVE_PNG)
        skip();
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade");
    pty_wait_for(pty, MENU);
    pty_tap(pty, "F12");
    pty_wait_for(pty, ".png");
    pty_close(pty);
    assert_string_equal(
        run("identify -format '%%m %%wx%%h %%[fx:standard_deviation>0.1]' ttycade-*.png").out,
        "PNG 800x480 1");
}
