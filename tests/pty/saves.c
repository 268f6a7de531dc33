/* Unfinished games and their scores outlive the program, the connection and a failing disk. */
#include "support/pty_game.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/store/scores.h"

#define BLOCKS_SAVE STATE_FOLDER "blocks.replay"
#define SEA_SAVE STATE_FOLDER "seabattle.replay"
#define OFFER "Continue your saved game?"

static const struct pty_options USUAL = {0};

static struct top_ten read_scores(void)
{
    struct score_book book;
    assert_true(scores_read(STATE_FOLDER "scores.tsv", &book, &(struct error){0}));
    struct top_ten table = book.count == 1 ? book.tables[0] : (struct top_ten){0};
    scores_free(&book);
    return table;
}

/* The number that blocks shows after "Moves", or -1. */
static int moves_shown(struct pty *pty)
{
    const char *label = strstr(pty_screen_text(&pty->screen), "Moves ");
    return label ? (int)strtol(label + strlen("Moves"), NULL, 10) : -1;
}

static void pop_a_group(struct pty *pty, int moves_before)
{
    PTY_WAIT_UNTIL(pty, moves_shown(pty) == moves_before);
    pty_tap(pty, "Tab");
    pty_tap(pty, "Space");
    PTY_WAIT_UNTIL(pty, moves_shown(pty) == moves_before + 1);
}

static void save_a_game_of_one_move(void)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --seed 5");
    pop_a_group(pty, 0);
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(replay_number(BLOCKS_SAVE, "moves"), 1);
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
    pop_a_group(pty, 1);
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(replay_number(BLOCKS_SAVE, "seed"), 5);
    assert_int_equal(replay_number(BLOCKS_SAVE, "moves"), 2);
    assert_int_equal(read_scores().count, 1);
    assert_int_equal(read_scores().entries[0].points, replay_number(BLOCKS_SAVE, "score"));
}

TEST(declining_the_offer_starts_afresh_and_drops_the_save)
{
    save_a_game_of_one_move();
    struct pty *pty = answer_offer("exec ttycade blocks", "n");
    PTY_WAIT_UNTIL(pty, moves_shown(pty) == 0);
    pty_quit(pty);
    pty_close(pty);
    assert_int_not_equal(access(BLOCKS_SAVE, F_OK), 0);
    assert_int_equal(read_scores().count, 1);
}

TEST(the_save_outlasts_quitting_at_the_offer_and_a_look_at_another_game)
{
    save_a_game_of_one_move();
    const char *before = read_text(BLOCKS_SAVE);
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pty_wait_for(pty, OFFER);
    pty_quit(pty);
    pty_close(pty);

    write_text("board.txt", "112\n122\n");
    static const char *const OTHERS[] = {"--seed 6", "--board board.txt", "--bot"};
    for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++) {
        pty = pty_start(USUAL, "exec ttycade blocks %s", OTHERS[i]);
        pty_wait_for(pty, "Moves");
        assert_false(pty_shows(pty, OFFER));
        pty_quit(pty);
        pty_close(pty);
    }
    assert_string_equal(read_text(BLOCKS_SAVE), before);
}

TEST(a_failed_write_leaves_the_earlier_save_whole)
{
    /* The limit on a file's size must leave room for a frame, so this save is a long one. */
    run("mkdir -p " STATE_FOLDER "; (printf 'ttycade replay 1\\ngame blocks\\nrules 1\\nseed 5\\n';"
        "seq -f '%%g next' 9000; printf '9001 pop\\n9200 end\\n') >" BLOCKS_SAVE);
    const char *before = read_text(BLOCKS_SAVE);
    struct pty *pty = answer_offer("ulimit -f 100; exec ttycade blocks", "Enter");
    pop_a_group(pty, 1);
    pty_quit(pty);
    assert_int_equal(pty_count(pty, "warning"), 1);
    pty_close(pty);
    assert_string_equal(read_text(BLOCKS_SAVE), before);
    assert_string_equal(run("ls " STATE_FOLDER).out, "blocks.replay\nscores.tsv\n");
}

TEST(a_damaged_save_gives_a_new_game_and_a_warning)
{
    write_text(BLOCKS_SAVE, "ttycade replay 1\ngame blocks\nrules 1\nse");
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pop_a_group(pty, 0);
    pty_quit(pty);
    assert_contains(pty->output.bytes, "cannot be continued");
    pty_close(pty);
    assert_int_equal(replay_number(BLOCKS_SAVE, "moves"), 1);
}

