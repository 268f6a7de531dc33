/* Two players who meet in a folder, and all that can go wrong between them. */
#include <fcntl.h>

#include "player.h"

static struct player *ada, *bob;

static void meet(void)
{
    ada = player_join("arcade", "ADA", "versus");
    play_for(ada, NULL, SECOND);
    assert_int_equal(ada->status->phase, SHARING_WAITING);
    bob = player_join("arcade", "BOB", "versus");
    play_for(ada, bob, SECOND);
    assert_int_equal(ada->status->phase, SHARING_TOGETHER);
    assert_int_equal(bob->status->phase, SHARING_TOGETHER);
}

static void play_to_the_end(void)
{
    while (ada->match.status.phase != GAME_OVER) {
        assert_int_equal(ada->status->phase, SHARING_TOGETHER);
        play_for(ada, bob, TICK_US);
    }
    ada->is_idle = bob->is_idle = true;
    play_for(ada, bob, SECOND);
}

static void assert_replays(char *text)
{
    write_text("a.replay", text);
    assert_int_equal(run("ttycade replay a.replay --json").status, 0);
    free(text);
}

static void part(void)
{
    assert_replays(player_leave(ada));
    assert_replays(player_leave(bob));
}

TEST(both_keep_the_same_replay_and_one_has_the_win)
{
    meet();
    assert_string_equal(ada->status->opponent, "BOB");
    assert_string_equal(bob->status->opponent, "ADA");
    assert_int_equal(listings_in("arcade").count, 1);
    play_to_the_end();
    assert_int_equal(ada->status->wins, ada->match.status.winner == 0);
    assert_int_equal(bob->status->wins, ada->match.status.winner == 1);

    char *first = player_leave(ada);
    play_for(bob, NULL, 5 * SECOND);
    char *second = player_leave(bob);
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
    ada->is_idle = bob->is_idle = false;
    for (int i = 0; i < 2; i++) {
        struct actions again = {1, {{ada->match.game->restart_verb}}};
        shared_match_exchange(i ? ada->shared : bob->shared, &again);
        if (i)
            match_step(&ada->match, &again);
    }
    play_for(ada, bob, 5 * SECOND);
    assert_int_equal(bob->match.status.phase, GAME_UNDERWAY);
    play_to_the_end();
    assert_int_equal(ada->status->wins + bob->status->wins, 2);
    part();
}

TEST(of_five_who_come_at_once_four_are_paired)
{
    enum { COUNT = 5 };
    struct player *players[COUNT];
    for (int i = 0; i < COUNT; i++)
        players[i] = player_join("arcade", "ANY", "versus");
    for (int tick = 0; tick < 300; tick++)
        for (int i = COUNT - 1; i >= 0; i--)
            player_tick(players[i]);
    int counts[SHARING_DESERTED + 1] = {0};
    for (int i = 0; i < COUNT; i++)
        counts[players[i]->status->phase]++;
    assert_int_equal(counts[SHARING_TOGETHER], 4);
    assert_int_equal(counts[SHARING_WAITING], 1);
    for (int i = 0; i < COUNT; i++)
        free(player_leave(players[i]));
}

TEST(one_who_waits_but_is_stopped_keeps_no_others_apart)
{
    struct player *stopped = player_join("arcade", "ZED", "versus");
    ada = player_join("arcade", "ADA", "versus");
    bob = player_join("arcade", "BOB", "versus");
    play_for(ada, bob, 8 * SECOND);
    assert_string_equal(ada->status->opponent, "BOB");
    play_for(stopped, NULL, SECOND);
    assert_int_equal(stopped->status->phase, SHARING_WAITING);
    free(player_leave(stopped));
    part();
}

TEST(both_wait_while_either_link_stalls)
{
    meet();
    for (int i = 0; i < 2; i++) {
        struct player *stalled = i ? ada : bob;
        stalled->input.is_stalled = true;
        play_for(ada, bob, 3 * SECOND / 2);
        int64_t ticks = ada->match.ticks;
        play_for(ada, bob, 2 * SECOND);
        assert_int_equal(ada->status->phase, SHARING_STALLED);
        assert_int_equal(bob->status->phase, SHARING_STALLED);
        assert_int_equal(ada->match.ticks, ticks);
        stalled->input.is_stalled = false;
        play_for(ada, bob, SECOND);
        assert_int_equal(bob->status->phase, SHARING_TOGETHER);
        assert_int_equal(hash_of(&ada->match), hash_of(&bob->match));
    }
    part();
}

