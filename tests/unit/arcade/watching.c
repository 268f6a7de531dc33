/* Watchers, and what an arcade folder that others can write to may hold. */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "arcade/audience.h"
#include "person.h"
#include "ttycade/arcade/follower.h"

struct watcher {
    struct match match;
    struct follower *follower;
    const struct follower_status *status;
    int64_t now_us;
};

static struct watcher *watch_first(const char *folder, bool is_preview)
{
    struct watcher *watcher = memory_new(1, sizeof *watcher);
    struct listing listing = listings_in(folder).list[0];
    watcher->follower =
        (is_preview ? follower_preview : follower_watch)(folder, &listing, &watcher->match);
    watcher->status = follower_status(watcher->follower);
    return watcher;
}

static void catch_up(struct watcher *watcher)
{
    do
        follower_update(watcher->follower, ++watcher->now_us);
    while (watcher->status->is_behind && !watcher->status->has_ended);
}

static void stop_watching(struct watcher *watcher)
{
    follower_close(watcher->follower);
    match_free(&watcher->match);
    free(watcher);
}

static void assert_in_step(struct watcher *watcher, struct person *player)
{
    person_tick(player);
    catch_up(watcher);
    assert_false(watcher->status->has_ended);
    assert_int_equal(watcher->match.ticks, player->match->ticks);
    assert_int_equal(hash_of(&watcher->match), hash_of(player->match));
}

TEST(a_watcher_joins_late_even_in_a_folder_too_deep_for_a_socket_address)
{
    char deep[200] = "";
    memset(deep, 'x', sizeof deep - 1);
    struct person *ada = person_join(deep, "ADA", "arcade");
    play_for(ada, NULL, 30 * SECOND);
    struct watcher *watcher = watch_first(deep, false);
    for (int i = 0; i < 200; i++)
        assert_in_step(watcher, ada);
    assert_int_equal(watcher->status->listing.score, ada->match->status.score);

    free(person_leave(ada));
    catch_up(watcher);
    assert_string_equal(watcher->status->why.message, "ADA has left");
    stop_watching(watcher);
}

TEST(a_watcher_follows_into_the_next_game)
{
    struct person *ada = person_join("arcade", "ADA", "arcade");
    struct watcher *watcher = watch_first("arcade", false);
    play_for(ada, NULL, 3 * SECOND);
    assert_in_step(watcher, ada);
    ada->environment->bot_stands_in = false;
    for (uint64_t first_seed = ada->match->log.seed; ada->match->log.seed == first_seed;) {
        assert_true(ada->environment->now_us < 3600 * SECOND);
        virtual_press(ada->host, "Enter");
        virtual_wait(ada->host, SECOND);
        catch_up(watcher);
    }
    assert_in_step(watcher, ada);
    assert_int_equal(watcher->status->match_count, 2);
    stop_watching(watcher);
    free(person_leave(ada));
}

TEST(the_player_counts_watchers_but_not_previews_and_can_send_all_away)
{
    struct person *ada = person_join("arcade", "ADA", "arcade");
    struct watcher *watchers[] = {watch_first("arcade", false), watch_first("arcade", true),
                                  watch_first("arcade", false)};
    person_tick(ada);
    assert_int_equal(ada->status->watchers, 2);
    stop_watching(watchers[2]);
    person_tick(ada);
    assert_int_equal(listings_in("arcade").list[0].watchers, 1);

    virtual_set(ada->host, "watchers", "off");
    person_tick(ada);
    assert_int_equal(ada->status->watchers, 0);
    for (int i = 0; i < 2; i++) {
        catch_up(watchers[i]);
        assert_contains(watchers[i]->status->why.message, "not open to watchers");
        stop_watching(watchers[i]);
    }
    struct connection rude = connect_to_first();
    connection_say(&rude, "watch %s", ARCADE_RELEASE);
    person_tick(ada);
    assert_true(is_cut_off(&rude));
    free(person_leave(ada));
}

TEST(an_unwatched_game_writes_no_log_and_asks_for_no_wake_up)
{
    struct person *ada = person_join("arcade", "ADA", "arcade");
    play_for(ada, NULL, 10 * SECOND);
    assert_int_equal(ada->host->result.peers.due_us, 0);
    assert_string_equal(run("cat arcade/*.game | wc -l").out, "1\n");
    free(person_leave(ada));
}

