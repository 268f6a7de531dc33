/* No game is lost: to another game, another window, a newer release or a kill. */
#include "support/virtual_host.h"

#include <string.h>

#include "app/launcher/launcher.h"
#include "support/pty_game.h"

#define OFFER "Continue your saved game?"
#define SAVES STATE_FOLDER "saves/"
#define POP "Tab Space "

/* `option` may be NULL. */
static struct virtual_host *start(const char *game, const char *option, const char *value)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.has_seed = false;
    if (option)
        virtual_set(host, option, value);
    return virtual_play(host, game);
}

static void play_blocks(const char *option, const char *value, const char *keys)
{
    struct virtual_host *host = start("blocks", option, value);
    virtual_press(host, keys);
    virtual_free(host);
}

/* The moves of each save in a slot, in order of size. */
static const char *saved_moves(const char *slot)
{
    return run("for save in $(ls -S " SAVES
               "blocks.%s.*.replay); do ttycade replay $save --json; done |"
               "sed 's/.*\"moves\":\\([0-9]*\\).*/\\1/' | xargs",
               slot)
        .out;
}

static bool is_offered(const char *game, const char *option, const char *value)
{
    struct virtual_host *host = start(game, option, value);
    bool shows = virtual_shows(host, OFFER);
    virtual_free(host);
    return shows;
}

/* The disk is not on the made-up clock. */
static void wait_for_saves(const char *slot, const char *moves)
{
    for (int64_t since_us = clock_now_us(); strcmp(saved_moves(slot), moves) != 0;)
        assert_true(clock_now_us() - since_us < 30 * SECOND);
}

TEST(each_rule_set_and_the_daily_have_a_save_of_their_own)
{
    play_blocks(NULL, NULL, POP POP POP);
    play_blocks("daily", "yes", POP);
    play_blocks("rules", "samegame", POP POP);
    assert_string_equal(saved_moves("eboc"), "3\n");
    assert_string_equal(saved_moves("samegame"), "2\n");
    play_blocks("daily", "yes", "Enter " POP);
    assert_string_equal(saved_moves("eboc-daily"), "2\n");
}

TEST(a_game_from_a_seed_or_a_board_replaces_none_and_is_offered_after_it)
{
    write_text("board", "1122\n3344\n");
    play_blocks(NULL, NULL, POP);
    play_blocks("seed", "5", POP POP POP);
    play_blocks("board", "board", POP);
    struct virtual_host *host = start("blocks", NULL, NULL);
    assert_contains(virtual_text(host), "(1 of 3)");
    virtual_press(host, "Tab Tab");
    assert_contains(virtual_text(host), "(custom)");
    virtual_press(host, "Tab Enter " POP);
    virtual_free(host);
    assert_true(strstr("3 2\n2 3\n", saved_moves("eboc")));
    assert_string_equal(saved_moves("board"), "1\n");
}

TEST(a_full_slot_says_so_and_loses_none)
{
    play_blocks("seed", "5", POP);
    run("cd " SAVES "; for i in $(seq 19); do cp $(ls | tail -1) blocks.eboc.0$i.replay; done");
    struct virtual_host *host = start("blocks", "seed", "6");
    virtual_press(host, POP);
    struct report report = virtual_end(host);
    assert_contains(report.warnings.bytes, "not saved: 20 others are waiting");
    assert_false(error_is_set(&report.saved));
    report_free(&report);
}

TEST(the_first_releases_save_is_offered_and_outlasts_a_new_game_under_other_rules)
{
    run("mkdir -p " STATE_FOLDER "; cp " SOURCE_ROOT
        "/tests/golden/blocks-save.replay " STATE_FOLDER "blocks.replay");
    play_blocks("rules", "samegame", "n " POP);
    assert_string_equal(saved_moves("eboc"), "3\n");
    assert_true(is_offered("blocks", NULL, NULL));
}

TEST(a_save_that_cannot_be_opened_is_moved_aside_and_the_screen_says_so)
{
    static const char *const SAVED[] = {"ttycade replay 2\n",
                                        "ttycade replay 1\ngame blocks\nrules 1\nse",
                                        "ttycade replay 1\ngame blocks\nrules 9\nseed 1\n9 end\n"};
    for (size_t i = 0; i < sizeof SAVED / sizeof *SAVED; i++) {
        write_text(STATE_FOLDER "blocks.replay", SAVED[i]);
        struct virtual_host *host = start("blocks", "rules", "samegame");
        assert_contains(virtual_text(host), "moved aside");
        virtual_press(host, "x");
        assert_false(virtual_shows(host, "moved aside"));
        struct report report = virtual_end(host);
        assert_contains(report.warnings.bytes, "blocks.replay.set-aside-");
        report_free(&report);
        assert_string_equal(run("cat " STATE_FOLDER "blocks.replay.set-aside-%zu", i + 1).out,
                            SAVED[i]);
    }
}

TEST(a_window_that_was_left_behind_does_not_take_the_save_back)
{
    play_blocks("seed", "5", POP);
    struct virtual_host *left_behind = start("blocks", NULL, NULL);
    virtual_press(left_behind, "Enter Left");
    play_blocks(NULL, NULL, "Enter " POP POP);
    struct report report = virtual_end(left_behind);
    assert_contains(report.warnings.bytes, "another window has continued");
    report_free(&report);
    assert_string_equal(saved_moves("eboc"), "3\n");
}

