/* What is stored of a score, when its screen comes, and the daily. */
#include "support/virtual_host.h"

#include <stdlib.h>
#include <string.h>

#include "app/launcher/launcher.h"
#include "app/options/remembered_settings.h"
#include "support/pty_game.h"
#include "ttycade/store/daily.h"

#define SCORES STATE_FOLDER "scores.tsv"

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

static long score_lines(void)
{
    return strtol(run("wc -l <" SCORES).out, NULL, 10);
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
    assert_contains(virtual_text(host), "Space play again");
    assert_true(virtual_wait(host, 10 * SECOND) == NEVER);
    virtual_press(host, "Space");
    assert_false(virtual_shows(host, "name    score"));
    virtual_press(host, "Space");
    wait_for_scores(host);
    assert_contains(virtual_text(host), " 2  ");
    virtual_free(host);
}

TEST(a_growing_record_adds_a_few_lines_a_minute)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.bot = true;
    virtual_wait(virtual_play(host, "blocks"), 59 * SECOND);
    assert_in_range(score_lines(), 2, 4);
    virtual_free(host);
}

TEST(initials_retyped_without_end_add_a_few_lines_and_the_last_stand)
{
    struct virtual_host *host = start_on_board("11\n");
    virtual_press(host, "Space");
    wait_for_scores(host);
    virtual_wait(host, SECOND);
    for (int i = 0; i < 50; i++)
        virtual_press(host, "i a Enter i b Enter");
    virtual_press(host, "i z o x Backspace ë y Enter");
    virtual_free(host);
    assert_in_range(score_lines(), 3, 5);
    assert_contains(run("ttycade scores").out, " 1  ZOË  ");
}

TEST(a_login_name_is_cut_by_letters)
{
    setenv("USER", "zoëlle", true);
    struct virtual_host *host = start_on_board("1122\n");
    virtual_press(host, "Space");
    virtual_free(host);
    assert_contains(read_text(SCORES), "\tZOË\t");
}

TEST(the_last_game_and_the_top_ten_keep_their_replays_and_no_others_do)
{
    static const char *const BOARDS[] = {"1111\n", "11\n"};
    for (int i = 0; i < 13; i++) {
        struct virtual_host *host = start_on_board(i == 12 ? "111\n" : BOARDS[i != 3]);
        virtual_press(host, "Space");
        virtual_wait(host, 10 * SECOND);
        virtual_free(host);
    }
    assert_string_equal(run("ls " STATE_FOLDER "replays | grep -c blocks.custom").out, "10\n");
    static const char *const KEPT[][2] = {{"last", "\"111\""}, {"best", "\"1111\""}};
    for (int i = 0; i < 2; i++) {
        char *path =
            kept_replay_find((struct replay_places){STATE_FOLDER}, KEPT[i][0], &(struct error){0});
        assert_contains(read_text(path), KEPT[i][1]);
        free(path);
    }
}

TEST(the_top_tens_replays_stay_within_their_space)
{
    run("mkdir -p " STATE_FOLDER "replays; cd " STATE_FOLDER "replays; for i in $(seq 10 22); do "
        "truncate -s 4M old.$i.replay; touch -d 2020-01-$i old.$i.replay; done");
    struct virtual_host *host = start_on_board("1122\n");
    virtual_press(host, "Space");
    virtual_free(host);
    assert_string_equal(run("cd " STATE_FOLDER "replays; ls old* | sed -n '1p;$='").out,
                        "old.11.replay\n12\n");
}

TEST(a_streak_counts_days_in_a_row)
{
    static const struct {
        uint64_t day;
        int streak;
    } DAYS[] = {{20280228, 1}, {20280229, 2}, {20280229, 2},
                {20280301, 3}, {20280228, 3}, {20280303, 1}};
    for (size_t i = 0; i < sizeof DAYS / sizeof *DAYS; i++) {
        daily_played(".", "blocks", DAYS[i].day);
        assert_int_equal(daily_streak(".", "blocks", DAYS[i].day), DAYS[i].streak);
    }
    assert_int_equal(daily_streak(".", "blocks", 20280304), 1);
    assert_int_equal(daily_streak(".", "blocks", 20280305), 0);
    assert_int_equal(daily_streak(".", "seabattle", 20280303), 0);
}

TEST(the_launchers_daily_has_its_own_table_a_streak_and_a_result_to_paste)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_press(virtual_start(host, launcher_start(&host->host.environment)), "Left Up");
    assert_contains(virtual_text(host), "[daily]");
    virtual_press(host, "Enter Tab Space q");
    virtual_wait(host, 5 * SECOND);
    assert_contains(virtual_text(host), "the same for everyone");
    assert_false(virtual_shows(host, "No wins yet"));
    struct report report = virtual_end(host);
    assert_contains(report.farewell.bytes, "ttycade daily 2");
    assert_contains(report.farewell.bytes,
                    "so far, streak 1 day\nttycade blocks --daily --rules eboc\n");
    report_free(&report);
    assert_contains(run("ttycade scores").out, "blocks, eboc-daily-2");
}

TEST(the_pause_screen_changes_settings_that_are_remembered_until_the_config_is_edited)
{
    struct virtual_host *host = virtual_play(virtual_new(ascii_stage(80, 24)), "seabattle");
    virtual_press(host, "p 1 2 3");
    assert_int_equal(host->result.requests,
                     REQUEST_LOOK | REQUEST_NEXT_SOUND | REQUEST_NEXT_STEERING);
    settings_cycle(&host->settings, "steering");
    assert_contains(virtual_text(host), "tap to step");
    virtual_free(host);

    for (int is_edited = 0; is_edited < 2; is_edited++) {
        host = virtual_new(ascii_stage(80, 24));
        run("touch -d %s config.ini", is_edited ? "tomorrow" : "yesterday");
        host->settings.config_path = "config.ini";
        settings_recall(&host->settings, "steering");
        assert_int_equal(host->settings.steering, is_edited ? STEERING_HOLD : STEERING_STEP);
        virtual_free(host);
    }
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