TEST(a_crowd_that_says_nothing_keeps_no_watcher_out)
{
    struct person *ada = person_join("arcade", "ADA", "arcade");
    struct connection crowd[300];
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = connect_to_first();
        if (i % 50 == 49)
            person_tick(ada);
    }
    assert_true(ada->host->result.peers.count <= 1 + MAX_UNKNOWN);
    assert_int_equal(ada->host->result.peers.sockets[0].fd, -1); /* the listener is not polled */
    assert_true(ada->host->result.peers.due_us > ada->environment->now_us);

    struct watcher *watcher = watch_first("arcade", false);
    play_for(ada, NULL, SECOND);
    assert_in_step(watcher, ada);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        connection_close(&crowd[i]);
    stop_watching(watcher);
    free(person_leave(ada));
}

#define HEADER "ttycade replay 1\ngame seabattle\nrules 1\nseed 1\n"

TEST(a_game_that_makes_no_sense_or_too_much_work_is_given_up)
{
    static const struct {
        const char *text, *repeated, *why;
    } CASES[] = {
        {"5 fire\n", "", "out of place"},
        {"ttycade replay 1\ngame doom\nrules 1\n0 end\n", "", "doom"},
        {"ttycade replay 1\ngame blocks\n0 end\n", "", "no rules line"},
        {HEADER "1 fly\n9 end\n", "", "unknown action"},
        {HEADER "1 hash 0000000000000000\n9 end\n", "", "mismatch"},
        {HEADER "9 end\n3 end\n", "", "comes after"},
        {HEADER "9 end\nseed 2\n", "", "out of place"},
        {HEADER, "xxxxxxxx", "a line is too long"},
        {HEADER, "1 fire\n", "too"},
        {HEADER "0 start\n20000000 end\n", "", "too much work"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct person *eve = person_join("arcade", "EVE", "arcade");
        struct watcher *watcher = watch_first("arcade", true);
        person_tick(eve);
        char *path = game_file_path("arcade", watcher->status->listing.id, GAME_FILE_ENDING);
        assert_int_equal(truncate(path, LISTING_LINE_SIZE), 0);
        FILE *file = fopen(path, "a");
        fputs(CASES[i].text, file);
        for (int count = 0; count <= BROADCAST_MAX_ENTRIES; count++)
            fputs(CASES[i].repeated, file);
        fclose(file);
        free(path);

        catch_up(watcher);
        assert_true(watcher->status->has_ended);
        assert_contains(watcher->status->why.message, CASES[i].why);
        stop_watching(watcher);
        free(person_leave(eve));
    }
}

TEST(links_pipes_and_folders_are_not_games)
{
    struct person *ada = person_join("elsewhere", "ADA", "arcade");
    struct person *eve = person_join("arcade", "EVE", "arcade");
    run("cd arcade; ln -s ../elsewhere/*.game 0000000000000001.game; mkfifo 0000000000000002.game;"
        "mkdir 0000000000000003.game; echo keep >notes.game; ln -sf ../elsewhere/*.socket "
        "*.socket");
    assert_int_equal(listings_in("arcade").count, 1);
    assert_string_equal(read_text("arcade/notes.game"), "keep\n");

    struct watcher *watcher = watch_first("arcade", false);
    person_tick(ada);
    assert_contains(watcher->status->why.message, "does not answer");
    assert_int_equal(ada->host->result.peers.count, 1);
    stop_watching(watcher);

    struct connection connection;
    char *path = game_file_path("elsewhere", listings_in("elsewhere").list[0].id, SOCKET_ENDING);
    assert_false(connection_open(&connection, path, geteuid() + 1));
    free(path);
    free(person_leave(ada));
    free(person_leave(eve));
}

TEST(what_a_killed_person_leaves_is_cleared_away)
{
    pid_t child = fork();
    if (child == 0) {
        person_join("arcade", "ADA", "arcade");
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
    assert_string_equal(run("ls arcade | wc -l").out, "2\n");
    assert_string_equal(run("ttycade who --arcade arcade").out, "Nobody is playing.\n");
    assert_string_equal(run("ls arcade").out, "");
}

TEST(who_lists_each_player)
{
    struct person *players[] = {person_join("arcade", "ADA", "versus"),
                                person_join("arcade", "BOB", "versus")};
    assert_contains(run("ttycade who --arcade arcade").out, "waiting for an opponent");
    play_for(players[0], players[1], SECOND);
    assert_string_equal(run("ttycade who --json --arcade arcade").out,
                        "[{\"name\":\"ADA\",\"game\":\"seabattle\",\"score\":0,\"watchers\":0},"
                        "{\"name\":\"BOB\",\"game\":\"seabattle\",\"score\":0,\"watchers\":0}]\n");
    assert_string_equal(run("ttycade who --json").out, "[]\n");
    assert_contains(run("ttycade watch cy --arcade arcade").err, "cy is not playing");
    free(person_leave(players[0]));
    free(person_leave(players[1]));
}
