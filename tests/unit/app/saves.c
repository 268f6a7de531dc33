/* No game is lost: to another game, another window, a newer release or a kill. */
#include "support/virtual_host.h"

#include "support/pty_game.h"

#define OFFER "Continue your saved game?"
#define POP "Tab Space "
#define VISITOR "0123456789abcdef0123456789abcdef"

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

/* The moves of each save in a group, the longest game first. */
static const char *saved_moves(const char *group)
{
    return stored_numbers(safe_text("state = 'open' AND save_group = '%s'", group).text, "moves");
}

static bool is_offered(const char *game, const char *option, const char *value)
{
    struct virtual_host *host = start(game, option, value);
    bool shows = virtual_shows(host, OFFER);
    virtual_free(host);
    return shows;
}

TEST(each_rule_set_and_the_daily_have_a_save_of_their_own)
{
    play_blocks(NULL, NULL, POP POP POP);
    play_blocks("daily", "yes", POP);
    play_blocks("rules", "samegame", POP POP);
    assert_string_equal(saved_moves("eboc"), "3");
    assert_string_equal(saved_moves("samegame"), "2");
    play_blocks("daily", "yes", "Enter " POP);
    assert_string_equal(saved_moves("puzzle-daily"), "2");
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
    assert_contains(virtual_text(host), "Custom");
    virtual_press(host, "Tab Enter " POP);
    virtual_free(host);
    assert_string_equal(stored_numbers("save_group = 'eboc' AND NOT is_seed_chosen", "moves"), "2");
    assert_string_equal(stored_numbers("save_group = 'eboc' AND is_seed_chosen", "moves"), "3");
    assert_string_equal(saved_moves("board"), "1");
}

TEST(any_number_of_games_are_saved)
{
    for (int i = 0; i < 25; i++)
        play_blocks("seed", "5", POP);
    struct virtual_host *host = start("blocks", NULL, NULL);
    assert_contains(virtual_text(host), "(1 of 25)");
    virtual_free(host);
}

TEST(the_first_releases_save_is_offered_and_outlasts_a_new_game_under_other_rules)
{
    run("mkdir -p " STATE_FOLDER "; cp " SOURCE_ROOT
        "/tests/golden/blocks-save.replay " STATE_FOLDER "blocks.replay");
    play_blocks("rules", "samegame", POP);
    assert_string_equal(saved_moves("eboc"), "3");
    assert_true(is_offered("blocks", NULL, NULL));
}

TEST(a_save_that_no_longer_plays_is_named_once_and_one_under_newer_rules_is_left_alone)
{
    play_blocks("seed", "5", POP);
    play_blocks("seed", "6", POP);
    query("UPDATE games SET log = substr(log, 1, 40) WHERE seed = 5;"
          "UPDATE games SET rules_version = 9 WHERE seed = 6");
    struct virtual_host *host = start("blocks", NULL, NULL);
    assert_false(virtual_shows(host, OFFER));
    struct report report = virtual_end(host);
    assert_contains(report.warnings.bytes, "A game cannot be continued");
    report_free(&report);
    assert_false(is_offered("blocks", NULL, NULL));
    assert_string_equal(query("SELECT state FROM games ORDER BY seed"), "abandoned open");
}

TEST(a_window_that_was_left_behind_changes_neither_the_save_nor_the_replays)
{
    struct virtual_host *left_behind = start("blocks", "seed", "5");
    virtual_press(left_behind, POP "p");
    play_blocks(NULL, NULL, "Enter " POP POP);
    virtual_press(left_behind, "p Left");
    struct report report = virtual_end(left_behind);
    assert_contains(report.warnings.bytes, "another window has continued");
    assert_string_equal(report.saved.text, "");
    report_free(&report);
    assert_string_equal(saved_moves("eboc"), "3");
    assert_string_equal(query("SELECT score FROM games"), "7");
    assert_int_equal(replay_number("best", "score"), 7);
    assert_int_equal(replay_number("last", "score"), 7);
}

TEST(a_game_stays_one_game_if_only_one_of_two_windows_makes_a_move)
{
    struct virtual_host *first = start("blocks", "seed", "5");
    virtual_press(first, POP "p");
    play_blocks(NULL, NULL, "Enter Left");
    virtual_press(first, "p " POP "p");
    assert_string_equal(saved_moves("eboc"), "2");

    struct virtual_host *second = start("blocks", NULL, NULL);
    virtual_press(first, "p Left Right");
    virtual_free(first);
    virtual_press(second, "Enter " POP);
    virtual_free(second);
    assert_string_equal(saved_moves("eboc"), "3");
}

TEST(a_paused_game_that_another_window_declines_is_saved_again_on_quitting)
{
    struct virtual_host *paused = start("blocks", NULL, NULL);
    virtual_press(paused, POP "p");
    play_blocks(NULL, NULL, "n");
    assert_string_equal(saved_moves("eboc"), "");
    virtual_free(paused);
    assert_string_equal(saved_moves("eboc"), "1");
}

TEST(an_offer_that_is_out_of_date_neither_discards_nor_overwrites_the_game)
{
    static const char *const ANSWERS[] = {"n", "Delete", "Enter"};
    play_blocks("seed", "5", POP);
    for (int i = 0; i < 3; i++) {
        struct virtual_host *late = start("blocks", NULL, NULL);
        play_blocks(NULL, NULL, "Enter " POP);
        virtual_press(late, ANSWERS[i]);
        struct report report = virtual_end(late);
        report_free(&report);
        assert_int_equal(saved_number("moves"), 2 + i);
    }
}

