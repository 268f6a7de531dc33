/* Two players who meet in a folder, and all that can go wrong between them. */
#include <fcntl.h>
#include <sys/resource.h>

#include "person.h"
#include "support/stored.h"

static struct person *ada, *bob;

static void meet(void)
{
    ada = person_join("arcade", "ADA", "versus");
    play_for(ada, NULL, SECOND);
    assert_int_equal(ada->status->phase, SHARED_WAITING);
    bob = person_join("arcade", "BOB", "versus");
    play_for(ada, bob, SECOND);
    assert_int_equal(ada->status->phase, SHARED_TOGETHER);
    assert_int_equal(bob->status->phase, SHARED_TOGETHER);
}

static void play_to_the_end(void)
{
    while (ada->match->status.phase != GAME_OVER) {
        assert_int_equal(ada->status->phase, SHARED_TOGETHER);
        play_for(ada, bob, TICK_US);
    }
    play_for(ada, bob, SECOND);
}

static void assert_replays(char *text)
{
    write_text("a.replay", text);
    assert_int_equal(run("ttycade replay a.replay --json").status, 0);
    free(text);
}

/* The table of wins, as "NAME WINS RATING" for each place. */
static const char *standings(void)
{
    return run("ttycade scores seabattle | awk '$1 + 0 > 0 { printf \"%%s%%s %%s %%s\", s, $2, $3, "
               "$4; s = \" \" }'")
        .out;
}

static void part(void)
{
    assert_replays(person_leave(ada));
    assert_replays(person_leave(bob));
}

TEST(both_keep_the_same_replay_and_one_has_the_win)
{
    meet();
    assert_string_equal(ada->status->opponent.name, "BOB");
    assert_string_equal(bob->status->opponent.name, "ADA");
    assert_int_equal(listings_in("arcade").count, 1);
    bob->environment->bot_stands_in = false;
    play_for(ada, bob, 4 * SECOND);
    virtual_press(bob->host, "Space");
    play_to_the_end();
    bool has_ada_won = ada->match->status.winner == 0;
    assert_string_equal(standings(), has_ada_won ? "ADA 1 1516" : "BOB 1 1516");
    assert_contains(virtual_text((has_ada_won ? ada : bob)->host), "Your rating is 1516 (+16)");
    assert_contains(virtual_text((has_ada_won ? bob : ada)->host), "Your rating is 1484 (-16)");
    assert_string_equal(query("SELECT count(*), count(DISTINCT log) FROM games"), "2 1");

    char *first = person_leave(ada);
    play_for(bob, NULL, 5 * SECOND);
    char *second = person_leave(bob);
    assert_string_equal(first, second);
    assert_contains(first, " p2-fire");
    assert_replays(first);
    free(second);
    assert_string_equal(run("ls arcade").out, "");
}

TEST(a_rematch_counts_too)
{
    meet();
    play_to_the_end();
    ada->environment->bot_stands_in = bob->environment->bot_stands_in = false;
    play_for(ada, bob, 5 * SECOND);
    virtual_press(bob->host, "Enter");
    virtual_press(ada->host, "Enter");
    ada->environment->bot_stands_in = true;
    play_for(ada, bob, 5 * SECOND);
    assert_int_equal(bob->match->status.phase, GAME_UNDERWAY);
    play_to_the_end();
    assert_string_equal(query("SELECT count(*), sum(score) FROM games"), "4 2");
    part();
}

TEST(of_five_who_come_at_once_four_are_paired)
{
    enum { COUNT = 5 };
    struct person *players[COUNT];
    for (int i = 0; i < COUNT; i++)
        players[i] = person_join("arcade", "ANY", "versus");
    for (int tick = 0; tick < 300; tick++)
        for (int i = COUNT - 1; i >= 0; i--)
            person_tick(players[i]);
    int counts[SHARED_DESERTED + 1] = {0};
    for (int i = 0; i < COUNT; i++)
        counts[players[i]->status->phase]++;
    assert_int_equal(counts[SHARED_TOGETHER], 4);
    assert_int_equal(counts[SHARED_WAITING], 1);
    for (int i = 0; i < COUNT; i++)
        free(person_leave(players[i]));
}

TEST(one_who_waits_but_is_stopped_keeps_no_others_apart)
{
    struct person *stopped = person_join("arcade", "ZED", "versus");
    ada = person_join("arcade", "ADA", "versus");
    bob = person_join("arcade", "BOB", "versus");
    play_for(ada, bob, 8 * SECOND);
    assert_string_equal(ada->status->opponent.name, "BOB");
    play_for(stopped, NULL, SECOND);
    assert_int_equal(stopped->status->phase, SHARED_WAITING);
    free(person_leave(stopped));
    part();
}

