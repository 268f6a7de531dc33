/* The puzzle rules' par and stars, and how a game of blocks is graded. */
#include "games/blocks/par.h"
#include "games/blocks/puzzle.h"
#include "ttycade/core/memory.h"
#include "unit/games/blocks_player.h"

/* Stored puzzles depend on these. Add rows, but never change one. */
TEST(each_seed_has_the_par_that_it_was_released_with_and_the_bot_scores_it)
{
    static const int PARS[][2] = {{0, 1354}, {1, 1880}, {2, 2030},       {3, 1944},
                                  {4, 1808}, {5, 1932}, {20261231, 1858}};
    for (size_t i = 0; i < COUNT_OF(PARS); i++) {
        struct player player = player_new((uint64_t)PARS[i][0], "rules=puzzle");
        assert_int_equal(fact(&player, "par"), PARS[i][1]);
        assert_int_equal(fact(&player, "left"), 120);
        let_bot_finish(&player);
        assert_int_equal(status_of(&player).score, PARS[i][1]);
        assert_int_equal(fact(&player, "left"), 0);
        player_free(&player);
    }
}

TEST(par_is_never_less_than_clearing_even_where_the_solver_cannot)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        struct player player = player_new(seed, "rules=puzzle size=20x20 kinds=7");
        int64_t par = fact(&player, "par");
        let_bot_finish(&player);
        assert_true(par >= 1000);
        assert_int_equal(status_of(&player).score, par);
        player_free(&player);
    }
}

TEST(stars_go_by_the_share_of_par_and_help_withholds_the_last)
{
    static const int CASES[][3] = {{0, 0, 0},    {499, 0, 0},  {500, 1, 1},  {1399, 1, 1},
                                   {1400, 2, 2}, {1799, 2, 2}, {1800, 3, 2}, {2500, 3, 2}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(par_stars(2000, CASES[i][0], false), CASES[i][1]);
        assert_int_equal(par_stars(2000, CASES[i][0], true), CASES[i][2]);
    }
    assert_true(par_is_beaten(2000, 2001, false));
    assert_false(par_is_beaten(2000, 2000, false) || par_is_beaten(2000, 2001, true));
    assert_int_equal(par_percent(2000, 1999), 99);
    assert_int_equal(par_percent(0, 0), 100);
}

static struct game_outcome outcome_of(const char *options, void (*play)(struct player *))
{
    struct player player = player_new(1, options);
    play(&player);
    struct game_outcome outcome = BLOCKS.outcome(player.game);
    player_free(&player);
    return outcome;
}

TEST(a_puzzle_played_blindly_is_lost_and_looks_it)
{
    struct game_outcome outcome = outcome_of("rules=puzzle", play_out_level);
    assert_contains(outcome.headline, " boxes left");
    assert_true(outcome.kind == OUTCOME_LOST && outcome.has_solution);
    assert_int_equal(outcome.stars, 0);
    assert_contains(outcome.grade, "⬜⬜⬜⬜⬜⬜⬜⬜ ");
    assert_null(strstr(outcome.grade, "⭐"));
}

TEST(meeting_par_is_a_triumph)
{
    struct game_outcome outcome = outcome_of("rules=puzzle", let_bot_finish);
    assert_string_equal(outcome.headline, "Board cleared");
    assert_int_equal(outcome.kind, OUTCOME_TRIUMPH);
    assert_string_equal(outcome.figures[0].value, "100% of 1880");
    assert_contains(outcome.grade, "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩 100% of par "
                                   "⭐⭐⭐\nBoard cleared in 29 moves, ");
}

TEST(beating_par_is_a_feat_of_its_own_but_not_with_help)
{
    struct puzzle puzzle = {
        {RULES_PUZZLE}, .score = 2010, .moves = 30, .phase = PUZZLE_TALLIED, .par = {2000}};
    assert_string_equal(blocks_outcome(&puzzle).headline, "Par beaten by 10");
    assert_contains(blocks_outcome(&puzzle).grade, "⭐⭐⭐🏆\n");
    puzzle.assisted = true;
    assert_string_equal(blocks_outcome(&puzzle).headline, "Board cleared");
    assert_contains(blocks_outcome(&puzzle).grade, " ⭐⭐\n");
    assert_int_equal(blocks_outcome(&puzzle).kind, OUTCOME_PLAIN);
}

static void play_blindly_to_the_end(struct player *player)
{
    while (status_of(player).phase != GAME_OVER)
        press(player, "next pop");
}

TEST(only_cleared_levels_are_green_and_a_total_below_zero_is_a_loss)
{
    struct game_outcome outcome = outcome_of("level=10", play_out_level);
    assert_int_equal(outcome.kind, OUTCOME_LOST);
    assert_string_equal(outcome.grade, "🟥⬜\nBelow zero on level 10, 0 of 1 board cleared\n");
    outcome = outcome_of("", play_blindly_to_the_end);
    assert_int_equal(outcome.kind, OUTCOME_LOST);
    assert_null(strstr(outcome.grade, "🟩"));
    outcome = outcome_of("level=bonus", play_out_level);
    assert_int_equal(outcome.kind, OUTCOME_PLAIN);
    assert_string_equal(outcome.grade, "🟩\nLast level won, 1 of 1 board cleared\n");
}

TEST(one_board_is_a_triumph_only_if_clearing_it_took_some_play)
{
    struct game_outcome outcome = outcome_of("board=1112", play_out_level);
    assert_string_equal(outcome.grade, "1 box left after 1 move, largest group 3\n");
    assert_int_equal(outcome.kind, OUTCOME_PLAIN);
    assert_int_equal(outcome_of("board=11", play_out_level).kind, OUTCOME_PLAIN);
    assert_int_equal(outcome_of("rules=samegame kinds=3", let_bot_finish).kind, OUTCOME_TRIUMPH);
}
