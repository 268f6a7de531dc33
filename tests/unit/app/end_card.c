/* The end card, and the pause menu's ways to end a game. */
#include "support/virtual_host.h"

#include <string.h>

#include "app/play/play.h"
#include "support/pty_game.h"

#define CARD "Play again"

static const struct match *match_of(const struct virtual_host *host)
{
    return ((const struct play *)host->host.activity)->match;
}

static struct virtual_host *start_on_board(struct stage stage, const char *board)
{
    write_text("board", board);
    struct virtual_host *host = virtual_new(stage);
    virtual_set(host, "rules", "samegame");
    virtual_set(host, "board", "board");
    return virtual_play(host, "blocks");
}

/* A row of n boxes scores (n - 2) squared, and 1000 if nothing follows it. */
static struct virtual_host *finish_board(const char *board)
{
    struct virtual_host *host = start_on_board(ascii_stage(80, 20), board);
    virtual_press(host, "Space");
    assert_true(virtual_wait(host, 20 * SECOND) == NEVER);
    assert_contains(virtual_text(host), CARD);
    return host;
}

static bool is_record(const char *board)
{
    struct virtual_host *host = finish_board(board);
    bool shows = virtual_shows(host, "NEW RECORD");
    virtual_free(host);
    return shows;
}

/* The bot pops every box, and the player sees the tally. */
static struct virtual_host *solve_puzzle(struct virtual_host *host)
{
    virtual_set(host, "rules", "puzzle");
    host->host.environment.bot_stands_in = true;
    virtual_play(host, "blocks");
    while (match_of(host)->status.facts[2].value > 0)
        virtual_wait(host, 100 * MILLISECOND);
    host->host.environment.bot_stands_in = false;
    while (match_of(host)->status.phase != GAME_OVER)
        virtual_wait(host, 100 * MILLISECOND);
    virtual_wait(host, SECOND);
    return host;
}

TEST(only_beating_a_real_best_is_a_record)
{
    assert_false(is_record("1112\n"));
    assert_false(is_record("11\n"));
    assert_false(is_record("11\n"));
    assert_true(is_record("11111\n"));
    assert_false(is_record("111\n"));
}

TEST(a_player_who_goes_on_popping_still_sees_the_card)
{
    struct virtual_host *host = start_on_board(ascii_stage(80, 20), "112\n");
    int presses_on_card = 0;
    for (int i = 0; i < 100 && presses_on_card < 10; i++) {
        virtual_press(host, "Space");
        virtual_wait(host, 200 * MILLISECOND);
        presses_on_card = match_of(host)->status.phase == GAME_OVER ? presses_on_card + 1 : 0;
    }
    assert_int_equal(presses_on_card, 10);
    virtual_wait(host, SECOND);
    assert_contains(virtual_text(host), CARD);
    virtual_press(host, "Space");
    assert_false(virtual_shows(host, CARD));
    virtual_free(host);
}

TEST(a_game_with_no_points_has_a_card_that_says_how_far_off_it_was)
{
    virtual_free(finish_board("1111\n"));
    struct virtual_host *host = finish_board("112\n");
    assert_contains(virtual_text(host), "1 box left");
    assert_contains(virtual_text(host), "1004 short of your best");
    assert_false(virtual_shows(host, "initials"));
    virtual_press(host, "i Space");
    assert_false(virtual_shows(host, CARD));
    virtual_free(host);
}

TEST(a_retried_seed_is_the_same_game_and_counts_as_chosen)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.has_seed = false;
    virtual_set(host, "size", "4x4");
    virtual_set(host, "kinds", "1");
    virtual_play(host, "blocks");
    static const char *const KEYS[] = {"Space", "r Space", "Right Left Enter Space"};
    for (int i = 0; i < 3; i++) {
        virtual_press(host, KEYS[i]);
        virtual_wait(host, 20 * SECOND);
    }
    virtual_free(host);
    assert_string_equal(
        query("SELECT is_seed_chosen, seed = (SELECT seed FROM games WHERE rowid = 1),"
              " state FROM games ORDER BY rowid"),
        "0 1 finished 1 1 finished 0 0 finished");
    assert_string_equal(stored_numbers("1", "moves"), "1 1 1");
}

TEST(the_game_and_the_solvers_can_be_watched_and_neither_offers_to_play)
{
    struct virtual_host *host = solve_puzzle(virtual_new(ascii_stage(80, 24)));
    int64_t par = match_of(host)->status.facts[3].value;
    assert_contains(virtual_text(host), "Share of par");
    static const char *const BUTTONS[] = {"v Watch", "b Watch solver"};
    for (int i = 0; i < 2; i++) {
        virtual_point(host, MOUSE_PRESS, BUTTONS[i]);
        assert_contains(virtual_text(host), " replay 0:00/");
        assert_true(virtual_wait(host, 300 * SECOND) == NEVER);
        assert_contains(virtual_text(host), safe_text(" %d", (int)par).text);
        assert_contains(virtual_text(host), "100% OF PAR");
        assert_false(virtual_shows(host, "play again"));
        virtual_press(host, "q");
    }
    virtual_point(host, MOUSE_PRESS, "Quit");
    assert_true(host->result.requests & REQUEST_CLOSE);
    virtual_free(host);
    assert_string_equal(query("SELECT count(*) FROM games"), "1");
}