TEST(both_wait_while_either_link_stalls)
{
    meet();
    for (int i = 0; i < 2; i++) {
        struct person *stalled = i ? ada : bob;
        stalled->environment->is_stalled = true;
        play_for(ada, bob, 3 * SECOND / 2);
        int64_t ticks = ada->match->ticks;
        play_for(ada, bob, 2 * SECOND);
        assert_int_equal(ada->status->phase, SHARED_STALLED);
        assert_int_equal(bob->status->phase, SHARED_STALLED);
        assert_int_equal(ada->match->ticks, ticks);
        stalled->environment->is_stalled = false;
        play_for(ada, bob, SECOND);
        assert_int_equal(bob->status->phase, SHARED_TOGETHER);
        assert_int_equal(hash_of(ada->match), hash_of(bob->match));
    }
    part();
}

static void meet_and_begin(void)
{
    meet();
    ada->environment->bot_stands_in = bob->environment->bot_stands_in = false;
    play_for(ada, bob, 4 * SECOND);
    assert_int_equal(ada->status->result, SHARED_UNDECIDED);
    assert_int_equal(bob->status->result, SHARED_UNDECIDED);
}

static void stall_for(struct person *stalled, int64_t span_us)
{
    stalled->environment->is_stalled = true;
    play_for(ada, bob, span_us);
    stalled->environment->is_stalled = false;
}

TEST(whoever_is_left_by_a_stopped_or_dead_player_has_one_win_and_plays_on_unranked)
{
    for (int kind = 0; kind < 4; kind++) {
        meet_and_begin();
        struct person *left = kind % 2 ? ada : bob;
        struct person *gone = kind % 2 ? bob : ada;
        const char *expected = left == ada ? "ADA 1 1516" : "BOB 1 1516";
        bool is_dead = kind >= 2;
        if (is_dead)
            free(person_leave(gone));
        play_for(left, NULL, is_dead ? SECOND : 11 * SECOND);
        assert_contains(left->status->cause.text, left == ada ? "BOB" : "ADA");
        assert_contains(virtual_text(left->host), "That makes 1 win");
        assert_string_equal(standings(), expected);
        while (left->match->status.phase != GAME_OVER) {
            assert_true(left->environment->now_us < 3600 * SECOND);
            person_tick(left);
        }
        assert_false(virtual_shows(left->host, "rating"));
        assert_replays(person_leave(left));
        if (!is_dead)
            free(person_leave(gone));
        assert_string_equal(standings(), expected);
        query("DELETE FROM games");
    }
}

TEST(leaving_in_the_first_countdown_or_after_the_end_costs_nothing)
{
    meet();
    free(person_leave(bob));
    play_for(ada, NULL, SECOND);
    assert_true(virtual_shows(ada->host, "The match does not count"));
    free(person_leave(ada));
    assert_string_equal(standings(), "");

    meet();
    play_to_the_end();
    bool has_ada_won = ada->match->status.winner == 0;
    free(person_leave(has_ada_won ? ada : bob));
    play_for(has_ada_won ? bob : ada, NULL, SECOND);
    free(person_leave(has_ada_won ? bob : ada));
    assert_string_equal(standings(), has_ada_won ? "ADA 1 1516" : "BOB 1 1516");
}

TEST(leaving_a_rematch_loses_that_and_not_the_game_before)
{
    meet_and_begin();
    ada->environment->bot_stands_in = true;
    play_to_the_end();
    assert_string_equal(standings(), "ADA 1 1516");
    virtual_press(bob->host, "Enter");
    play_for(ada, bob, 5 * SECOND);
    query("UPDATE games SET time = time - 60");
    free(person_leave(ada));
    play_for(bob, NULL, SECOND);
    assert_true(virtual_shows(bob->host, "Your rating is 1501 (+17)"));
    free(person_leave(bob));
    assert_contains(standings(), "ADA 1 1499");
    assert_contains(standings(), "BOB 1 1501");
}

/* The second kind does not know how long it was stopped for, so it must be told. */
TEST(whoever_was_away_for_too_long_is_told_so_and_takes_no_win)
{
    for (int kind = 0; kind < 6; kind++) {
        meet_and_begin();
        struct person *away = kind % 2 ? ada : bob;
        if (kind < 4)
            play_for(away == ada ? bob : ada, NULL, 11 * SECOND);
        else
            stall_for(away, 11 * SECOND);
        away->environment->lost_us += kind < 2 ? 11 * SECOND : 0;
        play_for(ada, bob, SECOND / 2);
        assert_true(virtual_shows(away->host, "You were away too long"));
        assert_true(virtual_shows(away->host, "Your rating is 1484 (-16)"));
        part();
        assert_string_equal(standings(), away == ada ? "BOB 1 1516" : "ADA 1 1516");
        query("DELETE FROM games");
    }
}

TEST(one_players_stall_does_not_use_up_the_others_time)
{
    for (int i = 0; i < 2; i++) {
        meet_and_begin();
        stall_for(i ? ada : bob, 9 * SECOND);
        play_for(ada, bob, SECOND / 2);
        stall_for(i ? bob : ada, 9 * SECOND);
        play_for(ada, bob, SECOND / 2);
        assert_int_equal(ada->status->phase, SHARED_TOGETHER);
        assert_int_equal(bob->status->phase, SHARED_TOGETHER);
        part();
    }
}