TEST(the_offer_is_a_menu_for_the_arrows_and_the_mouse)
{
    play_blocks("seed", "5", POP);
    play_blocks("seed", "6", POP POP);
    struct virtual_host *host = start("blocks", NULL, NULL);
    virtual_press(host, "Up Enter");
    assert_contains(virtual_text(host), "(2 of 2)");
    virtual_wait(host, SECOND);
    virtual_point(host, MOUSE_MOVE, "Discard");
    virtual_press(host, "Enter");
    virtual_point(host, MOUSE_PRESS, "Discard"); /* as the second half of a double click would */
    virtual_point(host, MOUSE_PRESS, "c  Continue");
    assert_false(virtual_shows(host, OFFER));
    virtual_free(host);
    assert_int_equal(saved_number("seed"), 6);
}

TEST(a_visitors_longest_game_is_offered_again_and_once_past_the_limit_still_scores)
{
    struct buffer log = {0};
    buffer_add_text(&log, "ttycade replay 1\ngame blocks\nrules 1\nseed 5\n");
    for (int tick = 0; tick < 249990; tick++)
        buffer_format(&log, "%d next\n", tick);
    buffer_add_text(&log, "250000 pop\n250100 end\n");
    write_text(STATE_FOLDER "visitors/" VISITOR "/saves/blocks.eboc.1.replay", log.bytes);
    write_text(STATE_FOLDER "visitors/" VISITOR "/remembered/initials", "ADA\n");
    assert_true(log.size > 2200000);
    buffer_free(&log);

    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.has_seed = false;
    host->settings.kiosk = true;
    host->visitor_key = VISITOR;
    assert_contains(virtual_text(virtual_play(host, "blocks")), OFFER);
    virtual_press(host, "Enter " POP "p p " POP POP POP POP POP POP);
    virtual_free(host);
    assert_true(saved_number("moves") >= 2);
    assert_string_equal(query("SELECT state, log IS NULL FROM games ORDER BY score"),
                        "open 0 abandoned 1");
}

TEST(a_save_played_on_in_two_windows_becomes_two_games_with_two_scores)
{
    play_blocks("seed", "5", POP);
    struct virtual_host *second = start("blocks", NULL, NULL);
    play_blocks(NULL, NULL, "Enter " POP POP POP);
    virtual_press(second, "Enter " POP);
    virtual_free(second);
    assert_string_equal(saved_moves("eboc"), "4 2");
    assert_contains(run("ttycade scores").out, "\n 2  ");
}

TEST(a_game_is_on_disk_within_ten_seconds_and_at_once_on_a_pause_which_then_never_wakes)
{
    struct virtual_host *host = start("blocks", NULL, NULL);
    virtual_press(host, POP);
    virtual_wait(host, 9 * SECOND);
    assert_string_equal(saved_moves("eboc"), "1");
    virtual_press(host, POP "p");
    assert_string_equal(saved_moves("eboc"), "2");
    assert_true(virtual_wait(host, 0) == NEVER);
    struct report report = virtual_end(host);
    assert_contains(report.saved.text, "saved. To continue it: ttycade blocks");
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

TEST(the_launcher_shows_a_saved_game)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.has_seed = false;
    virtual_launch(host);
    assert_false(virtual_shows(host, "saved"));
    virtual_press(host, "3 " POP "q");
    assert_contains(virtual_text(host), "Your game is saved");
    assert_contains(virtual_text(host), "saved, best ");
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
    virtual_set(host, "record", "best.replay");
    virtual_press(virtual_launch(host), "3 " POP "q 2");
    virtual_wait(host, 5 * SECOND);
    virtual_free(host);
    assert_contains(read_text("best.replay"), "game blocks");
}

TEST(a_recording_is_of_the_last_game_unless_that_was_left_at_once)
{
    write_text("board", "11\n");
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "board", "board");
    virtual_set(host, "record", "a.replay");
    virtual_press(virtual_play(host, "blocks"), "Space");
    virtual_wait(host, 10 * SECOND);
    virtual_press(host, "Space");
    virtual_wait(host, SECOND);
    assert_contains(virtual_text(host), "Moves");
    virtual_free(host);
    assert_int_equal(replay_number("a.replay", "left"), 0);
}

TEST(a_new_game_replaces_only_a_save_with_the_same_options_and_delete_discards_any)
{
    play_blocks("size", "8x8", POP);
    play_blocks("level", "5", "n");
    assert_string_equal(saved_moves("custom"), "1");
    play_blocks("size", "8x8", "n");
    assert_false(is_offered("blocks", "level", "5"));
    play_blocks("size", "8x8", POP);
    play_blocks("level", "5", "Delete");
    assert_false(is_offered("blocks", "level", "5"));
}

TEST(a_game_in_play_is_saved_though_another_window_starts_anew_in_its_place)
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
    for (int i = 0; i < 2000 && !virtual_shows(host, "Play again"); i++) {
        virtual_press(host, "Enter");
        virtual_wait(host, SECOND);
    }
    virtual_press(host, "Enter");
    virtual_free(host);
    assert_true(saved_number("ticks") < 60);
    assert_int_equal(replay_number("last", "lives"), 0);
}
