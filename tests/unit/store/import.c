/* Bringing in what releases 1.0 and 1.1 stored. tests/pty/golden.c has their real files. */
#include "support/pty_game.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/virtual_host.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

#define GOLDEN "'" SOURCE_ROOT "/tests/golden/'"
#define SCORES STATE_FOLDER "scores.tsv"
#define LINE "2001-09-09T01:46:40Z\tsea\tclassic\t1250\tADA\t7\tunassisted\t00000000000000ab"

/* The game in blocks-save.replay, whose score is 17. */
#define SAVED_ID "f82dbf014fc94fcd"

static const char *imported(const char *columns)
{
    assert_int_equal(run("ttycade scores").status, 0);
    return query("SELECT %s FROM games ORDER BY score DESC, time, rowid", columns);
}

static void append_line(const char *table, int points, const char *name, const char *id)
{
    run("mkdir -p " STATE_FOLDER "; printf '2026-12-26T10:00:00Z\\tblocks\\t%s\\t%d\\t%s\\t5\\t"
        "unassisted\\t%s\\n' >>" SCORES,
        table, points, name, id);
}

TEST(every_column_of_a_line_comes_back)
{
    write_text(SCORES, "2009-02-13T23:31:30Z\tSEA \t Big 9x9\t40\tZoë\t18446744073709551615\t"
                       "assisted\tffffffffffffffff\t7\n");
    assert_string_equal(run("ttycade scores --json").out,
                        "[{\"game\":\"sea\",\"rules\":\"big 9x9\",\"rank\":1,\"name\":\"Zoë\","
                        "\"score\":40,\"date\":\"2009-02-13T23:31:30Z\","
                        "\"seed\":18446744073709551615,\"assisted\":true,\"level\":7}]\n");
}

TEST(a_later_line_supersedes_one_with_its_id_unless_it_has_fewer_points)
{
    append_line("eboc", 30, "ADA", "0000000000000001");
    append_line("eboc", 30, "BOB", "0000000000000002");
    append_line("eboc", 0, "NIL", "0000000000000003");
    assert_string_equal(imported("name, score"), "ADA 30 BOB 30");
    append_line("eboc", -40, "ADA", "0000000000000001");
    append_line("eboc", 30, "ZOE", "0000000000000001");
    append_line("custom", 5, "CY", "0000000000000001");
    assert_string_equal(imported("name, score"), "ZOE 30 BOB 30 CY 5");
    append_line("eboc", 31, "BOB", "0000000000000002");
    assert_string_equal(imported("name, score"), "BOB 31 ZOE 30 CY 5");
}

TEST(a_file_that_was_edited_extended_or_padded_by_a_power_cut_still_reads)
{
    const char *const variants[] = {"\xef\xbb\xbf" LINE "\r\n", "# notes\n\n" LINE " \n", LINE,
                                    LINE "\tnew\tcolumns\n"};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        write_text(SCORES, variants[i]);
        run("dd if=/dev/zero bs=100 count=%zu >>" SCORES "; echo >>" SCORES, i);
        append_line("eboc", 7, "BOB", "0000000000000002");
        assert_string_equal(run("ttycade scores").err, "");
        assert_string_equal(imported("score"), "1250 7");
        run("rm -r .local");
    }
}

