/* Other people as the screens show them: two or three activities side by side on one clock. */
#include <stdio.h>
#include <string.h>

#include "app/activities/stack.h"
#include "app/activities/watch.h"
#include "support/stored.h"
#include "support/virtual_host.h"
#include "ttycade/core/memory.h"
#include "ttycade/store/wins.h"

static struct virtual_host *arrive(const char *name)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "initials", name);
    host->host.environment.arcade = "arcade";
    host->host.environment.has_traffic = true;
    return host;
}

static struct virtual_host *play_versus(const char *name)
{
    struct virtual_host *host = arrive(name);
    virtual_set(host, "mode", "versus");
    return virtual_play(host, "seabattle");
}

static void wait_together(struct virtual_host *a, struct virtual_host *b, int64_t span_us)
{
    for (; span_us > 0; span_us -= 50 * MILLISECOND) {
        virtual_wait(a, 50 * MILLISECOND);
        virtual_wait(b, 50 * MILLISECOND);
    }
}

/* The bot stands in for the first player, against a second who never moves. */
static void beat(struct virtual_host *winner, struct virtual_host *loser, const char *notice)
{
    winner->host.environment.bot_stands_in = true;
    for (int seconds = 0; !virtual_shows(winner, notice); seconds++) {
        assert_in_range(seconds, 0, 600);
        wait_together(winner, loser, SECOND);
    }
}

TEST(wins_go_in_a_table_and_both_keep_the_replay_with_its_rematch)
{
    struct virtual_host *ada = play_versus("ADA");
    struct virtual_host *bob = play_versus("BOB");
    virtual_press(ada, "p");
    wait_together(ada, bob, SECOND);
    assert_false(virtual_shows(ada, "Paused"));
    virtual_press(bob, "p");
    assert_true(virtual_shows(bob, "cannot be paused"));

    beat(ada, bob, "That makes 1 win");
    wait_together(ada, bob, 5 * SECOND);
    virtual_press(bob, "Enter");
    beat(ada, bob, "That makes 2 wins");
    virtual_free(ada);
    virtual_wait(bob, SECOND);
    assert_true(virtual_shows(bob, "ADA has left"));
    virtual_free(bob);
    assert_contains(run("ttycade scores --json").out,
                    "\"rules\":\"versus-wins\",\"rank\":1,\"name\":\"ADA\",\"score\":2,");
    assert_string_equal(query("SELECT count(*), count(DISTINCT log) FROM games"), "4 2");
}

/* Stores a win, and returns the total. */
static int64_t win_as(struct virtual_host *host, const char *name)
{
    struct player *player = &host->player;
    struct game_write write = finished_game(WINS_TABLE, 1, 0);
    assert_true(player_rename(player, &host->settings, name, &(struct error){0}));
    memcpy(write.game.player, player->key, sizeof player->key);
    memcpy(write.game.score.name, player->name, sizeof player->name);
    store_write_game(player->store, &write);
    char id[VERSUS_ID_SIZE];
    struct standing standings[2];
    versus_id(id, player->key, name);
    store_read_ratings(player->store, "blocks", (const char *[]){id, ""}, standings);
    return standings[0].wins;
}

TEST(each_name_on_an_account_has_its_own_wins)
{
    struct virtual_host *host = play_versus("ADA");
    assert_int_equal(win_as(host, "PAT"), 1);
    assert_int_equal(win_as(host, "QUE"), 1);
    assert_int_equal(win_as(host, "PAT"), 2);
    const char *scores = run("ttycade scores --json").out;
    assert_contains(scores, "\"rank\":1,\"name\":\"PAT\",\"score\":2,");
    assert_contains(scores, "\"rank\":2,\"name\":\"QUE\",\"score\":1,");
    assert_null(strstr(scores, "\"rank\":3"));
    virtual_free(host);
}

TEST(a_visitor_keeps_their_wins_under_new_initials)
{
    struct virtual_host *host = play_versus("ADA");
    player_sign_in(&host->player, &host->settings, &(struct visitor_key){"key"}, "PAT",
                   &(struct error){0});
    assert_int_equal(win_as(host, "PAT"), 1);
    assert_int_equal(win_as(host, "QUE"), 2);
    assert_null(strstr(run("ttycade scores --json").out, "PAT"));
    virtual_free(host);
}

