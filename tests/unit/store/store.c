/* The store's answers, its limit on logs, and what it does with a database that it cannot use. */
#include "support/stored.h"

#include <pthread.h>
#include <sqlite3.h>
#include <stdio.h>
#include <unistd.h>

#include "store/internal.h"
#include "ttycade/core/memory.h"

static struct store *store;

static void begin(void)
{
    store = store_open((struct store_options){0});
}

/* Returns its warnings. */
static struct safe_text end(void)
{
    struct buffer warnings = {0};
    store_close(store, &warnings);
    struct safe_text text = safe_text("%s", warnings.size ? warnings.bytes : "");
    buffer_free(&warnings);
    return text;
}

static void add(struct game_write write)
{
    store_write_game(store, &write);
}

static void add_daily(const char *player, uint64_t day)
{
    struct game_write write = finished_game("eboc-daily", 0, 0);
    snprintf(write.game.player, sizeof write.game.player, "%s", player);
    write.game.day = day;
    add(write);
}

static struct top_ten top_ten(const char *name)
{
    struct top_ten table = {"blocks"};
    snprintf(table.name, sizeof table.name, "%s", name);
    store_read_top_ten(store, &table);
    return table;
}

static struct safe_text next_notice(void)
{
    struct safe_text notice = {""};
    store_wait(store);
    store_take_notice(store, &notice);
    return notice;
}

TEST(a_top_ten_has_the_highest_and_of_equal_scores_the_earlier)
{
    begin();
    for (int i = 0; i < 30; i++) {
        struct game_write write = finished_game(i % 2 ? "eboc" : "samegame", i / 4, 0);
        write.game.score.seed = UINT64_MAX - (uint64_t)i;
        add(write);
    }
    struct top_ten table = top_ten("eboc");
    static const int EXPECTED[] = {29, 25, 27, 21, 23, 17, 19, 13, 15, 9};
    assert_int_equal(table.count, TOP_TEN);
    for (int place = 0; place < TOP_TEN; place++)
        assert_int_equal(UINT64_MAX - table.entries[place].seed, EXPECTED[place]);
    add(finished_game("custom", 0, 0));
    assert_int_equal(top_ten("custom").count, 0);
    assert_string_equal(end().text, "");
}

TEST(a_name_is_never_sql_or_an_escape)
{
    begin();
    struct game_write write = finished_game("eboc", 5, 0);
    add(write);
    store_rename_game(store, write.game.score.holder, "');--\033[2J");
    assert_string_equal(top_ten("eboc").entries[0].name, "');--?[2J");
    assert_string_equal(end().text, "");
}

TEST(a_streak_counts_days_in_a_row_and_a_clock_that_was_ahead_does_not_stop_it)
{
    static const struct {
        uint64_t day;
        int streak;
    } DAYS[] = {{20280228, 1}, {20280229, 2}, {20350101, 1}, {20280229, 2},
                {20280301, 3}, {20280228, 1}, {20280303, 1}};
    begin();
    add_daily("another", 20280302);
    for (size_t i = 0; i < COUNT_OF(DAYS); i++) {
        add_daily(ACCOUNT_KEY, DAYS[i].day);
        assert_int_equal(store_streak(store, ACCOUNT_KEY, "blocks", DAYS[i].day), DAYS[i].streak);
    }
    assert_int_equal(store_streak(store, ACCOUNT_KEY, "blocks", 20280304), 0);
    assert_int_equal(store_streak(store, ACCOUNT_KEY, "seabattle", 20280303), 0);
    end();
}