TEST(a_replay_watched_from_the_card_has_its_music)
{
    struct virtual_host *host = solve_puzzle(virtual_new(ascii_stage(80, 24)));
    assert_int_equal(host->result.music, MUSIC_NONE);
    virtual_press(host, "v");
    virtual_wait(host, 2 * SECOND);
    assert_int_equal(host->result.music, MUSIC_BLOCKS);
    virtual_press(host, "q");
    assert_int_equal(host->result.music, MUSIC_NONE);
    virtual_free(host);
}

TEST(a_copied_result_has_the_score_on_screen_and_its_seed_and_is_printed_once)
{
    struct buffer copied = {0};
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->host.environment.copied = &copied;
    virtual_set(host, "seed", "7");
    virtual_press(solve_puzzle(host), "c c");
    assert_true(host->result.requests & REQUEST_COPY);
    assert_contains(copied.bytes, "ttycade Blocks: Puzzle\n");
    assert_contains(copied.bytes, safe_text("Score %d", (int)match_of(host)->status.score).text);
    assert_contains(copied.bytes, "\nttycade blocks --rules puzzle --seed 7\n");
    struct report report = virtual_end(host);
    assert_string_equal(report.farewell.bytes, copied.bytes);
    report_free(&report);
    buffer_free(&copied);
}

TEST(a_copied_result_of_a_files_board_ends_with_the_score_since_no_command_starts_it)
{
    struct buffer copied = {0};
    struct virtual_host *host = start_on_board(ascii_stage(80, 24), "111\n");
    host->host.environment.copied = &copied;
    virtual_press(host, "Space");
    virtual_wait(host, 20 * SECOND);
    virtual_press(host, "c");
    assert_contains(copied.bytes, "Score");
    assert_string_equal(strstr(copied.bytes, "Score"), "Score 1001\n");
    virtual_free(host);
    buffer_free(&copied);
}

TEST(the_card_works_in_the_smallest_window)
{
    struct virtual_host *host = solve_puzzle(virtual_new(ascii_stage(28, 8)));
    virtual_press(host, "i z o e Enter");
    static const char *const SHOWN[] = {"* * *", "Score", "Place 1: ZOE", "Retry", "solver"};
    for (size_t i = 0; i < sizeof SHOWN / sizeof *SHOWN; i++)
        assert_contains(virtual_text(host), SHOWN[i]);
    virtual_point(host, MOUSE_PRESS, CARD);
    assert_int_equal(match_of(host)->status.phase, GAME_READY);
    virtual_free(host);
}

TEST(a_restarted_game_keeps_its_score_and_is_no_save)
{
    struct virtual_host *host = start_on_board(ascii_stage(80, 24), "1111122333\n");
    virtual_press(host, "Space p Down Down Down Enter");
    assert_int_equal(match_of(host)->status.score, 0);
    virtual_press(host, "Space p");
    virtual_point(host, MOUSE_PRESS, "New game");
    assert_false(virtual_shows(host, "Paused"));
    virtual_free(host);
    assert_string_equal(query("SELECT state, score, is_ranked FROM games"),
                        "abandoned 9 1 abandoned 9 1");
}

TEST(no_one_key_or_click_in_a_forced_pause_gives_the_game_up)
{
    static const struct event UNFOCUS = {EVENT_FOCUS, .focused = false};
    struct virtual_host *host = virtual_play(virtual_new(ascii_stage(80, 24)), "seabattle");
    virtual_press(host, "Enter");
    static const char *const KEYS[] = {"r", "n", "Down", "Enter"};
    for (int i = 0; i < 4; i++) {
        int64_t ticks = match_of(host)->ticks;
        virtual_send(host, UNFOCUS);
        assert_false(virtual_shows(host, "Restart"));
        virtual_point(host, MOUSE_MOVE, "Full menu");
        virtual_press(host, KEYS[i]);
        assert_true(match_of(host)->ticks > ticks);
    }
    virtual_send(host, UNFOCUS);
    virtual_point(host, MOUSE_PRESS, "Sound");
    assert_true(host->result.requests & REQUEST_NEXT_SOUND);
    virtual_press(host, "Tab r");
    assert_true(match_of(host)->ticks < 10);
    assert_int_equal(match_of(host)->status.phase, GAME_UNDERWAY);
    virtual_free(host);
}