/* A NULL name plays as a guest. The key may be NULL too. */
static struct virtual_host *visit(const char *key, const char *name)
{
    struct virtual_host *host = arrive("ANY");
    host->settings.kiosk = true;
    host->settings.initials = NULL;
    virtual_set(host, "mode", "versus");
    player_open(&host->player, &host->settings, key);
    struct visitor_key shown = {0};
    snprintf(shown.id, sizeof shown.id, "%s", key ? key : "");
    if (name)
        assert_int_equal(
            player_sign_in(&host->player, &host->settings, &shown, name, &(struct error){0}),
            CLAIM_GRANTED);
    return virtual_play(host, "seabattle");
}

TEST(a_guest_who_wins_gives_initials_and_the_loser_is_told_who_won)
{
    struct virtual_host *winner = visit(NULL, NULL);
    struct virtual_host *loser = visit(NULL, NULL);
    beat(winner, loser, "Type your initials");
    winner->host.environment.bot_stands_in = false;
    wait_together(winner, loser, SECOND);
    assert_true(virtual_shows(loser, "Player 1 wins the match"));
    virtual_press(winner, "q u e Enter");
    assert_true(virtual_shows(winner, "You win the match"));
    virtual_free(winner);
    virtual_free(loser);
    const char *scores = run("ttycade scores --json").out;
    assert_contains(scores, "\"name\":\"QUE\",\"score\":1,");
    assert_null(strstr(scores, "???"));
}

TEST(a_guest_who_wins_again_before_giving_initials_is_asked_only_once)
{
    struct virtual_host *winner = visit(NULL, NULL);
    struct virtual_host *loser = visit(NULL, NULL);
    beat(winner, loser, "Type your initials");
    for (int rematch = 0; rematch < STACK_MAX; rematch++) {
        wait_together(winner, loser, 5 * SECOND);
        virtual_press(loser, "Enter");
        wait_together(winner, loser, SECOND);
        for (int seconds = 0; !virtual_shows(loser, "wins the match"); seconds++) {
            assert_in_range(seconds, 0, 600);
            wait_together(winner, loser, SECOND);
        }
    }
    wait_together(winner, loser, SECOND);
    virtual_press(winner, "q u e Enter");
    assert_false(virtual_shows(winner, "Type your initials"));
    virtual_free(winner);
    virtual_free(loser);
    assert_contains(run("ttycade scores --json").out, "\"name\":\"QUE\",\"score\":5,");
}

/* Returns the screen of the one who stays, a moment after the other has left. */
static struct virtual_host *be_left(struct virtual_host *stayer, struct virtual_host *leaver)
{
    wait_together(stayer, leaver, 5 * SECOND);
    virtual_free(leaver);
    virtual_wait(stayer, SECOND);
    return stayer;
}

TEST(a_game_against_oneself_is_unranked_and_says_so)
{
    for (int kind = 0; kind < 3; kind++) {
        struct virtual_host *first = kind == 0   ? play_versus("ADA")
                                     : kind == 1 ? visit("key", "ADA")
                                                 : visit("new-key", NULL);
        struct virtual_host *second = kind == 0   ? play_versus("ada")
                                      : kind == 1 ? visit("key", "BOB")
                                                  : visit("new-key", NULL);
        wait_together(first, second, SECOND);
        assert_true(virtual_shows(first, "Unranked") && virtual_shows(second, "Unranked"));
        beat(first, second, "Unranked: both players are you");
        virtual_press(second, "Enter");
        assert_true(virtual_shows(be_left(second, first), "Unranked: both players are you"));
        virtual_free(second);
        assert_string_equal(run("ttycade scores --json").out, "[]\n");
    }
}

TEST(a_win_over_a_guest_counts_but_is_not_rated)
{
    struct virtual_host *ada = visit("key", "ADA");
    be_left(ada, visit(NULL, NULL));
    assert_true(virtual_shows(ada, "That makes 1 win"));
    assert_true(virtual_shows(ada, "Against a guest, your rating stays 1500"));
    virtual_free(ada);
    assert_contains(run("ttycade scores").out, "  ADA         1     1500  ");

    struct virtual_host *guest = visit(NULL, NULL);
    be_left(guest, visit("key", "ADA"));
    assert_true(virtual_shows(guest, "ADA has left") && virtual_shows(guest, "Type your initials"));
    virtual_free(guest);
    assert_contains(run("ttycade scores").out, "  ADA         1     1500  ");
}