TEST(when_logs_outgrow_their_room_the_record_the_saves_and_the_last_game_go_last)
{
    enum { DAYS = 290, SIZE = 1000 };
    begin();
    add(finished_game("eboc", 9000, SIZE));
    struct game_write save = finished_game("custom", 0, SIZE);
    save.game.state = STORED_OPEN;
    add(save);
    for (int day = 0; day < DAYS; day++)
        for (int points = 1; points <= TOP_TEN + 1; points++)
            add(finished_game(safe_text("eboc-daily-%03d", day).text, points, SIZE));
    add(finished_game("custom", 0, SIZE));
    store_wait(store);

    static const char LOGS[] = "SELECT count(*), sum(score = 1), min(nullif(score_table, 'custom'))"
                               " FROM games WHERE log IS NOT NULL AND score != 9000";
    drop_logs(&store->own, (3 + DAYS * TOP_TEN + 5) * SIZE, false);
    assert_string_equal(query(LOGS), "2907 5 eboc-daily-000");
    drop_logs(&store->own, 0, true);
    assert_string_equal(query(LOGS), "2902 0 eboc-daily-000");
    drop_logs(&store->own, (3 + TOP_TEN) * SIZE, false);
    assert_string_equal(query(LOGS), "12 0 eboc-daily-289");
    drop_logs(&store->own, 3 * SIZE, false);
    assert_string_equal(query("SELECT score, state FROM games WHERE log IS NOT NULL ORDER BY time"),
                        "9000 finished 0 open 0 finished");
    assert_string_equal(query("SELECT count(*) FROM games"), "3193");
    assert_string_equal(end().text, "");
}

TEST(playing_keeps_the_logs_within_their_room)
{
    begin();
    for (int i = 0; i < 30; i++)
        add(finished_game("eboc", 30 - i, 4 << 20));
    assert_string_equal(end().text, "");
    assert_string_equal(query("SELECT sum(length(log)) <= 100 << 20, count(*) FROM games"), "1 30");
    assert_string_equal(query("SELECT count(log) FROM games WHERE score > 20 OR score = 1"), "11");
}

TEST(a_damaged_database_is_set_aside_whether_that_shows_on_opening_or_later)
{
    static const char *const DAMAGE[] = {"seek=0 count=1", "seek=1 count=40"};
    for (size_t i = 0; i < COUNT_OF(DAMAGE); i++) {
        begin();
        add(finished_game("eboc", 5, 10));
        end();
        run("yes | dd of=" OWN_DATABASE " conv=notrunc iflag=fullblock bs=4096 %s; cp " OWN_DATABASE
            " damaged",
            DAMAGE[i]);
        begin();
        add(finished_game("eboc", 7, 10));
        assert_contains(next_notice().text, "damaged");
        assert_contains(end().text, "set aside as");
        assert_string_equal(query("SELECT score FROM games"), "7");
        assert_int_equal(run("cmp damaged " OWN_DATABASE ".damaged-* && rm -r .local").status, 0);
    }
}

/* Each game fills a page. The top ten's index is damaged too, so that the damage is found. */
TEST(the_games_that_a_damaged_database_still_holds_are_kept)
{
    begin();
    store_note_player(store, ACCOUNT_KEY, "ADA");
    for (int points = 1; points <= 100; points++)
        add(finished_game("eboc", points, 3000));
    end();
    run("for page in 50 %s; do dd if=/dev/zero of=" OWN_DATABASE
        " conv=notrunc bs=4096 count=1 seek=$page; done",
        query("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'ranks'"));
    struct outcome outcome = run("ttycade scores");
    assert_contains(outcome.err, "99 games could be read");
    assert_contains(outcome.out, " 1  ADA");
    assert_string_equal(query("SELECT count(*), max(score), min(length(log)) FROM games"),
                        "99 100 3000");
    assert_string_equal(query("SELECT name FROM players"), "ADA");

    run("truncate -s -40960 " OWN_DATABASE "; ttycade scores");
    assert_string_equal(query("SELECT count(*) BETWEEN 89 AND 98 FROM games"), "1");
}

TEST(a_database_that_was_restored_from_a_dump_has_no_version_and_is_whole)
{
    begin();
    add(finished_game("eboc", 5, 10));
    end();
    query("PRAGMA user_version = 0");
    begin();
    add(finished_game("eboc", 7, 10));
    assert_string_equal(end().text, "");
    assert_string_equal(query("SELECT score FROM games ORDER BY score"), "5 7");
}

TEST(while_a_database_cannot_be_opened_no_save_that_it_has_overtaken_is_offered)
{
    run("mkdir -p .local/state; cp -r '" SOURCE_ROOT
        "/tests/golden/state-1.1' .local/state/ttycade;"
        "ttycade scores");
    query("PRAGMA user_version = 999");
    begin();
    assert_int_equal(database_number(&store->own, "SELECT count(*) FROM games", NULL), 0);
    query("PRAGMA user_version = 1");
    add(finished_game("eboc", 7, 10));
    assert_string_equal(end().text, "");
}