static bool hang_up(const char *command)
{
    run("rm -r " STATE_FOLDER);
    struct pty *pty = pty_start(USUAL, "%s", command);
    pop_a_group(pty, 0);
    int64_t closed_us = clock_now_us();
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    bool is_prompt = clock_now_us() - closed_us < SECOND;
    pty_close(pty);
    assert_int_equal(replay_number(BLOCKS_SAVE, "moves"), 1);
    assert_int_equal(read_scores().entries[0].points, replay_number(BLOCKS_SAVE, "score"));
    return is_prompt;
}

static bool hang_up_plainly(void)
{
    return hang_up("exec ttycade blocks --seed 5");
}

/* The shell ignores the signal and stays the session's leader, so none reaches the program. */
static bool hang_up_unsignalled(void)
{
    return hang_up("trap '' HUP; ttycade blocks --seed 5; exit");
}

TEST(when_the_terminal_closes_the_game_is_kept_and_the_program_ends_within_a_second)
{
    assert_in_some_attempt(hang_up_plainly);
    assert_in_some_attempt(hang_up_unsignalled);
}

TEST(sea_battle_continues_after_a_dropped_connection)
{
    struct pty *pty = pty_start(USUAL, "trap '' HUP; exec ttycade seabattle");
    pty_set_sail(pty);
    pty_tap(pty, "Left");
    pty_run_for(pty, 200 * MILLISECOND);
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);
    int64_t seed = replay_number(SEA_SAVE, "seed");
    int64_t ticks = replay_number(SEA_SAVE, "ticks");
    int64_t ship_x = replay_number(SEA_SAVE, "ship_x");

    pty = answer_offer("exec ttycade seabattle", "Enter");
    pty_run_for(pty, 200 * MILLISECOND);
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(replay_number(SEA_SAVE, "seed"), seed);
    assert_true(replay_number(SEA_SAVE, "ticks") > ticks);
    assert_int_equal(replay_number(SEA_SAVE, "ship_x"), ship_x); /* the key is no longer held */
}

TEST(a_stalled_link_pauses_sea_battle)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade seabattle --seed 1");
    pty_set_sail(pty);
    pty_run_for(pty, 300 * MILLISECOND);
    sleep(2); /* nothing is read or answered meanwhile */
    pty_wait_for(pty, "Paused");
    pty_tap(pty, "Space");
    pty_wait_for_no(pty, "Paused");
    pty_quit(pty);
    pty_close(pty);
}

TEST(a_record_is_on_disk_as_soon_as_it_is_set)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --seed 5");
    pop_a_group(pty, 0);
    pty_signal(pty, SIGKILL);
    pty_wait_for_exit(pty);
    pty_close(pty);
    assert_true(read_scores().entries[0].points > 0);
}

/* A file in the folder's place stops even root. */
TEST(a_state_folder_that_cannot_be_written_costs_one_warning)
{
    write_text(".local/state", "");
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pop_a_group(pty, 0);
    pop_a_group(pty, 1);
    pty_quit(pty);
    assert_int_equal(pty_count(pty, "ttycade: "), 1);
    assert_contains(pty->output.bytes, "warning: ");
    assert_contains(pty->output.bytes, ".local/state/ttycade");
    pty_close(pty);
}

RUN_TESTS(cmocka_unit_test(a_game_that_was_quit_continues_under_one_score),
          cmocka_unit_test(declining_the_offer_starts_afresh_and_drops_the_save),
          cmocka_unit_test(the_save_outlasts_quitting_at_the_offer_and_a_look_at_another_game),
          cmocka_unit_test(a_failed_write_leaves_the_earlier_save_whole),
          cmocka_unit_test(a_damaged_save_gives_a_new_game_and_a_warning),
          cmocka_unit_test(
              when_the_terminal_closes_the_game_is_kept_and_the_program_ends_within_a_second),
          cmocka_unit_test(sea_battle_continues_after_a_dropped_connection),
          cmocka_unit_test(a_stalled_link_pauses_sea_battle),
          cmocka_unit_test(a_record_is_on_disk_as_soon_as_it_is_set),
          cmocka_unit_test(a_state_folder_that_cannot_be_written_costs_one_warning))
