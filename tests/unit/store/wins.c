/* The table of wins, and its ratings. */
#include <string.h>

#include "support/stored.h"
#include "ttycade/store/wins.h"

static void make_database(void)
{
    struct store *store = store_open((struct store_options){0});
    store_note_player(store, "ada", "ADA");
    store_close(store, &(struct buffer){0});
}

/* Each is later than the last. A player's key is their name in lower case. */
static void add_wins(const char *name, const char *opponent, int64_t wins)
{
    query(
        "INSERT INTO games (id, game, score_table, player, name, opponent, score, time, is_ranked)"
        " SELECT random(), 'seabattle', 'versus-wins', lower('%s'), '%s', nullif('%s', ''), %lld,"
        " count(*), 1 FROM games",
        name, name, opponent, (long long)wins);
}

/* As "NAME WINS RATING, " for each place. */
static struct safe_text table(void)
{
    struct store *store = store_open((struct store_options){0});
    struct top_ten wins = {"seabattle", WINS_TABLE};
    struct safe_text text = {""};
    store_read_top_ten(store, &wins);
    for (const struct score *score = wins.entries; score < wins.entries + wins.count; score++)
        text = safe_text("%s%s %lld %d, ", text.text, score->name, (long long)score->points,
                         score->rating);
    store_close(store, &(struct buffer){0});
    return text;
}

TEST(an_upset_moves_ratings_most)
{
    assert_int_equal(rating_change(1500, 1500), 16);
    assert_int_equal(rating_change(1900, 1500), 3);
    assert_int_equal(rating_change(1500, 1900), 29);
}

TEST(ratings_follow_the_matches_in_order_and_earlier_wins_stay_whole)
{
    make_database();
    add_wins("CY", "", 40);
    add_wins("ADA", "bob", 1);
    add_wins("ADA", "bob", 1);
    add_wins("BOB", "ada", 1);
    assert_string_equal(table().text, "CY 40 1500, ADA 2 1512, BOB 1 1488, ");
    add_wins("CY", "ada", 1);
    assert_string_equal(table().text, "CY 41 1517, ADA 2 1495, BOB 1 1488, ");
    assert_contains(run("ttycade scores --json").out, "\"rating\":1517}");
    assert_contains(run("ttycade scores").out, "name     wins   rating");
}

TEST(games_that_are_not_ranked_drop_out_and_come_back)
{
    make_database();
    add_wins("EVE", "ada", 1);
    add_wins("ADA", "bob", 1);
    query("UPDATE games SET is_ranked = 0 WHERE player = 'eve'");
    assert_string_equal(table().text, "ADA 1 1516, ");
    query("UPDATE games SET is_ranked = 1");
    assert_string_equal(table().text, "EVE 1 1516, ADA 1 1501, ");
}

TEST(the_ten_with_most_wins_are_found_among_many_and_so_is_ones_own_rank)
{
    make_database();
    for (int i = 1; i <= 100; i++)
        add_wins(safe_text("P%d", i).text, "", i);
    add_wins("P1", "", INT64_MAX);
    assert_contains(table().text, "P1 9223372036854775807 1500, P100 100 1500, P99 99 1500, ");
    assert_null(strstr(table().text, "P91"));

    struct store *store = store_open((struct store_options){0});
    struct top_ten wins = {"seabattle", WINS_TABLE};
    store_read_top_ten_for(store, &wins, "p50");
    assert_int_equal(wins.own_rank, 52);
    assert_string_equal(wins.entries[TOP_TEN].name, "P50");
    store_close(store, &(struct buffer){0});
}