TEST(nobody_wins_if_both_are_cut_off)
{
    meet_and_begin();
    ada->environment->is_stalled = true;
    stall_for(bob, 11 * SECOND);
    assert_false(shared_has_opponent(ada->status) || shared_has_opponent(bob->status));
    part();
    assert_string_equal(standings(), "");
}

TEST(a_loss_counts_in_the_losers_own_store_too_without_a_last_write)
{
    char *home = memory_copy_text(getenv("HOME"));
    ada = person_join("arcade", "ADA", "versus");
    setenv("HOME", safe_text("%s/bob", home).text, true);
    bob = person_join("arcade", "BOB", "versus");
    setenv("HOME", home, true);
    free(home);
    play_for(ada, bob, 5 * SECOND);
    play_for(ada, NULL, 11 * SECOND);
    assert_string_equal(standings(), "ADA 1 1516");

    char ids[2][VERSUS_ID_SIZE];
    struct standing bobs_view[2];
    versus_id(ids[0], ACCOUNT_KEY, "BOB");
    versus_id(ids[1], ACCOUNT_KEY, "ADA");
    store_read_ratings(bob->host->player.store, "seabattle", (const char *[]){ids[0], ids[1]},
                       bobs_view);
    assert_int_equal(bobs_view[0].rating, 1484);
    assert_int_equal(bobs_view[1].rating, 1516);
    part();
}

TEST(a_disk_that_fills_gives_neither_the_win)
{
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    meet_and_begin();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LISTING_LINE_SIZE, roomy.rlim_max});
    play_for(ada, bob, SECOND);
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_true(virtual_shows(ada->host, "The match does not count"));
    assert_true(virtual_shows(bob->host, "The match does not count"));
    part();
    assert_string_equal(standings(), "");
}

TEST(a_trickle_of_ticks_runs_out_of_patience)
{
    meet();
    for (int i = 0; i < 30 && bob->status->phase != SHARED_DESERTED; i++) {
        person_tick(ada);
        play_for(bob, NULL, SECOND / 2);
    }
    assert_int_equal(bob->status->phase, SHARED_DESERTED);
    part();
}

TEST(an_opponent_who_talks_nonsense_is_cut_off)
{
    static const char *const NONSENSE[] = {
        "",        "do", "do fire",    "do fly 0 0", "do fire 1 2 3", "do fire 99999999999 0",
        "\033[2J", "ok", "do fire 0 0" /* without end */};
    for (size_t i = 0; i < COUNT_OF(NONSENSE); i++) {
        ada = person_join("arcade", "ADA", "versus");
        struct connection eve = connect_to_first();
        connection_say(&eve, "play %s eve 0000000000000001 E\033[2JE", ARCADE_RELEASE);
        person_tick(ada);
        assert_string_equal(ada->status->opponent.name, "E?[2J");
        for (int tick = 0; tick < 20; tick++) {
            for (int line = 0; line < (i + 1 < COUNT_OF(NONSENSE) ? !tick : 100); line++)
                connection_say(&eve, "%s", NONSENSE[i]);
            person_tick(ada);
        }
        assert_true(is_cut_off(&eve));
        assert_int_equal(ada->status->phase, SHARED_DESERTED);
        assert_replays(person_leave(ada));
    }
}

TEST(on_a_full_disk_nobody_is_left_waiting_for_an_opponent)
{
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    ada = person_join("arcade", "ADA", "versus");
    bob = person_join("arcade", "BOB", "versus");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LISTING_LINE_SIZE, roomy.rlim_max});
    play_for(ada, bob, 2 * SECOND);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, roomy.rlim_max});
    struct person *cy = person_join("arcade", "CY", "versus");
    play_for(cy, NULL, SECOND);
    setrlimit(RLIMIT_FSIZE, &roomy);
    for (struct person **each = (struct person *[]){ada, cy, NULL}; *each; each++) {
        assert_contains(virtual_text((*each)->host), "The disk is too full");
        play_for(*each, NULL, 4 * SECOND);
        assert_int_equal((*each)->status->phase, SHARED_ALONE);
    }
    free(person_leave(cy));
    part();
}

TEST(different_releases_refuse_each_other)
{
    ada = person_join("arcade", "ADA", "versus");
    struct connection other = connect_to_first();
    connection_say(&other, "play 0.9 bob 0000000000000001 BOB");
    person_tick(ada);
    assert_true(is_cut_off(&other));

    char *path = game_file_path("arcade", listings_in("arcade").list[0].id, GAME_FILE_ENDING);
    const char *text = read_text(path);
    int file = open(path, O_WRONLY);
    assert_int_equal(pwrite(file, "X", 1, strstr(text, ARCADE_RELEASE) - text), 1);
    close(file);
    free(path);
    bob = person_join("arcade", "BOB", "versus");
    play_for(ada, bob, 2 * SECOND);
    assert_int_equal(bob->status->phase, SHARED_WAITING);
    assert_contains(bob->status->cause.text, "ADA has ttycade X");
    assert_contains(run("ttycade watch ada --arcade arcade").err, "ADA has ttycade X");
    part();
}
