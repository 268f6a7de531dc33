/* What a kiosk makes of a visitor's command, and what it tells syslog. */
#include "app/commands/kiosk.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/stored.h"
#include "ttycade/core/text.h"

static char logged[512];

/* These stand in for the C library's. A fortified build calls the second. */
VPRINTF_LIKE(1) static void take_line(const char *format, va_list arguments)
{
    vsnprintf(logged, sizeof logged, format, arguments);
}

PRINTF_LIKE(2) void syslog(int priority, const char *format, ...);
void syslog(UNUSED int priority, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    take_line(format, arguments);
    va_end(arguments);
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
PRINTF_LIKE(3) void __syslog_chk(int priority, int flag, const char *format, ...);
void __syslog_chk(UNUSED int priority, UNUSED int flag, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    take_line(format, arguments);
    va_end(arguments);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static struct invocation invocation;
static struct visit visit;

static enum status come(const char *command)
{
    write_text("auth", "publickey ssh-ed25519 AAAA\n");
    setenv("SSH_USER_AUTH", "auth", 1);
    setenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 22", 1);
    setenv("SSH_ORIGINAL_COMMAND", command, 1);
    invocation = (struct invocation){&PLAY_COMMAND};
    settings_init(&invocation.settings);
    invocation.settings.kiosk = true;
    return kiosk_admit(&visit, &invocation, &(struct error){0});
}

static void go(void)
{
    kiosk_leave(&visit, NULL);
    store_close(invocation.player.store, &invocation.warnings);
    settings_free(&invocation.settings);
    buffer_free(&invocation.warnings);
}

static void sign_in(const struct visitor_key *key, const char *initials)
{
    assert_int_equal(
        player_sign_in(&invocation.player, &invocation.settings, key, initials, &(struct error){0}),
        CLAIM_GRANTED);
}

TEST(each_visit_leaves_one_safe_line)
{
    char expected[128];
    assert_int_equal(come("blocks"), STATUS_OK);
    snprintf(expected, sizeof expected, "admitted - from 192.0.2.7 key %s command: blocks",
             "SHA256:cJ6AyISHokEeHuTfufIqhhSS0gxHZRUMDHlKvXD4FHw");
    assert_string_equal(logged, expected);
    assert_true(visit.is_first);
    sign_in(&visit.key, "ADA");
    go();

    assert_int_equal(come("%n\nroot logged in\033[2J"), STATUS_USAGE);
    assert_true(text_starts_with(logged, "refused ADA from"));
    assert_contains(logged, "command: %n?root logged in?[2J");
    go();

    run("ttycade host ban ada");
    assert_int_equal(come("who"), STATUS_FAILED);
    assert_true(text_starts_with(logged, "banned ADA from"));
    go();
}

TEST(what_stops_a_visit_before_it_begins_is_in_syslog)
{
    write_text(".config/ttycade/config.ini", "[blocks]\nboard = missing.txt\n");
    invocation = (struct invocation){&PLAY_COMMAND};
    invocation.game = game_find("blocks", &(struct error){0});
    invocation.given[invocation.given_count++] = (struct given_option){"kiosk", "true"};
    settings_init(&invocation.settings);
    assert_int_equal(PLAY_COMMAND.run(&invocation, &(struct error){0}), STATUS_FAILED);
    assert_true(text_starts_with(logged, "failed: "));
    assert_contains(logged, "config.ini:2: board: cannot read missing.txt");
    settings_free(&invocation.settings);
    buffer_free(&invocation.warnings);
}

TEST(a_command_may_be_written_in_any_of_the_usual_ways)
{
    static const char *const SAME[] = {
        "seabattle --mode arcade --daily --graphics ascii --steering step",
        " ttycade  SeaBattle --Daily --steering=STEP --graphics=ascii Arcade ",
        "seabattle arcade --daily --graphics ascii --steering step",
        "--mode=arcade --daily --graphics ascii --steering step seabattle",
    };
    for (size_t i = 0; i < sizeof SAME / sizeof *SAME; i++) {
        assert_int_equal(come(SAME[i]), STATUS_OK);
        const struct settings *settings = &invocation.settings;
        struct game_setup setup = settings_setup(settings, invocation.game);
        assert_true(text_starts_with(invocation.game->rules(&setup).score_table, "arcade"));
        assert_true(settings->daily && settings->look == LOOK_ASCII &&
                    settings->steering == STEERING_STEP);
        go();
    }
}

TEST(a_newcomer_costs_no_earlier_visitor_anything_however_many_there_are)
{
    assert_int_equal(come(""), STATUS_OK);
    sign_in(&(struct visitor_key){"regular"}, "REG");
    struct game_write save = finished_game("eboc", 5, 100);
    snprintf(save.game.player, sizeof save.game.player, "regular");
    save.game.state = STORED_OPEN;
    store_write_game(invocation.player.store, &save);
    go();
    query("UPDATE players SET last_seen = 0; WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1"
          " FROM n WHERE i < 999) INSERT INTO players SELECT i, 'ANY', 1, 1 FROM n");

    for (int signs_in = 0; signs_in < 2; signs_in++) {
        assert_int_equal(come(""), STATUS_OK);
        assert_true(visit.is_first);
        if (signs_in)
            sign_in(&visit.key, "NEW");
        go();
        assert_string_equal(query("SELECT count(*) FROM players"), signs_in ? "1001" : "1000");
        assert_string_equal(query("SELECT player, state, length(log) FROM games"),
                            "regular open 100");
    }
}

TEST(one_who_was_two_visitors_becomes_one_with_the_games_and_the_ban_of_both)
{
    assert_int_equal(come(""), STATUS_OK);
    struct store *store = invocation.player.store;
    for (int i = 0; i < 2; i++) {
        struct visitor_key key = i ? (struct visitor_key){"bare"} : (struct visitor_key){"cert"};
        struct game_write write = finished_game("eboc", 5, 0);
        sign_in(&key, i ? "ADA" : "TWO");
        snprintf(write.game.player, sizeof write.game.player, "%s", key.id);
        store_write_game(store, &write);
    }
    store_wait(store);
    run("ttycade host ban two");
    store_merge_player(store, "cert", "bare");
    go();
    assert_string_equal(query("SELECT key, name, key IN bans FROM players"), "bare ADA 1");
    assert_string_equal(query("SELECT player, name, is_ranked FROM games"),
                        "bare ADA hidden bare ADA hidden");
}