TEST(a_save_played_on_in_two_windows_becomes_two_games_with_two_scores)
{
    play_blocks("seed", "5", POP);
    struct virtual_host *second = start("blocks", NULL, NULL);
    play_blocks(NULL, NULL, "Enter " POP POP POP);
    virtual_press(second, "Enter " POP);
    virtual_free(second);
    assert_string_equal(saved_moves("eboc"), "4 2\n");
    assert_contains(run("ttycade scores").out, "\n 2  ");
}

TEST(a_game_is_on_disk_within_ten_seconds_and_at_once_on_a_pause_which_then_never_wakes)
{
    struct virtual_host *host = start("blocks", NULL, NULL);
    virtual_press(host, POP);
    virtual_wait(host, 9 * SECOND);
    wait_for_saves("eboc", "1\n");
    virtual_press(host, POP "p");
    wait_for_saves("eboc", "2\n");
    assert_true(virtual_wait(host, 0) == NEVER);
    struct report report = virtual_end(host);
    assert_contains(report.saved.message, "saved. To continue it: ttycade blocks");
    report_free(&report);
}

TEST(a_finished_game_leaves_no_save)
{
    write_text("board", "1122\n");
    play_blocks("board", "board", POP);
    struct virtual_host *host = start("blocks", NULL, NULL);
    virtual_press(host, "Enter " POP);
    virtual_wait(host, 20 * SECOND);
    virtual_free(host);
    assert_false(is_offered("blocks", NULL, NULL));
}

TEST(what_a_killed_program_was_writing_is_cleared_away)
{
    run("mkdir -p " SAVES "; cd " SAVES "; touch a.replay.part-$$-0 b.replay.part-$PPID-0;"
        "touch -d yesterday c.replay.part-1-0");
    play_blocks(NULL, NULL, "");
    assert_string_equal(run("find " STATE_FOLDER " -type f | sed 's|.*/||; s/part-.*//'").out,
                        "b.replay.\n");
}

TEST(the_launcher_shows_a_waiting_game)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.has_seed = false;
    virtual_start(host, launcher_start(&host->host.environment));
    assert_false(virtual_shows(host, "Saved"));
    virtual_press(host, "3 " POP "q");
    assert_contains(virtual_text(host), "Your game is saved");
    assert_contains(virtual_text(host), "Saved game waiting");
    virtual_free(host);
}

TEST(a_game_that_was_not_played_replaces_no_recording)
{
    write_text("best.replay", "real");
    struct virtual_host *host = start("seabattle", "record", "best.replay");
    virtual_wait(host, 5 * SECOND);
    struct report report = virtual_end(host);
    assert_contains(report.warnings.bytes, "best.replay is left as it was");
    report_free(&report);
    assert_string_equal(read_text("best.replay"), "real");

    host = virtual_new(ascii_stage(80, 24));
    host->settings.opens_launcher = true;
    virtual_set(host, "record", "best.replay");
    virtual_press(virtual_start(host, launcher_start(&host->host.environment)), "3 " POP "q 2");
    virtual_wait(host, 5 * SECOND);
    virtual_free(host);
    assert_contains(read_text("best.replay"), "game blocks");
}

TEST(a_new_game_replaces_only_a_save_with_the_same_options_and_delete_discards_any)
{
    play_blocks("size", "8x8", POP);
    play_blocks("level", "5", "n");
    assert_string_equal(saved_moves("custom"), "1\n");
    play_blocks("size", "8x8", "n");
    assert_false(is_offered("blocks", "level", "5"));
    play_blocks("size", "8x8", POP);
    play_blocks("level", "5", "Delete");
    assert_false(is_offered("blocks", "level", "5"));
}

TEST(a_game_in_play_is_kept_though_another_window_starts_anew_in_its_place)
{
    struct virtual_host *host = start("seabattle", "seed", "1");
    virtual_press(host, "Enter");
    virtual_free(host);
    host = start("seabattle", NULL, NULL);
    virtual_press(host, "Enter");
    struct virtual_host *other = start("seabattle", NULL, NULL);
    virtual_press(other, "n");
    virtual_free(other);
    virtual_wait(host, 4 * SECOND);
    virtual_free(host);
    assert_true(is_offered("seabattle", NULL, NULL));
}

TEST(playing_again_leaves_only_the_new_game_saved_and_the_old_one_as_the_last)
{
    struct virtual_host *host = start("seabattle", "seed", "1");
    for (int i = 0;
         i < 2000 && !virtual_shows(host, "GAME OVER") && !virtual_shows(host, "Game over"); i++) {
        virtual_press(host, "Enter");
        virtual_wait(host, SECOND);
    }
    virtual_press(host, "Enter");
    virtual_free(host);
    assert_string_equal(run("ls " SAVES " | wc -l").out, "1\n");
    assert_true(replay_number(SAVES "*", "ticks") < 60);
    assert_int_equal(replay_number(STATE_FOLDER "replays/last", "lives"), 0);
}