TEST(names_lose_their_escapes_and_the_apostrophe_that_was_for_spreadsheets)
{
    static const char *const CASES[][2] = {
        {"'=A1", "=A1"}, {"''=", "'="}, {"'A", "'A"}, {"\033]0;ééééééééé", "?]0;ééééé"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct buffer line = {0};
        buffer_format(&line, "2001-09-09T01:46:40Z\tsea\tc\t5\t%s\t7\tassisted\t0000000000000001\n",
                      CASES[i][0]);
        write_text(SCORES, line.bytes);
        buffer_free(&line);
        assert_string_equal(imported("name"), CASES[i][1]);
    }
}

TEST(the_old_files_are_left_as_they_were_and_copying_them_brings_nothing_in_twice)
{
    run("mkdir -p .local/state; cp -r " GOLDEN "state-1.1 .local/state/ttycade");
    assert_string_equal(imported("score, state"), "13 open 8 open");
    assert_int_equal(run("diff -r -x 'ttycade.db*' " GOLDEN "state-1.1 " STATE_FOLDER).status, 0);
    query("UPDATE games SET state = 'finished', holder = 1");
    run("find .local -exec touch -t 203001010000 {} +");
    assert_string_equal(imported("score, state"), "13 finished 8 finished");
}

TEST(what_an_old_process_goes_on_writing_is_picked_up_and_overwrites_nothing)
{
    run("mkdir -p " STATE_FOLDER "saves; sed '/^[6-9][0-9] /,$d' " GOLDEN
        "blocks-save.replay >early; echo '56 end' >>early; cp early " STATE_FOLDER
        "saves/blocks.eboc.1.replay");
    int early = (int)replay_number("early", "score");
    assert_in_range(early, 1, 16);
    append_line("eboc", early, "JOE", SAVED_ID);

    /* This release continues the game, while the old one plays it on too. */
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.has_seed = false;
    virtual_press(virtual_play(host, "blocks"), "Enter");
    virtual_free(host);
    run("cp " GOLDEN "blocks-save.replay " STATE_FOLDER "saves/new; cd " STATE_FOLDER
        "saves; mv new blocks.eboc.1.replay");
    append_line("eboc", 17, "JOE", SAVED_ID);
    assert_string_equal(imported("score, state, holder != 0"),
                        safe_text("17 open 0 %d open 1", early).text);
    assert_string_equal(stored_numbers("score = 17", "score"), "17");
}

TEST(a_replay_from_a_window_that_was_left_behind_is_not_taken_for_a_higher_scores)
{
    append_line("eboc", 244, "JOE", SAVED_ID);
    run("mkdir " STATE_FOLDER "replays; cp " GOLDEN "blocks-save.replay " STATE_FOLDER
        "replays/blocks.eboc." SAVED_ID ".replay");
    assert_string_equal(imported("score, log"), "244 NULL");
}

TEST(a_save_that_cannot_be_opened_is_named_once_and_left_where_it_is)
{
    static const char *const SAVED[] = {"ttycade replay 2\n",
                                        "ttycade replay 1\ngame blocks\nrules 1\nse",
                                        "ttycade replay 1\ngame blocks\nrules 9\nseed 1\n9 end\n"};
    for (size_t i = 0; i < COUNT_OF(SAVED); i++) {
        write_text(STATE_FOLDER "blocks.replay", SAVED[i]);
        assert_contains(run("ttycade scores").err, "an earlier save cannot be opened");
        assert_string_equal(run("ttycade scores").err, "");
        assert_string_equal(read_text(STATE_FOLDER "blocks.replay"), SAVED[i]);
    }
}

TEST(a_streak_becomes_its_days)
{
    write_text(STATE_FOLDER "remembered/streak-blocks", "20280302 40\n");
    struct store *store = store_open((struct store_options){0});
    assert_int_equal(store_streak(store, ACCOUNT_KEY, "blocks", 20280302), 40);
    store_close(store, &(struct buffer){0});
    assert_string_equal(run("ttycade scores").out, "No scores yet.\n");
}

enum { MANY = 5000 };

static void write_many_scores(void)
{
    struct random random = {1};
    struct buffer text = {0};
    for (int i = 0; i < MANY; i++)
        buffer_format(&text,
                      "2026-12-26T10:00:00Z\tblocks\teboc\t%d\tADA\t5\tunassisted\t%016llx\n",
                      i + 1, (unsigned long long)random_next(&random));
    run("mkdir -p .local/state; cp -r " GOLDEN "state-1.1 .local/state/ttycade");
    write_text("many", text.bytes);
    run("cat many >>" SCORES);
    buffer_free(&text);
}

TEST(two_first_starts_at_once_bring_everything_in_once)
{
    write_many_scores();
    struct outcome outcome =
        run("ttycade scores --json >a & ttycade scores --json >b; wait; cmp a b && cat a");
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "\"score\":5000");
    assert_string_equal(query("SELECT count(*), count(log) FROM games"), "5002 2");
}

/* The journal appears as the transaction begins. */
TEST(a_kill_in_the_middle_of_the_import_leaves_nothing_half_done)
{
    write_many_scores();
    pid_t importer = fork();
    if (importer == 0) {
        store_open((struct store_options){0});
        _exit(0);
    }
    while (access(OWN_DATABASE "-journal", F_OK) != 0)
        assert_int_equal(waitpid(importer, NULL, WNOHANG), 0);
    kill(importer, SIGKILL);
    int status;
    waitpid(importer, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_string_equal(query("SELECT count(*) FROM games HAVING count(*) != 5002"), "");
    assert_string_equal(run("ttycade scores").err, "");
    assert_string_equal(query("SELECT count(*), count(log) FROM games"), "5002 2");
}

TEST(a_long_first_import_says_what_it_is_doing)
{
    run("mkdir -p " STATE_FOLDER "replays; for i in $(seq 300); do cp " GOLDEN
        "blocks-save.replay " STATE_FOLDER "replays/$i.replay; done");
    for (int start = 0; start < 2; start++) {
        struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade scores");
        assert_int_equal(pty_wait_for_exit(pty), 0);
        assert_int_equal(pty_shows(pty, "Bringing in your earlier games"), start == 0);
        pty_close(pty);
    }
}