static struct virtual_host *enter_room(const char *name, const char *room)
{
    struct virtual_host *host = arrive(name);
    virtual_set(host, "mode", "versus");
    virtual_set(host, "room", room);
    return virtual_play(host, "seabattle");
}

TEST(a_room_matches_only_those_who_give_its_word)
{
    struct virtual_host *hosts[] = {play_versus("ANY"), enter_room("ADA", "Treehouse"),
                                    enter_room("OTH", "treehouses"), NULL};
    for (int turn = 0; turn < 30; turn++)
        for (int i = 0; i < 3; i++)
            virtual_wait(hosts[i], 100 * MILLISECOND);
    for (int i = 0; i < 3; i++)
        assert_true(virtual_shows(hosts[i], "Waiting for an opponent"));
    assert_true(virtual_shows(hosts[1], "in room Treehouse"));
    assert_true(virtual_shows(hosts[1], "ttycade seabattle --mode versus --room Treehouse"));
    assert_contains(run("ttycade who --arcade arcade | grep ADA").out, "waiting for a friend");
    assert_int_equal(run("(ls arcade; cat arcade/*.game; ttycade who --arcade arcade --json)"
                         " | grep -i tree")
                         .status,
                     1);

    hosts[3] = enter_room("BOB", "TREEHOUSE");
    wait_together(hosts[1], hosts[3], 2 * SECOND);
    assert_true(virtual_shows(hosts[1], "BOB") && virtual_shows(hosts[3], "ADA"));
    for (size_t i = 0; i < COUNT_OF(hosts); i++)
        virtual_free(hosts[i]);
}

TEST(the_launcher_invites_only_those_who_can_join)
{
    static const char *const ROOMS[] = {"", "attic", "cellar"};
    for (int waiting = 0; waiting < 2; waiting++) {
        struct virtual_host *ada = enter_room("ADA", ROOMS[waiting]);
        for (int looking = 0; looking < 3; looking++) {
            struct virtual_host *bob = arrive("BOB");
            virtual_set(bob, "room", ROOMS[looking]);
            virtual_launch(bob);
            wait_together(ada, bob, 3 * SECOND);
            assert_int_equal(virtual_shows(bob, "ADA waits"), waiting == looking);
            virtual_free(bob);
        }
        virtual_free(ada);
    }
}

TEST(one_who_leaves_for_the_launcher_is_told_of_the_loss)
{
    struct virtual_host *ada = play_versus("ADA");
    struct virtual_host *bob = arrive("BOB");
    virtual_set(bob, "mode", "versus");
    virtual_launch(bob);
    virtual_press(bob, "Enter");
    wait_together(ada, bob, 5 * SECOND);
    virtual_press(bob, "q");
    assert_true(virtual_shows(bob, "You left, so ADA wins. Your rating is 1484 (-16)"));
    virtual_free(bob);
    virtual_free(ada);
}

TEST(a_room_is_one_short_word)
{
    static const char *const REFUSED[] = {"two words", "../x", "a\033[2J",
                                          "a;b",       "\xff", "abcdefghijklmnopqrstuvwxy"};
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        struct outcome outcome = run("ttycade seabattle --room '%s'", REFUSED[i]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "up to 24 letters");
        assert_null(strchr(outcome.err, '\033'));
    }
    virtual_free(enter_room("ADA", "abcdefghijklmnopqrst-_09"));
    assert_int_equal(room_hash("Caf\u00e9"), room_hash("CAF\u00c9"));
}

TEST(a_watcher_follows_the_second_player_when_the_first_is_stopped)
{
    struct virtual_host *pat = play_versus("PAT");
    struct virtual_host *que = play_versus("QUE");
    struct virtual_host *watcher = arrive("WES");
    struct listing listing;
    wait_together(pat, que, SECOND);
    assert_true(watch_find("arcade", "que", &listing, &(struct error){0}));
    virtual_start(watcher, watch_start(&watcher->host.environment, &listing, "que"));
    for (int i = 0; i < 10; i++) {
        wait_together(pat, que, 100 * MILLISECOND);
        virtual_wait(watcher, 100 * MILLISECOND);
    }
    assert_true(virtual_shows(watcher, "watching PAT v QUE"));
    assert_false(virtual_shows(watcher, "Waiting"));

    wait_together(que, watcher, 2 * SECOND);
    assert_true(virtual_shows(watcher, "Waiting for a player"));
    run("touch -d '10 seconds ago' arcade/*.game");
    wait_together(que, watcher, 14 * SECOND);
    assert_true(virtual_shows(watcher, "watching QUE "));
    assert_string_equal(run("ttycade who --arcade arcade | grep -c QUE").out, "1\n");
    virtual_free(watcher);
    virtual_free(que);
    virtual_free(pat);
}

