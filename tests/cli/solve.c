/* `ttycade solve`: searching, checking, and reading files as people save them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "ttycade/core/memory.h"

static const char BOARD[] = "0112\n0112\n0322\n";
static const char MOVES[] = "1 1 4\n0 0 3\n1 0 4\n";

static void assert_checks(const char *options, const char *expected)
{
    struct outcome outcome = run("ttycade solve board --check moves %s", options);
    assert_string_equal(outcome.err, "");
    assert_string_equal(outcome.out, expected);
    assert_int_equal(outcome.status, 0);
}

static void assert_refused(struct outcome outcome, int status, const char *message)
{
    assert_contains(outcome.err, message);
    assert_ptr_equal(strchr(outcome.err, '\n'), strrchr(outcome.err, '\n'));
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, status);
}

TEST(the_ten_published_games_replay_to_their_scores)
{
    const char *folder = shared_data("samegame");
    for (int number = 1; number <= 10; number++) {
        char path[4096];
        char expected[64];
        snprintf(path, sizeof path, "%s/%02d.moves", folder, number);
        long published = strtol(strstr(read_text(path), "score") + strlen("score"), NULL, 10);
        snprintf(expected, sizeof expected, "{\"score\": %ld, \"left\": 0}\n", published);
        assert_string_equal(
            run("ttycade solve '%s/%02d.txt' --check '%s'", folder, number, path).out, expected);
    }
}

TEST(the_end_of_a_board_is_scored_only_once_it_is_reached)
{
    write_text("board", BOARD);
    write_text("moves", MOVES);
    assert_checks("", "{\"score\": 9, \"left\": 1}\n");
    assert_checks("--rules eboc", "{\"score\": 881, \"left\": 1}\n");
    write_text("moves", "1 1 4\n");
    assert_checks("--rules EBOC", "{\"score\": 4, \"left\": 8}\n");
}

TEST(what_it_prints_checks_to_the_score_that_it_claims)
{
    write_text("board", "012012012\n001122001\n210210211\n122001120\n010212010\n201120022\n");
    for (int eboc = 0; eboc < 2; eboc++) {
        const char *rules = eboc ? "--rules eboc" : "";
        const char *found =
            run("ttycade solve - --seconds %s %s <board", eboc ? "0" : "0.1", rules).out;
        char expected[64];
        assert_memory_equal(found, "# score ", 8);
        snprintf(expected, sizeof expected, "{\"score\": %ld,", strtol(found + 8, NULL, 10));
        write_text("moves", found);
        assert_contains(run("ttycade solve board --check moves %s", rules).out, expected);
    }
}

TEST(a_board_with_no_group_has_an_empty_solution)
{
    write_text("board", "01\n10\n");
    assert_string_equal(run("ttycade solve board").out, "# score 0\n");
}

TEST(files_read_the_same_however_they_were_saved)
{
    static const char *const BOARDS[] = {
        "\xef\xbb\xbf# mine\r\n0112 \r\n\r\n0112\r\n0322",
        "  0 1 1 2\n  0\t1 1  2\n  0 3 2 2\n\n",
        "RggB\nrGGb\nrybb\n",
        "A,B,C,D\n0,1,1,2\n0,1,1,2\n0,3,2,2\n",
        ",0,1,1,2,\n,0,1,1,2,\n,0,3,2,2,\n",
        "0,1,1,2\n,,,\n0,1,1,2\n0;3;2;2\n",
        "\"0\",\"1\",\"1\",\"2\"\n\"0112\"\n0322\n",
    };
    write_text("moves", "\xef\xbb\xbf# mine\r\n 1  1\t4 # the square\r\n\r\n0,0,3\r\n1 0");
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
        write_text("board", BOARDS[i]);
        assert_checks("", "{\"score\": 9, \"left\": 1}\n");
    }
}

TEST(a_bad_board_is_refused_with_its_line)
{
    static const char *const CASES[][2] = {
        {"0112\n\n011\n", "board:3: this row is 3 wide but the first is 4"},
        {"abcd\nefgh\n", "board:2: 'h' makes too many colours; the most is 7"},
        {"01\n0\x1b\n", "board:2: '?' is not a colour"},
        {"10 11\n10 11\n", "board:1: '10' could be one box or several"},
        {"0,1,1\n0,,1,1\n", "board:2: cell 2 is empty"},
        {"\t1\t1\n1\t1\t\n", "board:1: cell 1 is empty"},
        {"#REF!,1\n1,1\n", "board:1: '#REF!' is an error in the spreadsheet"},
        {"A,B,C\nr,g,b\nr,g,b\n", "board:1: this row could be headings or boxes"},
        {"1;2;3\n0;0;1\n0;1;1\n", "board:1: this row could be headings or boxes"},
        {"# nothing\n", "board: there is no board"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_text("board", CASES[i][0]);
        assert_refused(run("ttycade solve board"), 1, CASES[i][1]);
    }
    assert_refused(run("printf '%%051d' 0 >board; ttycade solve board"), 1,
                   "board:1: the board is too wide; the most is 50");
    assert_refused(run("yes 01 | head -n 60 >board; ttycade solve board"), 1,
                   "board:51: the board is too tall; the most is 50");
}

TEST(the_first_illegal_move_is_named)
{
    static const char *const CASES[][2] = {
        {"# mine\n1 1 4\n1 1 4\n", "moves:3: move 2 (1 1) is illegal: there is no box there"},
        {"-1 99 2\n", "moves:1: move 1 (-1 99) is illegal: there is no box there"},
        {"1 0 1\n", "moves:1: move 1 (1 0) is illegal: that box touches no other"},
        {"1 1 3\n", "moves:1: move 1 (1 1) is illegal: that group has 4 boxes, not 3"},
        {"1 1 4 4\n", "moves:1: expected a move"},
        {"1,1,4\n0,,0\n", "moves:2: cell 2 is empty"},
        {"one\n", "moves:1: expected a move"},
    };
    write_text("board", BOARD);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_text("moves", CASES[i][0]);
        assert_refused(run("ttycade solve board --check moves"), 1, CASES[i][1]);
    }
}

TEST(bad_options_are_usage_errors)
{
    write_text("board", BOARD);
    assert_refused(run("ttycade solve board --seconds soon"), 2, "not 'soon'");
    assert_refused(run("ttycade solve board --rules chess"), 2, "eboc or samegame");
    assert_refused(run("ttycade solve - --check -"), 2, "standard input");
}

TEST(a_short_row_of_the_boards_own_colours_is_not_taken_for_headings)
{
    write_text("board", "a,b,c\na,b,c\n");
    write_text("moves", "");
    assert_checks("", "{\"score\": 0, \"left\": 6}\n");
}