TEST(a_game_in_play_moves_to_the_database_that_takes_a_damaged_ones_place)
{
    begin();
    struct game_write write = finished_game("eboc", 5, 0);
    buffer_add_text(&write.more_log, "first ");
    buffer_add_text(&write.log_end, "end");
    store_write_game(store, &write);
    store_wait(store);
    run("echo damaged | dd of=" OWN_DATABASE " conv=notrunc; ttycade scores");
    buffer_add_text(&write.more_log, "second ");
    buffer_add_text(&write.log_end, "end");
    store_write_game(store, &write);
    end();
    assert_string_equal(query("SELECT log FROM games"), "first second end");
}

TEST(a_database_from_a_newer_release_is_left_alone_even_if_that_comes_during_a_game)
{
    begin();
    add(finished_game("eboc", 5, 10));
    store_wait(store);
    query("PRAGMA user_version = 999");
    run("cp " OWN_DATABASE " before");
    for (int is_reopened = 0; is_reopened < 2; is_reopened++) {
        add(finished_game("eboc", 7, 10));
        assert_contains(next_notice().text, "from a newer ttycade");
        assert_contains(end().text, "not saved");
        assert_int_equal(run("cmp before " OWN_DATABASE).status, 0);
        begin();
    }
    end();
    struct outcome outcome = run("ttycade scores");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "from a newer ttycade");
}

/* As another process would, until the result is closed. */
static sqlite3 *lock_database(const char *sql)
{
    sqlite3 *other;
    sqlite3_open(OWN_DATABASE, &other);
    assert_int_equal(sqlite3_exec(other, sql, NULL, NULL, NULL), SQLITE_OK);
    return other;
}

TEST(a_write_returns_while_another_process_has_the_database_locked)
{
    begin();
    add(finished_game("eboc", 5, 10));
    store_wait(store);
    sqlite3 *other = lock_database("BEGIN EXCLUSIVE");
    add(finished_game("eboc", 7, 10));
    store_refresh_top_ten(store, &(struct top_ten){0});
    sqlite3_close(other);
    assert_string_equal(end().text, "");
    assert_string_equal(query("SELECT score FROM games ORDER BY score"), "5 7");
}

/* As a crowd of players does on a slow disk, for longer than two writes wait. */
static void *keep_writing(void *other)
{
    for (int i = 0; i < 2 * DATABASE_PATIENCE_SECONDS + 2; i++) {
        sleep(1);
        sqlite3_exec(other, "UPDATE games SET time = time + 1", NULL, NULL, NULL);
    }
    sqlite3_close(other);
    return NULL;
}

TEST(the_last_write_waits_its_turn_for_as_long_as_others_are_writing)
{
    begin();
    add(finished_game("eboc", 5, 10));
    store_wait(store);
    sqlite3 *other = lock_database("PRAGMA locking_mode = exclusive; BEGIN EXCLUSIVE; END");
    pthread_t crowd;
    assert_int_equal(pthread_create(&crowd, NULL, keep_writing, other), 0);
    add(finished_game("eboc", 7, 10));
    end();
    pthread_join(crowd, NULL);
    assert_string_equal(query("SELECT score FROM games ORDER BY score"), "5 7");
}

TEST(the_last_write_gives_up_on_a_lock_that_is_only_held)
{
    begin();
    add(finished_game("eboc", 5, 10));
    store_wait(store);
    sqlite3 *other = lock_database("BEGIN IMMEDIATE");
    add(finished_game("eboc", 7, 10));
    assert_contains(end().text, "another process has the database locked");
    sqlite3_close(other);
}

TEST(a_score_is_not_taken_for_shared_while_its_own_database_is_locked)
{
    store = store_open((struct store_options){.scores = "s"});
    add(finished_game("eboc", 5, 10));
    store_wait(store);
    query("UPDATE games SET score = 7, is_copy_due = 1");
    sqlite3 *other = lock_database("BEGIN IMMEDIATE");
    writer_try_again(store);
    assert_contains(next_notice().text, "Your scores wait to be shared");
    sqlite3_close(other);
    assert_string_equal(end().text, "");
    assert_string_equal(query_in("s.d/scores.db", "SELECT score FROM games"), "7");
}

TEST(looking_at_the_scores_makes_no_file)
{
    assert_string_equal(run("ttycade scores --scores s.tsv; ttycade replay last; ls -A").out,
                        "No scores yet.\n.err\n.out\n");
}