TEST(alone_enter_takes_on_the_bot_for_no_rank)
{
    struct virtual_host *ada = play_versus("ADA");
    virtual_wait(ada, 5 * SECOND);
    assert_true(virtual_shows(ada, "Waiting for an opponent"));
    virtual_press(ada, "Enter");
    assert_true(virtual_shows(ada, "BOT"));
    struct virtual_host *bob = play_versus("BOB");
    wait_together(ada, bob, 2 * SECOND);
    assert_true(virtual_shows(bob, "Waiting for an opponent"));
    virtual_free(bob);
    for (int seconds = 0; !virtual_shows(ada, "rematch"); seconds++) {
        assert_in_range(seconds, 0, 600);
        virtual_wait(ada, SECOND);
    }
    virtual_free(ada);
    assert_string_equal(run("ttycade scores --json").out, "[]\n");
}

TEST(where_nobody_can_be_met_versus_says_why_the_bot_is_the_opponent)
{
    write_text("arcade", "a file, where the folder should be");
    struct virtual_host *ada = play_versus("ADA");
    assert_contains(virtual_text(ada), "You play the bot, since other players cannot be met");
    virtual_wait(ada, 15 * SECOND);
    assert_false(virtual_shows(ada, "You play the bot"));
    struct report report = virtual_end(ada);
    assert_contains(report.warnings.bytes, "other players cannot be met");
    report_free(&report);
}

TEST(the_launcher_shows_a_live_game_and_one_key_watches_it)
{
    struct virtual_host *ada = virtual_play(arrive("ADA"), "blocks");
    struct virtual_host *bob = arrive("BOB");
    virtual_launch(bob);
    wait_together(ada, bob, 40 * SECOND);
    assert_true(virtual_shows(bob, "LIVE  ADA"));
    assert_false(virtual_shows(ada, "watching"));

    virtual_press(bob, "v");
    wait_together(ada, bob, SECOND);
    assert_true(virtual_shows(bob, "watching ADA"));
    assert_true(virtual_shows(ada, "1 watching"));
    assert_int_equal(bob->result.music, MUSIC_BLOCKS); /* though the board is at rest */
    for (int is_on = 0; is_on < 2; is_on++) {
        virtual_set(ada, "watchers", is_on ? "on" : "off");
        wait_together(ada, bob, 2 * SECOND);
        assert_int_equal(virtual_shows(bob, "not open to watchers"), !is_on);
        assert_int_equal(virtual_shows(ada, "1 watching"), is_on);
    }
    virtual_free(bob);

    virtual_press(ada, "p");
    assert_int_equal(virtual_wait(ada, SECOND), NEVER);
    assert_int_equal(ada->result.peers.due_us, 0);
    virtual_free(ada);
}

TEST(a_digit_watches_a_place_in_the_top_ten)
{
    struct virtual_host *ada = arrive("ADA");
    virtual_set(ada, "rules", "samegame");
    virtual_set(ada, "size", "2x2");
    virtual_set(ada, "kinds", "1");
    virtual_launch(ada);
    virtual_press(ada, "3 Space");
    virtual_wait(ada, 5 * SECOND);
    assert_true(virtual_shows(ada, "1 watch"));
    for (int in_launcher = 0; in_launcher < 2; in_launcher++) {
        virtual_press(ada, "1");
        assert_true(virtual_shows(ada, "0:00/0:0"));
        virtual_press(ada, "q");
        assert_true(virtual_shows(ada, "1 watch"));
        if (!in_launcher)
            virtual_press(ada, "q t");
    }
    query("UPDATE games SET log = NULL");
    virtual_press(ada, "1");
    assert_true(virtual_shows(ada, "No replay of 1"));
    virtual_free(ada);
}
