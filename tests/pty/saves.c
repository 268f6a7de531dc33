/* Unfinished games and their scores outlive the program and the connection. */
#include "support/pty_game.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/memory.h"

#define SAVE "SELECT holder, ticks, length(log) FROM games WHERE state = 'open'"
#define OFFER "Continue your saved game?"

static const struct pty_options USUAL = {0};

static void assert_one_score_which_is_the_saves(void)
{
    struct safe_text score = safe_text("%lld", (long long)saved_number("score"));
    assert_string_equal(query("SELECT score FROM games"), score.text);
}

static void save_a_game_of_one_move(void)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --seed 5");
    pty_pop_a_group(pty, 0);
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(saved_number("moves"), 1);
}

static struct pty *answer_offer(const char *command, const char *key)
{
    struct pty *pty = pty_start(USUAL, "%s", command);
    pty_wait_for(pty, OFFER);
    pty_tap(pty, key);
    pty_wait_for_no(pty, OFFER);
    return pty;
}

TEST(a_game_that_was_quit_continues_under_one_score)
{
    save_a_game_of_one_move();
    struct pty *pty = answer_offer("exec ttycade blocks", "Enter");
    pty_pop_a_group(pty, 1);
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(saved_number("seed"), 5);
    assert_int_equal(saved_number("moves"), 2);
    assert_one_score_which_is_the_saves();
}

TEST(declining_the_offer_starts_afresh_and_drops_the_save)
{
    save_a_game_of_one_move();
    struct pty *pty = answer_offer("exec ttycade blocks", "n");
    PTY_WAIT_UNTIL(pty, pty_moves_shown(pty) == 0);
    pty_quit(pty);
    pty_close(pty);
    assert_string_equal(query("SELECT state, score FROM games"), "abandoned 2");
}

TEST(the_save_outlasts_quitting_at_the_offer_and_a_look_at_another_game)
{
    save_a_game_of_one_move();
    struct safe_text before = safe_text("%s", query(SAVE));
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pty_wait_for(pty, OFFER);
    pty_quit(pty);
    pty_close(pty);

    write_text("board.txt", "112\n122\n");
    static const char *const OTHERS[] = {"--seed 6", "--board board.txt", "--bot"};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        pty = pty_start(USUAL, "exec ttycade blocks %s", OTHERS[i]);
        pty_wait_for(pty, "Moves");
        assert_false(pty_shows(pty, OFFER));
        pty_quit(pty);
        pty_close(pty);
    }
    assert_string_equal(query(SAVE), before.text);
}

static void hang_up(const char *command)
{
    run("rm -r " STATE_FOLDER);
    struct pty *pty = pty_start(USUAL, "%s", command);
    pty_pop_a_group(pty, 0);
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);
    assert_int_equal(saved_number("moves"), 1);
    assert_one_score_which_is_the_saves();
}

TEST(when_the_terminal_closes_the_game_is_kept_and_the_program_ends)
{
    hang_up("exec ttycade blocks --seed 5");

    /* The shell ignores the signal and stays the session's leader, so none reaches the program. */
    hang_up("trap '' HUP; ttycade blocks --seed 5; exit");
}

TEST(sea_battle_continues_after_a_dropped_connection)
{
    struct pty *pty = pty_start(USUAL, "trap '' HUP; exec ttycade seabattle");
    pty_set_sail(pty);
    pty_tap(pty, "Left");
    pty_wait_for_frames(pty);
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);
    int64_t seed = saved_number("seed");
    int64_t ticks = saved_number("ticks");
    int64_t ship_x = saved_number("ship_x");

    pty = answer_offer("exec ttycade seabattle", "Enter");
    pty_wait_for_frames(pty);
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(saved_number("seed"), seed);
    assert_true(saved_number("ticks") > ticks);
    assert_int_equal(saved_number("ship_x"), ship_x); /* the key is no longer held */
}

TEST(a_stalled_link_pauses_sea_battle)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade seabattle --seed 1");
    pty_set_sail(pty);
    pty_wait_for_frames(pty);
    sleep(2); /* nothing is read or answered meanwhile */
    pty_wait_for(pty, "Paused");
    pty_tap(pty, "Space");
    pty_wait_for_no(pty, "Paused");
    pty_quit(pty);
    pty_close(pty);
}

TEST(a_game_that_is_killed_leaves_a_save_that_agrees_with_its_score)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --seed 5");
    pty_pop_a_group(pty, 0);
    PTY_WAIT_UNTIL(pty, *query("SELECT 1 FROM games WHERE score > 0"));
    pty_signal(pty, SIGKILL);
    pty_wait_for_exit(pty);
    pty_close(pty);
    assert_one_score_which_is_the_saves();
}

TEST(moves_typed_at_once_with_the_key_that_quits_are_saved)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --seed 5");
    pty_wait_for(pty, "Moves");
    pty_type(pty, "\t \t \t q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
    assert_int_equal(saved_number("moves"), 3);
    assert_one_score_which_is_the_saves();
}

TEST(a_click_accepts_the_offer_and_quitting_says_that_the_game_is_saved)
{
    save_a_game_of_one_move();
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pty_wait_for_offer(pty, "Eboc", 2);
    pty_click(pty, 40, 2);
    pty_wait_for_no(pty, OFFER);
    pty_quit(pty);
    assert_int_equal(pty_count(pty, "Your game is saved"), 1);
    pty_close(pty);
    assert_int_equal(saved_number("moves"), 1);
}

TEST(declining_one_save_does_not_drop_another_windows)
{
    save_a_game_of_one_move();
    struct pty *pty = answer_offer("exec ttycade blocks", "n");
    save_a_game_of_one_move();
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(saved_number("moves"), 1);
}

TEST(initials_typed_once_name_the_launchers_later_games)
{
    write_text("board.txt", "11\n");
    write_text(CONFIG_PATH, "[keys]\npop = b\n");
    struct pty *pty = pty_start(USUAL, "exec ttycade --board board.txt");
    pty_wait_for(pty, "top ten");
    pty_type(pty, "3b");
    pty_wait_for(pty, "b Play again");
    pty_type(pty, "izoe\rq3b");
    pty_wait_for(pty, " 2  ZOE");
    pty_wait_for(pty, "i initials");
    pty_tap(pty, "Escape");
    pty_wait_for_no(pty, "ZOE");
    pty_close(pty);
}

TEST(a_click_in_a_window_that_is_too_small_pops_nothing)
{
    struct pty *pty = pty_start((struct pty_options){.columns = 24, .rows = 20},
                                "exec ttycade blocks --level 11 --record game.replay");
    pty_wait_for(pty, "too small");
    pty_click(pty, 8, 10);
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, "Moves");
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(replay_number("game.replay", "moves"), 0);
}

TEST(a_key_with_ctrl_or_alt_neither_answers_the_offer_nor_types_an_initial)
{
    save_a_game_of_one_move();
    write_text("board.txt", "11\n");
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pty_wait_for(pty, OFFER);
    pty_type(pty, "\016\033n\r");
    PTY_WAIT_UNTIL(pty, !pty_shows(pty, OFFER) && pty_moves_shown(pty) == 1);
    pty_close(pty);
    pty = pty_start(USUAL, "exec ttycade blocks --board board.txt");
    pty_wait_for(pty, "Moves");
    pty_tap(pty, "Space");
    pty_wait_for(pty, "i initials");
    pty_type(pty, "ia\014b\r");
    pty_wait_for(pty, " 1  AB  ");
    pty_close(pty);
}
