/* --scores: other top tens, and those that a group of accounts shares. */
#include "support/pty_game.h"

#include <string.h>
#include <unistd.h>

#define GOLDEN "'" SOURCE_ROOT "/tests/golden/'"

static const struct pty_options WIDE = {200, 30};

/* `start` leads up to the game's name. The board is cleared with one key. */
static struct pty *win_on(const char *start, const char *board)
{
    write_text("board", board);
    run("chmod a+r board");
    struct pty *pty = pty_start(WIDE, "%s blocks --board ~/../board", start);
    pty_wait_for(pty, "Moves");
    pty_tap(pty, "Space");
    pty_wait_for(pty, "i initials");
    return pty;
}

static void quit(struct pty *pty)
{
    pty_quit(pty);
    pty_close(pty);
}

TEST(one_name_in_two_folders_is_two_sets_of_top_tens_with_their_own_replays)
{
    run("mkdir home a b");
    quit(win_on("export HOME=$PWD/home; cd a; exec ttycade --scores s.tsv", "11\n"));
    quit(win_on("export HOME=$PWD/home; cd b; exec ttycade --scores s.tsv", "1111\n"));
    assert_int_equal(replay_number("best --scores a/s.tsv", "score"), 1992);
    assert_int_equal(replay_number("best --scores b/s.tsv", "score"), 1994);
    assert_string_equal(run("HOME=$PWD/home ttycade scores").out, "No scores yet.\n");
}

TEST(a_game_continued_with_other_top_tens_stays_in_the_first_too)
{
    static const char *const OPTIONS[] = {"--seed 5", "--scores s.tsv", ""};
    for (int moves = 0; moves < 3; moves++) {
        struct pty *pty = pty_start(WIDE, "exec ttycade blocks %s", OPTIONS[moves]);
        if (moves > 0) {
            pty_wait_for(pty, "Continue your saved game?");
            pty_tap(pty, "Enter");
        }
        pty_pop_a_group(pty, moves);
        quit(pty);
        assert_int_equal(replay_number("best", "moves"), moves + 1);
    }
    assert_int_equal(replay_number("best --scores s.tsv", "moves"), 3);
    assert_string_equal(query("SELECT count(*) FROM games"), "1");
}

TEST(a_device_is_no_place_for_scores_and_the_game_is_still_saved)
{
    run("mkfifo pipe");
    struct pty *pty = pty_start(WIDE, "exec ttycade blocks --seed 5 --scores pipe");
    pty_pop_a_group(pty, 0);
    pty_wait_for(pty, "--scores names no file or folder");
    quit(pty);
    assert_int_equal(saved_number("moves"), 1);
    assert_int_not_equal(access("pipe.d", F_OK), 0);
}

/* Two accounts of one group, which has followed the recipe of release 1.1: a sticky folder to meet
 * in, and a score file in a folder that only root can write to. */
#define AS(uid)                                                                                    \
    "export HOME=$PWD/" uid "; setpriv --reuid " uid " --regid " uid " --groups 4000 ./ttycade"
#define ADA AS("4001")
#define BOB AS("4002")

static void make_group(void)
{
    if (geteuid() != 0 || run("setpriv --version").status != 0)
        skip();
    run("chmod 755 .; cp " TTYCADE_PATH
        " .; mkdir -m 755 games; install -d -m 1770 -g 4000 games/ttycade;"
        "install -m 660 -g 4000 " GOLDEN "state-1.1/scores.tsv games/ttycade.tsv;"
        "for uid in 4001 4002; do mkdir -p $uid/.config/ttycade;"
        " printf 'scores = %%s/games/ttycade.tsv\\narcade = %%s/games/ttycade\\n' $PWD $PWD"
        " >$uid/" CONFIG_PATH "; done");
}

TEST(a_group_keeps_its_scores_and_gains_each_others_replays_but_not_saves)
{
    make_group();
    run("mkdir -p 4001/.local/state; cp -r " GOLDEN "state-1.1 4001/.local/state/ttycade;"
        "rm 4001/" STATE_FOLDER "scores.tsv; chown -R 4001 4001; chown -R 4002 4002");
    struct pty *pty = pty_start(WIDE, ADA " blocks --initials ADA");
    pty_wait_for_offer(pty, "Eboc", 13);
    pty_tap(pty, "Enter");
    pty_pop_a_group(pty, 2);
    quit(pty);
    quit(win_on(ADA " --initials ADA", "1111\n"));
    pty = win_on(BOB " --initials BOB", "11\n");
    pty_wait_for(pty, " 1  ADA");
    pty_tap(pty, "1");
    pty_wait_for(pty, "0:00/0:0");
    pty_tap(pty, "q");
    pty_wait_for(pty, "i initials");
    quit(pty);

    struct outcome scores = run(BOB " scores --json");
    assert_string_equal(scores.err, "");
    assert_contains(scores.out, "\"rules\":\"eboc-daily-2026-12-26\",\"rank\":1,\"name\":\"ADA\"");
    assert_contains(scores.out, "\"rules\":\"eboc\",\"rank\":1,\"name\":\"ADA\"");
    assert_null(strstr(scores.out, "=A1")); /* the same game, continued */
    assert_string_equal(run(ADA " scores --json").out, scores.out);
    assert_string_equal(run("ttycade scores --json --scores games/ttycade.tsv").out, scores.out);
    run("mkdir -m 777 games/ttycade.tsv.d");
    assert_string_equal(run(BOB " scores --json").out, scores.out);
    assert_string_equal(query_in("games/ttycade/ttycade.tsv.d/scores.db",
                                 "SELECT score_table FROM games WHERE log IS NOT NULL"),
                        "custom custom");
    assert_string_equal(run("find games/ttycade/* 4001/" OWN_DATABASE "* -perm -o+r").out, "");
    assert_int_equal(run("cmp games/ttycade.tsv " GOLDEN "state-1.1/scores.tsv").status, 0);
}

TEST(a_group_with_nowhere_for_a_database_is_told_the_step_and_loses_nothing_meanwhile)
{
    make_group();
    run("chown -R 4001 4001; chown -R 4002 4002; rmdir games/ttycade; sed -i /^arcade/d "
        "400?/" CONFIG_PATH);
    struct pty *pty = win_on(ADA " --initials ADA", "11\n");
    pty_wait_for(pty, "sudo install");
    pty_quit(pty);
    const char *step = strstr(pty->output.bytes, "warning: ");
    assert_contains(step, "run: sudo install");
    step = strstr(step, "install");
    assert_contains(run(ADA " scores").out, "1992");
    assert_contains(run(BOB " scores").out, "=A1");

    assert_int_equal(run("%.*s", (int)strcspn(step, "\r\n"), step).status, 0);
    pty_close(pty);
    assert_string_equal(run(ADA " scores").err, "");
    assert_contains(run(BOB " scores").out, "1992");
}

TEST(a_state_folder_that_root_has_taken_is_named_with_the_step_that_mends_it)
{
    make_group();
    run("mkdir -m 755 home; chown nobody home; mkdir -m 700 home/.local");
    struct pty *pty =
        pty_start(WIDE, "HOME=$PWD/home exec setpriv --reuid nobody ./ttycade blocks");
    pty_wait_for(pty, "sudo chown -R nobody:");
    quit(pty);
}