TEST(whoever_is_left_by_a_stopped_or_dead_player_plays_on_unranked)
{
    for (int kind = 0; kind < 4; kind++) {
        meet();
        play_for(ada, bob, 5 * SECOND);
        struct player *left = kind % 2 ? ada : bob;
        struct player *gone = kind % 2 ? bob : ada;
        bool is_dead = kind >= 2;
        if (is_dead)
            free(player_leave(gone));
        play_for(left, NULL, is_dead ? SECOND : 11 * SECOND);
        assert_int_equal(left->status->phase, SHARING_DESERTED);
        assert_contains(left->status->cause.message, left == ada ? "BOB" : "ADA");
        while (left->match.status.phase != GAME_OVER) {
            assert_true(left->input.now_us < 3600 * SECOND);
            player_tick(left);
        }
        assert_int_equal(left->status->wins, 0);
        assert_replays(player_leave(left));
        if (!is_dead)
            free(player_leave(gone));
    }
}

TEST(whoever_was_stopped_for_too_long_is_told_so)
{
    for (int i = 0; i < 2; i++) {
        meet();
        struct player *stopped = i ? ada : bob;
        play_for(i ? bob : ada, NULL, 11 * SECOND);
        stopped->input.lost_us += 11 * SECOND;
        play_for(ada, bob, SECOND);
        assert_int_equal(stopped->status->phase, SHARING_DESERTED);
        assert_string_equal(stopped->status->cause.message, "You were away too long");
        part();
    }
}

TEST(a_trickle_of_ticks_runs_out_of_patience)
{
    meet();
    for (int i = 0; i < 30 && bob->status->phase != SHARING_DESERTED; i++) {
        player_tick(ada);
        play_for(bob, NULL, SECOND / 2);
    }
    assert_int_equal(bob->status->phase, SHARING_DESERTED);
    part();
}

TEST(an_opponent_who_talks_nonsense_is_cut_off)
{
    static const char *const NONSENSE[] = {
        "",        "do", "do fire",    "do fly 0 0", "do fire 1 2 3", "do fire 99999999999 0",
        "\033[2J", "ok", "do fire 0 0" /* without end */};
    for (size_t i = 0; i < COUNT_OF(NONSENSE); i++) {
        ada = player_join("arcade", "ADA", "versus");
        struct connection eve = connect_to_first();
        connection_say(&eve, "play %s E\033[2JE", ARCADE_RELEASE);
        player_tick(ada);
        assert_string_equal(ada->status->opponent, "E?[2J");
        for (int tick = 0; tick < 20; tick++) {
            for (int line = 0; line < (i + 1 < COUNT_OF(NONSENSE) ? !tick : 100); line++)
                connection_say(&eve, "%s", NONSENSE[i]);
            player_tick(ada);
        }
        assert_true(is_cut_off(&eve));
        assert_int_equal(ada->status->phase, SHARING_DESERTED);
        assert_replays(player_leave(ada));
    }
}

TEST(different_releases_refuse_each_other)
{
    ada = player_join("arcade", "ADA", "versus");
    struct connection other = connect_to_first();
    connection_say(&other, "play 0.9 BOB");
    player_tick(ada);
    assert_true(is_cut_off(&other));

    char *path = game_file_path("arcade", listings_in("arcade").list[0].id, GAME_FILE_ENDING);
    const char *text = read_text(path);
    int file = open(path, O_WRONLY);
    assert_int_equal(pwrite(file, "X", 1, strstr(text, ARCADE_RELEASE) - text), 1);
    close(file);
    free(path);
    bob = player_join("arcade", "BOB", "versus");
    play_for(ada, bob, 2 * SECOND);
    assert_int_equal(bob->status->phase, SHARING_WAITING);
    assert_contains(bob->status->cause.message, "ADA has ttycade X");
    assert_contains(run("ttycade watch ada --arcade arcade").err, "ADA has ttycade X");
    part();
}
