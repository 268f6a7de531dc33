/* What is stored of a score, when its card comes, and the pause and help dialogs. */
#include "support/virtual_host.h"

#include <stdlib.h>
#include <string.h>

#include "app/options/config_file.h"
#include "support/pty_game.h"

static struct virtual_host *start_on_board(const char *board)
{
    write_text("board", board);
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "board", "board");
    return virtual_play(host, "blocks");
}

static void wait_for_scores(struct virtual_host *host)
{
    for (int i = 0; i < 400 && !virtual_shows(host, "name    score"); i++) {
        assert_false(virtual_shows(host, "play again"));
        virtual_wait(host, 50 * MILLISECOND);
    }
    assert_contains(virtual_text(host), "name    score");
}

TEST(a_lost_game_is_ranked_by_its_highest_total)
{
    struct virtual_host *host = start_on_board("1122343434343434343434\n");
    virtual_press(host, "Space Space");
    wait_for_scores(host);
    virtual_free(host);
    const char *json = run("ttycade scores --json").out;
    assert_contains(json, "\"rank\":1");
    assert_null(strstr(json, "\"score\":-"));
}

TEST(the_level_reached_is_stored_and_shown)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "level", "3");
    virtual_press(virtual_play(host, "blocks"), "Tab Space");
    virtual_free(host);
    assert_contains(run("ttycade scores --json").out, "\"level\":3");
    assert_contains(run("ttycade scores").out, "level  date");
}

TEST(the_scores_come_before_any_prompt_and_a_key_meant_for_the_game_does_not_skip_them)
{
    struct virtual_host *host = start_on_board("11\n");
    virtual_press(host, "Space");
    wait_for_scores(host);
    virtual_press(host, "Space Space");
    virtual_wait(host, SECOND);
    virtual_press(host, "Down Left");
    assert_contains(virtual_text(host), "Space Play again");
    assert_true(virtual_wait(host, 10 * SECOND) == NEVER);
    virtual_press(host, "Space");
    assert_false(virtual_shows(host, "name    score"));
    virtual_press(host, "Space");
    wait_for_scores(host);
    assert_contains(virtual_text(host), " 2  ");
    virtual_free(host);
}

TEST(the_bots_score_is_stored_while_it_plays_in_a_table_of_its_own_and_with_no_log)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.bot = true;
    virtual_wait(virtual_play(host, "blocks"), 30 * SECOND);
    assert_string_equal(query("SELECT score_table, name, state, score > 100, log FROM games"),
                        "eboc-bot BOT abandoned 1 NULL");
    virtual_free(host);
}

TEST(initials_go_to_the_game_on_the_card_though_a_key_to_play_again_was_waiting)
{
    struct virtual_host *host = start_on_board("11\n");
    struct event space = {EVENT_KEY, .key = {KEYCODE_SPACE}};
    virtual_press(host, "Space");
    virtual_wait(host, 2 * SECOND);
    host_event(&host->host, &space);
    host_event(&host->host, &space);
    virtual_wait(host, 3 * SECOND);
    virtual_press(host, "i z o e Enter");
    assert_contains(virtual_text(host), " 1  ZOE");
    virtual_press(host, "Space");
    virtual_wait(host, 10 * SECOND);
    assert_false(virtual_shows(host, "name    score"));
    virtual_free(host);
    assert_string_equal(query("SELECT name, state FROM games"), "ZOE finished");
}

TEST(initials_that_cannot_be_stored_yet_are_still_on_the_next_games_card)
{
    write_text(".local/state", "");
    struct virtual_host *host = start_on_board("11\n");
    virtual_press(host, "Space");
    virtual_wait(host, 5 * SECOND);
    virtual_press(host, "i z o e Enter Space Space");
    virtual_wait(host, 5 * SECOND);
    assert_contains(virtual_text(host), " 1  ZOE");
    assert_contains(virtual_text(host), " 2  ZOE");
    struct report report = virtual_end(host);
    report_free(&report);
}

TEST(the_card_shows_what_others_have_scored_since_the_game_began)
{
    struct virtual_host *slow = start_on_board("11\n");
    struct virtual_host *quick = start_on_board("1111\n");
    virtual_press(quick, "Space");
    virtual_free(quick);
    virtual_press(slow, "Space");
    wait_for_scores(slow);
    assert_contains(virtual_text(slow), " 2  ");
    assert_false(virtual_shows(slow, " 3  "));
    virtual_free(slow);
}

TEST(a_daily_that_is_recorded_and_played_again_is_the_same_board)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "daily", "yes");
    virtual_set(host, "record", "a.replay");
    virtual_set(host, "size", "4x4");
    virtual_set(host, "kinds", "1");
    virtual_play(host, "blocks");
    for (int i = 0; i < 2; i++) {
        virtual_press(host, "Space");
        wait_for_scores(host);
        virtual_wait(host, SECOND);
        virtual_press(host, "Space");
    }
    virtual_free(host);
    assert_string_equal(stored_numbers("rowid = 1", "moves"), "1");
    assert_string_equal(query("SELECT count(*), count(DISTINCT seed), sum(day = seed) FROM games"),
                        "2 1 2");
    assert_string_equal(run("ttycade replay last --json | grep -o 'hash[^,]*'").out,
                        run("ttycade replay stored.replay --json | grep -o 'hash[^,]*'").out);
}

