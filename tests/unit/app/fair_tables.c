/* A kiosk's tables: one place for each visitor, chosen seeds apart, and guests' initials. */
#include "support/virtual_host.h"

#include "store/internal.h"
#include "support/pty_game.h"

#define ADA "0000000000000000000000000000000a"
#define BOB "0000000000000000000000000000000b"

/* With no key, as a guest. One pop clears the board, for 1000 and more the wider it is. */
static struct virtual_host *visit(const char *key, const char *size)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.kiosk = true;
    host->settings.has_seed = false;
    host->visitor_key = key;
    virtual_set(host, "rules", "samegame");
    virtual_set(host, "kinds", "1");
    virtual_set(host, "size", size);
    return host;
}

static struct virtual_host *finish(struct virtual_host *host)
{
    virtual_play(host, "blocks");
    virtual_press(host, "Space");
    virtual_wait(host, 20 * SECOND);
    return host;
}

static void sign_up(const char *key, const char *name)
{
    struct store *store = store_open((struct store_options){0});
    store_note_player(store, key, name);
    store_close(store, &(struct buffer){0});
}

/* `player` and `name` are SQL, in which i counts from 1. */
static void add_games(int count, const char *player, const char *name, const char *score)
{
    query("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) INSERT INTO"
          " games (id, game, score_table, player, name, score, time, is_ranked, state) SELECT"
          " random(), 'blocks', 'custom', %s, %s, %s, i, 1, 'finished' FROM n",
          count, player, name, score);
}

static struct safe_text listed(const char *table)
{
    struct outcome outcome =
        run("ttycade scores --table %s | awk 'NR > 2 { printf \"%%s %%s, \", $2, $3 }'", table);
    return safe_text("%s", outcome.out);
}

TEST(a_visitor_has_one_place_for_their_best_and_an_account_one_for_each_game)
{
    sign_up(ADA, "ADA");
    virtual_free(finish(visit(ADA, "3x2")));
    virtual_free(finish(visit(ADA, "4x2")));
    struct virtual_host *host = finish(visit(ADA, "2x2"));
    assert_contains(virtual_text(host), " 1  ADA      1036");
    assert_false(virtual_shows(host, " 2  ADA"));
    virtual_free(host);
    add_games(2, "''", "'ME'", "i");
    add_games(30, "'guest-' || i", "'GUS'", "100 + i");
    assert_string_equal(listed("custom").text, "ADA 1036, GUS 130, ME 2, ME 1, ");
}

TEST(a_visitor_below_the_tenth_sees_their_rank_among_people)
{
    sign_up(ADA, "ADA");
    add_games(60, "printf('%032d', i % 20)", "'V' || (i % 20)", "2000 + i");
    add_games(2, "''", "'ME'", "1500");
    add_games(5, "printf('%032d', 100 + i)", "'LOW'", "5");
    struct virtual_host *host = finish(visit(ADA, "2x2"));
    assert_contains(virtual_text(host), "10  V11      2051");
    assert_contains(virtual_text(host), "23  ADA      1004");
    virtual_free(host);

    host = virtual_launch(visit(ADA, "2x2"));
    virtual_press(host, "Left t");
    assert_contains(virtual_text(host), "23  ADA      1004");
    virtual_free(host);
}

TEST(a_kiosk_ranks_chosen_and_retried_seeds_apart_and_an_account_does_not)
{
    sign_up(ADA, "ADA");
    struct virtual_host *host = finish(visit(ADA, "2x2"));
    virtual_press(host, "r Space");
    virtual_wait(host, 20 * SECOND);
    assert_contains(virtual_text(host), "Custom, chosen seeds");
    virtual_free(host);
    host = visit(ADA, "4x2");
    virtual_set(host, "seed", "7");
    virtual_free(finish(host));
    host = visit(NULL, "3x2");
    host->settings.kiosk = false;
    virtual_set(host, "seed", "7");
    virtual_set(host, "initials", "me");
    virtual_free(finish(host));
    assert_string_equal(listed("custom").text, "ME 1016, ADA 1004, ");
    assert_string_equal(listed("custom-seeded").text, "ADA 1036, ");
}

TEST(namesakes_are_numbered_by_who_came_first_and_scores_follow_a_new_name)
{
    sign_up(ADA, "ADA");
    query("INSERT INTO players (key, name) VALUES ('" BOB "', 'ADA')");
    add_games(1, "'" ADA "'", "'OLD'", "5");
    add_games(1, "'" BOB "'", "'ADA'", "9");
    add_games(1, "'guest-1'", "'ADA'", "2");
    assert_string_equal(listed("custom").text, "ADA#2 9, ADA 5, ADA? 2, ");
}

TEST(an_earlier_releases_scores_count_for_the_one_visitor_who_has_their_name)
{
    write_text(STATE_FOLDER "visitors/" ADA "/remembered/initials", "ADA\n");
    run("for i in 1 2 3 4; do printf "
        "'2026-01-01T00:00:00Z\\tblocks\\teboc\\t%%d\\t%%s\\t7\\tunassisted"
        "\\t%%016d\\n' $i $(echo ADA ADA GUS GUS | cut -d' ' -f$i) $i; done >" STATE_FOLDER
        "scores.tsv");
    assert_string_equal(listed("eboc").text, "GUS 4, GUS 3, ADA 2, ");
}

