/* Unfinished games and their scores outlive the program, the connection and a failing disk. */
#include "support/pty_game.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/store/scores.h"

#define BLOCKS_SAVE STATE_FOLDER "saves/blocks.eboc.*.replay"
#define SEA_SAVE STATE_FOLDER "saves/seabattle.classic.*.replay"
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
    assert_int_not_equal(run("ls " BLOCKS_SAVE).status, 0);
    assert_int_equal(read_scores().count, 1);
}

TEST(the_save_outlasts_quitting_at_the_offer_and_a_look_at_another_game)
{
    save_a_game_of_one_move();
    const char *before = run("cat " BLOCKS_SAVE).out;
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
    assert_string_equal(run("cat " BLOCKS_SAVE).out, before);
}

TEST(a_failed_write_leaves_the_earlier_save_whole)
{
    /* The limit on a file's size leaves room for the scores, but not for this save. */
    run("mkdir -p " STATE_FOLDER
        "saves; (printf 'ttycade replay 1\\ngame blocks\\nrules 1\\nseed 5\\n';"
        "seq -f '%%g next' 9000; printf '9001 pop\\n9200 end\\n') >" STATE_FOLDER
        "saves/blocks.eboc.1.replay");
    const char *before = run("cat " BLOCKS_SAVE).out;
    struct pty *pty = answer_offer("ulimit -f 100; exec ttycade blocks", "Enter");
    pop_a_group(pty, 1);
    pty_quit(pty);
    assert_int_equal(pty_count(pty, "the game was not saved"), 1);
    pty_close(pty);
    assert_string_equal(run("cat " BLOCKS_SAVE).out, before);
    assert_string_equal(run("ls " STATE_FOLDER "saves").out, "blocks.eboc.1.replay\n");
}

static void hang_up(const char *command)
{
    run("rm -r " STATE_FOLDER);
    struct pty *pty = pty_start(USUAL, "%s", command);
    pop_a_group(pty, 0);
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);
    assert_int_equal(replay_number(BLOCKS_SAVE, "moves"), 1);
    assert_int_equal(read_scores().entries[0].points, replay_number(BLOCKS_SAVE, "score"));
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
TEST(a_state_folder_that_cannot_be_written_gives_each_warning_once)
{
    write_text(".local/state", "");
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pop_a_group(pty, 0);
    pop_a_group(pty, 1);
    pty_quit(pty);
    assert_int_equal(pty_count(pty, "scores are not being kept"), 1);
    assert_int_equal(pty_count(pty, "the game was not saved"), 1);
    assert_contains(pty->output.bytes, ".local/state/ttycade");
    pty_close(pty);
}

TEST(moves_typed_at_once_with_the_key_that_quits_are_saved)
{
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks --seed 5");
    pty_wait_for(pty, "Moves");
    pty_type(pty, "\t \t \t q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
    assert_int_equal(replay_number(BLOCKS_SAVE, "moves"), 3);
    assert_int_equal(read_scores().entries[0].points, replay_number(BLOCKS_SAVE, "score"));
}

TEST(a_click_accepts_the_offer_and_quitting_says_that_the_game_is_saved)
{
    save_a_game_of_one_move();
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pty_wait_for(pty, "Score 2 (eboc)");
    pty_click(pty, 40, 12);
    pty_wait_for_no(pty, OFFER);
    pty_quit(pty);
    assert_int_equal(pty_count(pty, "Your game is saved"), 1);
    pty_close(pty);
    assert_int_equal(replay_number(BLOCKS_SAVE, "moves"), 1);
}

TEST(declining_one_save_does_not_drop_another_windows)
{
    save_a_game_of_one_move();
    struct pty *pty = answer_offer("exec ttycade blocks", "n");
    save_a_game_of_one_move();
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(replay_number(BLOCKS_SAVE, "moves"), 1);
}

TEST(initials_typed_once_name_the_launchers_later_games)
{
    write_text("board.txt", "11\n");
    write_text(CONFIG_PATH, "[keys]\npop = b\n");
    struct pty *pty = pty_start(USUAL, "exec ttycade --board board.txt");
    pty_wait_for(pty, "top ten");
    pty_type(pty, "3b");
    pty_wait_for(pty, "i initials   b play again");
    pty_type(pty, "izoe\rq3b");
    pty_wait_for(pty, " 2  ZOE");
    pty_wait_for(pty, "i initials");
    pty_click(pty, 40, 12);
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

TEST(a_game_is_played_even_when_no_file_can_be_written)
{
    struct pty *pty = pty_start(USUAL, "ulimit -f 0; exec ttycade blocks");
    pop_a_group(pty, 0);
    pty_quit(pty);
    assert_contains(pty->output.bytes, "warning");
    pty_assert_restored(pty);
    pty_close(pty);
}

TEST(a_key_with_ctrl_or_alt_neither_answers_the_offer_nor_types_an_initial)
{
    save_a_game_of_one_move();
    write_text("board.txt", "11\n");
    struct pty *pty = pty_start(USUAL, "exec ttycade blocks");
    pty_wait_for(pty, OFFER);
    pty_type(pty, "\016\033n\r");
    PTY_WAIT_UNTIL(pty, !pty_shows(pty, OFFER) && moves_shown(pty) == 1);
    pty_close(pty);
    pty = pty_start(USUAL, "exec ttycade blocks --board board.txt");
    pty_wait_for(pty, "Moves");
    pty_tap(pty, "Space");
    pty_wait_for(pty, "i initials");
    pty_type(pty, "ia\014b\r");
    pty_wait_for(pty, " 1  AB  ");
    pty_close(pty);
}