TEST(of_initials_retyped_without_end_the_last_stand)
{
    struct virtual_host *host = start_on_board("11\n");
    virtual_press(host, "Space");
    wait_for_scores(host);
    virtual_wait(host, SECOND);
    for (int i = 0; i < 50; i++)
        virtual_press(host, "i a Enter i b Enter");
    virtual_press(host, "i z o x Backspace ë y Enter");
    virtual_free(host);
    assert_string_equal(query("SELECT count(*) FROM games"), "1");
    assert_contains(run("ttycade scores").out, " 1  ZOË  ");
}

TEST(a_login_name_is_cut_by_letters)
{
    setenv("USER", "zoëlle", true);
    struct virtual_host *host = start_on_board("1122\n");
    virtual_press(host, "Space");
    virtual_free(host);
    assert_string_equal(query("SELECT name FROM games"), "ZOË");
}

TEST(last_is_the_latest_game_and_best_the_highest)
{
    static const char *const BOARDS[] = {"11\n", "1111\n", "111\n"};
    for (int i = 0; i < 3; i++) {
        struct virtual_host *host = start_on_board(BOARDS[i]);
        virtual_press(host, "Space");
        virtual_wait(host, 10 * SECOND);
        virtual_free(host);
    }
    assert_int_equal(
        run("ttycade replay last -o l.replay && ttycade replay best -o b.replay").status, 0);
    assert_contains(read_text("l.replay"), "\"111\"");
    assert_contains(read_text("b.replay"), "\"1111\"");
}

TEST(the_launchers_daily_has_its_own_table_a_streak_and_a_result_to_paste)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_press(virtual_launch(host), "Left Up");
    assert_contains(virtual_text(host), "> daily");
    virtual_press(host, "Enter Tab Space q");
    virtual_wait(host, 5 * SECOND);
    assert_contains(virtual_text(host), "saved, streak 1");
    struct report report = virtual_end(host);
    assert_contains(report.farewell.bytes, "ttycade daily 2");
    assert_contains(report.farewell.bytes, "so far, streak 1 day\nttycade blocks --daily\n");
    report_free(&report);
    assert_contains(query("SELECT score_table FROM games"), "puzzle-daily-2");
}

TEST(the_pause_screen_changes_settings_by_their_keys_the_arrows_and_the_mouse)
{
    struct virtual_host *host = virtual_play(virtual_new(ascii_stage(80, 24)), "seabattle");
    virtual_press(host, "p Enter 1");
    assert_int_equal(host->result.requests, REQUEST_LOOK);
    virtual_press(host, "Down Down Enter");
    assert_int_equal(host->result.requests, REQUEST_LOOK | REQUEST_NEXT_SOUND);
    virtual_point(host, MOUSE_PRESS, "Steering");
    assert_int_equal(host->result.requests,
                     REQUEST_LOOK | REQUEST_NEXT_SOUND | REQUEST_NEXT_STEERING);
    player_cycle_setting(&host->player, &host->settings, "steering");
    assert_contains(virtual_text(host), "tap to step");
    virtual_free(host);
}

/* Whether a start with this config.ini can be watched, after pressing `o` if it `toggles`. */
static bool can_be_watched(const char *config, bool toggles)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    write_text(CONFIG_PATH, config);
    assert_true(config_file_read(&host->settings, NULL, (struct config_subject){0},
                                 &(struct buffer){0}, &(struct error){0}));
    virtual_environment(host);
    player_recall_setting(&host->player, &host->settings, "watchers");
    if (toggles)
        player_cycle_setting(&host->player, &host->settings, "watchers");
    bool can_be = host->settings.watchers == WATCHERS_ON;
    virtual_free(host);
    return can_be;
}

TEST(an_edit_of_the_config_overrules_only_the_choice_that_it_changes)
{
    assert_false(can_be_watched("fps = 30\n", true));
    assert_false(can_be_watched("fps = 20\nsound = bell\n", false));
    assert_true(can_be_watched("fps = 20\nwatchers = on\n", false));
    assert_true(can_be_watched("fps = 20\n", false));

    assert_false(can_be_watched("watchers = on\n", true));
    assert_false(can_be_watched("fps = 10\n\nWatchers = ON ; as before\n", false));
}

TEST(help_shows_the_crates_of_the_arcade_and_still_fits)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "mode", "arcade");
    virtual_play(host, "seabattle");
    virtual_press(host, "?");
    assert_contains(virtual_text(host), "(S)");
    assert_contains(strstr(virtual_text(host), "($)"), "Bonus points");
    assert_contains(virtual_text(host), "drop a depth charge");
    assert_contains(virtual_text(host), "Any key resumes");
    virtual_free(host);
}

TEST(help_gives_the_rules_as_well_as_the_keys)
{
    struct virtual_host *host = virtual_play(virtual_new(ascii_stage(80, 24)), "blocks");
    const struct game *game = game_find("blocks", &(struct error){0});
    char *first_line = strdup(game->rules(&(struct game_setup){0}).text);
    first_line[strcspn(first_line, "\n")] = '\0';
    virtual_press(host, "?");
    assert_contains(virtual_text(host), first_line);
    assert_contains(virtual_text(host), "quit");
    assert_contains(virtual_text(host), "Any key resumes");
    free(first_line);
    virtual_free(host);
}