TEST(when_logs_must_go_each_place_keeps_its_own_and_a_visitors_lesser_games_lose_theirs)
{
    sign_up(ADA, "ADA");
    add_games(20, "'" ADA "'", "'ADA'", "100 + i");
    add_games(12, "printf('%032d', 100 + i)", "'LOW'", "i");
    query("UPDATE games SET log = 'log'");
    struct store *store = store_open((struct store_options){0});
    drop_logs(&store->own, 0, true);
    store_close(store, &(struct buffer){0});
    assert_string_equal(query("SELECT score FROM games WHERE log NOTNULL ORDER BY score DESC"),
                        "120 12 11 10 9 8 7 6 5 4");
}

static struct virtual_host *score_as_guest(void)
{
    struct virtual_host *host = visit(NULL, "9x9");
    virtual_set(host, "kinds", "2");
    virtual_set(host, "seed", "1");
    virtual_play(host, "blocks");
    virtual_press(host, "Tab Space Tab Space Tab Space");
    virtual_wait(host, 5 * SECOND);
    return host;
}

TEST(a_guest_who_quits_or_restarts_with_a_place_is_asked_for_initials_once)
{
    static const char *const KEYS[][2] = {
        {"q", "g u s Enter"}, {"p q", "Escape"}, {"p r", "r Enter"}};
    for (int i = 0; i < 3; i++) {
        struct virtual_host *host = score_as_guest();
        virtual_press(host, KEYS[i][0]);
        assert_contains(virtual_text(host), "YOU MADE THE TOP TEN");
        assert_false(host->result.requests & REQUEST_CLOSE);
        virtual_press(host, KEYS[i][1]);
        assert_int_equal((host->result.requests & REQUEST_CLOSE) != 0, i < 2);
        virtual_free(host);
    }
    assert_string_equal(query("SELECT name FROM games WHERE score > 0 ORDER BY rowid"),
                        "GUS ??? R");
}

TEST(a_guest_with_no_place_just_leaves)
{
    virtual_free(score_as_guest());
    add_games(10, "''", "'ME'", "900000");
    query("UPDATE games SET score_table = 'custom-seeded'");
    struct virtual_host *host = score_as_guest();
    virtual_press(host, "q");
    assert_true(host->result.requests & REQUEST_CLOSE);
    virtual_free(host);
}

/* The titles of the tables that `scores` prints. */
static const char *titles(const char *arguments)
{
    return run("ttycade scores %s | grep '^[BS0-9N][^:]*: \\|^[0-9]* earlier\\|^No' | tr '\\n' '|'",
               arguments)
        .out;
}

TEST(scores_shows_the_standing_tables_and_the_latest_dailies_unless_asked_for_others)
{
    sign_up(ADA, "ADA");
    add_games(5, "''", "'ME'", "i");
    query("UPDATE games SET score_table = CASE score WHEN 5 THEN 'samegame' ELSE"
          " 'puzzle-daily-2020-01-0' || score END");
    query("INSERT INTO games (id, game, score_table, player, score, is_ranked) VALUES"
          " (1, 'seabattle', 'arcade-3', '', 1, 1), (2, 'seabattle', 'arcade-3-daily-2020-01-02', "
          "'', 1, 1)");
    assert_string_equal(titles(""),
                        "Blocks: SameGame|Sea Battle: Arcade|Blocks: Puzzle, 4 January 2020|"
                        "Blocks: Puzzle, 3 January 2020|"
                        "3 earlier dailies are not shown; see --day DATE or --all.|");
    assert_string_equal(titles("--day 2020-01-02"),
                        "Blocks: Puzzle, 2 January 2020|Sea Battle: Arcade, 2 January 2020|");
    assert_string_equal(titles("--table Arcade"), "Sea Battle: Arcade|");
    assert_string_equal(titles("--table arcade --day 20200102"),
                        "Sea Battle: Arcade, 2 January 2020|");
    assert_string_equal(titles("seabattle --all"),
                        "Sea Battle: Arcade|Sea Battle: Arcade, 2 January 2020|");
    assert_contains(titles("--day yesterday"), "No daily of that day");
    assert_contains(run("ttycade scores blocks --table nope").out,
                    ":\n  puzzle --day DATE\n  samegame\n");
    assert_string_equal(run("ttycade scores --json | grep -o rank | wc -l | tr -d ' '").out, "7\n");
    assert_string_equal(run("ttycade scores --json --table eboc").out, "[]\n");
    assert_int_equal(run("ttycade scores --day 2020-02-30").status, 2);
    assert_contains(
        run("SSH_ORIGINAL_COMMAND='scores --day=2020-01-01 --json' ttycade --kiosk").out,
        "\"puzzle-daily-2020-01-01\"");
}
