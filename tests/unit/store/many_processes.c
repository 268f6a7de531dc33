/* Several processes play, continue, decline, quit and are killed at random. Nothing is lost. */
#include "support/virtual_host.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/play/play.h"
#include "support/stored.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

enum { PROCESSES = 4, FEWEST_KILLS = 20, FEWEST_POSITIONS = 150 };

/* Each process adds a line here when it has been told that a game is stored. */
#define POSITIONS "positions"

static struct safe_text position_of(const struct match *match)
{
    const struct game_status *status = &match->status;
    return safe_text("<seed %" PRIu64 " moves %" PRId64 " left %" PRId64 " score %" PRId64 ">",
                     match->log.seed, status->facts[1].value, status->facts[2].value,
                     status->score);
}

static void note_position(struct safe_text position)
{
    FILE *file = fopen(POSITIONS, "a");
    if (!strstr(position.text, "moves 0 "))
        fprintf(file, "%s\n", position.text);
    fclose(file);
}

static void play_a_while(struct random *random, const char *scores)
{
    static const char *const ANSWERS[] = {"Enter", "Enter", "Enter", "Tab", "n", "Delete"};
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.has_seed = false;
    host->settings.scores_path = scores;
    host->runs_ahead_of_store = true;
    virtual_set(host, "size", "6x5");
    virtual_set(host, "kinds", "3");
    const struct play *play = (struct play *)virtual_play(host, "blocks")->host.activity;
    while (play->session.is_offering)
        virtual_press(host, ANSWERS[random_between(random, 0, COUNT_OF(ANSWERS) - 1)]);
    for (int turns = random_between(random, 0, 8); turns > 0; turns--) {
        virtual_press(host, "Tab Space");
        virtual_wait(host, random_between(random, 0, 6) * SECOND);
        if (random_one_in(random, 2) && play->dialogs.count == 0) {
            virtual_press(host, "p");
            assert_true(store_wait(host->player.store));
            note_position(position_of(play->match));
            virtual_press(host, "p");
        }
    }
    struct safe_text position = position_of(play->match);
    struct report report = virtual_end(host);
    assert_true(report.warnings.size == 0 ||
                strstr(report.warnings.bytes, "another window") == report.warnings.bytes);
    note_position(position);
    report_free(&report);
}

static pid_t start_player(uint64_t seed, const char *scores)
{
    pid_t child = fork();
    assert_true(child >= 0);
    if (child > 0)
        return child;
    setenv("CMOCKA_TEST_ABORT", "1", true);
    alarm(200); /* in case the test itself is killed */
    for (struct random random = {seed};;)
        play_a_while(&random, scores);
}

static void kill_player(pid_t player)
{
    int status;
    kill(player, SIGKILL);
    assert_int_equal(waitpid(player, &status, 0), player);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static int count_positions(void)
{
    int count = 0;
    for (const char *line = read_text(POSITIONS); (line = strchr(line, '\n')); line++)
        count++;
    return count;
}

/* Checks each stored score against its replay, and collects every position in those. */
static void replay_all(const char *database, struct buffer *positions)
{
    for (int row = 0;; row++) {
        char *text = memory_copy_text(query_in(
            database, "SELECT score, log FROM games WHERE log IS NOT NULL LIMIT 1 OFFSET %d", row));
        char *log;
        int64_t score = strtoll(text, &log, 10);
        if (!*text) {
            free(text);
            return;
        }
        struct match match;
        struct error error;
        assert_true(match_parse(&match, log, "the log", &error));
        while (match.ticks < match.log.ticks) {
            int64_t moves = match.status.facts[1].value;
            assert_true(match_seek(&match, match.ticks + 1, &error));
            if (match.status.facts[1].value != moves)
                buffer_add_text(positions, position_of(&match).text);
        }
        assert_int_equal(score, match.status.peak_score);
        match_free(&match);
        free(text);
    }
}

static void play_and_kill(uint64_t seed, const char *scores)
{
    struct random random = {seed};
    pid_t players[PROCESSES];
    write_text(POSITIONS, "");
    for (int i = 0; i < PROCESSES; i++)
        players[i] = start_player(random_next(&random), scores);
    for (int kills = 0; kills < FEWEST_KILLS || count_positions() < FEWEST_POSITIONS; kills++) {
        int victim = random_between(&random, 0, PROCESSES - 1);
        assert_in_range(kills, 0, 2000);
        usleep((useconds_t)random_between(&random, 0, 150000));
        kill_player(players[victim]);
        players[victim] = start_player(random_next(&random), scores);
    }
    for (int i = 0; i < PROCESSES; i++)
        kill_player(players[i]);

    struct buffer stored = {0};
    assert_string_equal(query("PRAGMA integrity_check"), "ok");
    assert_string_equal(query("SELECT count(*) FROM games WHERE log IS NULL"), "0");
    replay_all(OWN_DATABASE, &stored);
    char *noted = memory_copy_text(read_text(POSITIONS));
    for (char *rest = noted, *position; *(position = strsep(&rest, "\n"));)
        if (!strstr(stored.bytes, position))
            fail_msg("no stored game passes through %s", position);
    free(noted);
    buffer_free(&stored);
}

TEST(every_score_equals_its_replays_and_no_game_with_a_move_has_vanished)
{
    play_and_kill(1, NULL);
}

TEST(the_same_holds_with_a_shared_database_which_gets_every_score)
{
    struct buffer positions = {0};
    play_and_kill(2, "s");
    assert_string_equal(run("ttycade scores --scores s").err, "");
    replay_all("s.d/scores.db", &positions);
    assert_string_equal(query("ATTACH 's.d/scores.db' AS shared; SELECT id, score FROM games WHERE"
                              " score > 0 EXCEPT SELECT id, score FROM shared.games"),
                        "");
    assert_true(positions.size > 0);
    buffer_free(&positions);
}
