/* Which game the daily is, which attempt ranks, when it closes, and what is shared. */
#include "support/virtual_host.h"

#include <stdlib.h>
#include <string.h>

#include "app/activities/top_ten.h"
#include "app/options/config_file.h"
#include "app/play/play.h"
#include "support/pty_game.h"
#include "ttycade/store/daily.h"

#define POP "Tab Space "
#define ATTEMPTS "SELECT is_ranked, state FROM games ORDER BY rowid"

static struct session *session_of(const struct virtual_host *host)
{
    return &((struct play *)host->host.activity)->session;
}

static struct virtual_host *new_daily(void)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "daily", "yes");
    return host;
}

/* Under these rules every move scores. */
static struct virtual_host *start(void)
{
    struct virtual_host *host = new_daily();
    virtual_set(host, "rules", "eboc");
    return virtual_play(host, "blocks");
}

static struct safe_text farewell_of(struct virtual_host *host)
{
    struct report report = virtual_end(host);
    struct safe_text text = {""};
    strncat(text.text, report.farewell.size ? report.farewell.bytes : "", sizeof text.text - 1);
    report_free(&report);
    return text;
}

/* As if midnight had passed since it was opened. */
static struct virtual_host *start_yesterday(void)
{
    struct virtual_host *host = start();
    struct session *session = session_of(host);
    struct game_setup setup = session->setup;
    setup.seed = daily_seed_before(setup.seed);
    match_free(&session->match);
    match_start(&session->match, session->game, &setup);
    session->match.is_logging = true;
    autosave_start(&session->autosave, &host->player, &session->match, NULL);
    return host;
}

/* The same, after its first move. */
static struct virtual_host *play_past_midnight(void)
{
    struct virtual_host *host = start_yesterday();
    struct session *session = session_of(host);
    const struct game *game = session->game;
    match_step(&session->match,
               &(struct actions){2, {{game_verb(game, "next")}, {game_verb(game, "pop")}}});
    session_follow(session);
    virtual_wait(host, SECOND);
    return host;
}

static struct safe_text command_of(const char *game, const char *config, const char *name,
                                   const char *value)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    write_text(CONFIG_PATH, config);
    assert_true(config_file_read(&host->settings, NULL, (struct config_subject){0},
                                 &(struct buffer){0}, &(struct error){0}));
    virtual_set(host, name, value);
    virtual_set(host, "daily", "yes");
    const struct match *match = &session_of(virtual_play(host, game))->match;
    struct buffer command = {0};
    match_command(match, &command);
    struct safe_text text = safe_text("%.6s: %s", match->rules.score_table, command.bytes);
    buffer_free(&command);
    virtual_free(host);
    return text;
}

TEST(it_is_the_same_game_for_everyone_unless_the_command_names_another)
{
    assert_string_equal(command_of("seabattle", "mode = classic\n", "fps", "9").text,
                        "arcade: ttycade seabattle --daily");
    assert_string_equal(command_of("blocks", "rules = samegame\nkinds = 3\n", "fps", "9").text,
                        "puzzle: ttycade blocks --daily");
    assert_string_equal(command_of("seabattle", "", "mode", "classic").text,
                        "classi: ttycade seabattle --daily --mode classic");
    assert_string_equal(command_of("blocks", "daily = yes\nrules = eboc\n", "fps", "9").text,
                        "eboc: ttycade blocks --daily --rules eboc");
    assert_string_equal(command_of("blocks", "", "level", "3").text,
                        "custom: ttycade blocks --daily --rules eboc --level 3");
}

TEST(after_a_restart_it_is_practice_and_the_first_attempt_is_what_is_shared)
{
    struct virtual_host *host = start();
    virtual_press(host, "p r " POP);
    assert_contains(virtual_text(host), "Daily ");
    struct safe_text score =
        safe_text("Score %d, unfinished, streak 1 day", (int)session_of(host)->match.status.score);
    virtual_press(host, "p r " POP POP POP);
    assert_contains(virtual_text(host), "Practice ");
    struct safe_text shared = farewell_of(host);
    assert_contains(shared.text, score.text);
    assert_string_equal(query(ATTEMPTS), "1 abandoned 0 open");

    host = start();
    assert_contains(virtual_text(host), "in practice");
    virtual_press(host, "Enter " POP);
    assert_string_equal(farewell_of(host).text, shared.text);
    assert_string_equal(query(ATTEMPTS), "1 abandoned 0 open");
}

TEST(a_first_attempt_ranks_when_it_is_continued_and_is_spent_when_it_is_discarded)
{
    static const char *const KEYS[] = {POP, "Enter " POP, "Delete " POP};
    for (int i = 0; i < 3; i++) {
        struct virtual_host *host = start();
        virtual_press(host, KEYS[i]);
        assert_contains(virtual_text(host), i < 2 ? "Daily " : "Practice ");
        virtual_free(host);
    }
    assert_string_equal(query(ATTEMPTS), "1 abandoned 0 open");
}

TEST(of_two_windows_the_first_to_move_ranks_and_the_other_is_told)
{
    struct virtual_host *slow = start();
    struct virtual_host *quick = start();
    virtual_press(quick, POP);
    virtual_press(slow, POP POP);
    assert_contains(virtual_text(quick), "Daily ");
    assert_contains(virtual_text(slow), "Practice ");
    virtual_free(quick);
    virtual_free(slow);
    assert_string_equal(query(ATTEMPTS), "1 open 0 open");
}

TEST(practice_is_not_copied_to_shared_top_tens)
{
    run("mkdir shared");
    struct virtual_host *host = new_daily();
    virtual_set(host, "rules", "eboc");
    virtual_set(host, "scores", "shared");
    virtual_press(virtual_play(host, "blocks"), POP "p r " POP POP "p r");
    virtual_free(host);
    assert_string_equal(query_in("shared/scores.db", "SELECT count(*) FROM games"), "1");
}

TEST(a_game_in_play_at_midnight_ranks_until_it_is_left_standing)
{
    struct virtual_host *host = play_past_midnight();
    virtual_press(host, POP);
    assert_contains(virtual_text(host), "Daily ");
    int score = (int)session_of(host)->match.status.score;
    session_of(host)->stepped_at -= 3600;
    virtual_press(host, POP POP);
    assert_contains(virtual_text(host), "Practice ");
    virtual_free(host);
    assert_string_equal(query(ATTEMPTS), "1 abandoned 0 open");
    assert_string_equal(query("SELECT score FROM games WHERE is_ranked"),
                        safe_text("%d", score).text);
}

TEST(one_that_was_not_begun_by_midnight_becomes_todays)
{
    struct virtual_host *host = start_yesterday();
    virtual_press(host, "Tab " POP);
    virtual_free(host);
    assert_int_equal(strtoull(query("SELECT max(day) * count(*) FROM games"), NULL, 10),
                     daily_seed_today());
}

TEST(enter_at_yesterdays_save_plays_todays_and_keeps_the_streak)
{
    virtual_free(play_past_midnight());
    struct virtual_host *host = start();
    assert_contains(virtual_text(host), "This daily has closed");
    virtual_press(host, "Enter " POP);
    assert_contains(farewell_of(host).text, "so far, streak 2 days");
    assert_string_equal(query(ATTEMPTS), "1 abandoned 1 open");
}

TEST(yesterdays_save_can_be_finished_but_adds_nothing_to_its_score)
{
    virtual_free(play_past_midnight());
    struct safe_text scores = safe_text("%s", run("ttycade scores --json").out);
    struct virtual_host *host = start();
    virtual_press(host, "c " POP POP);
    assert_contains(virtual_text(host), "Practice ");
    virtual_free(host);
    assert_string_equal(safe_text("%s", run("ttycade scores --json").out).text, scores.text);
    assert_string_equal(stored_numbers("1", "moves"), "3 1");
}

TEST(a_kiosks_result_tells_friends_how_to_come)
{
    setenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 2222", true);
    for (int i = 0; i < 2; i++) {
        struct virtual_host *host = new_daily();
        virtual_set(host, "kiosk", "yes");
        virtual_set(host, "address", i ? "play@arcade.example" : "");
        virtual_press(virtual_play(host, "blocks"), POP);
        assert_contains(farewell_of(host).text,
                        i ? "\nssh -t play@arcade.example blocks --daily\n" : "\nssh -t -p 2222 ");
    }
}

TEST(a_tables_title_is_in_words_and_tells_older_rules_from_the_newest)
{
    static const char *const TITLES[][3] = {
        {"seabattle", "classic", "Classic"},
        {"seabattle", "arcade", "Arcade (version 1)"},
        {"seabattle", "versus-wins", "Versus wins"},
        {"seabattle", "arcade-daily-2025-12-09-bot",
         "Arcade (version 1), 9 December 2025, by the bot"},
        {"blocks", "samegame-bot", "SameGame, by the bot"},
        {"blocks", "custom", "Custom"},
    };
    for (size_t i = 0; i < sizeof TITLES / sizeof *TITLES; i++) {
        struct top_ten table = {0};
        strncat(table.game, TITLES[i][0], sizeof table.game - 1);
        strncat(table.name, TITLES[i][1], sizeof table.name - 1);
        assert_string_equal(top_ten_title(&table).text, TITLES[i][2]);
    }
    struct virtual_host *host = virtual_play(new_daily(), "seabattle");
    struct top_ten table = session_of(host)->table;
    assert_string_equal(top_ten_title(&table).text,
                        safe_text("Arcade, %s", daily_names(daily_seed_today()).words).text);
    table.entries[table.count++].level = 3;
    assert_string_equal(score_heading(&table, true, (char[SCORE_LINE_SIZE]){""}),
                        "    name    score    wave");
    virtual_free(host);
}
