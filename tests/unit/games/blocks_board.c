/* Boards: gravity, scoring, dealing and the solver. */
#include "games/blocks/board.h"
#include "games/blocks/deal.h"
#include "games/blocks/scoring.h"
#include "support/test.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

static struct board board_of(const char *rows)
{
    struct board board;
    struct error error;
    if (!board_from_line(&board, rows, &error))
        fail_msg("%s", error.message);
    return board;
}

static struct deal any_deal(struct random *random, int longest_side)
{
    struct deal deal;
    deal.width = random_between(random, 1, longest_side);
    deal.height = random_between(random, deal.width == 1 ? 2 : 1, longest_side);
    deal.kinds = random_between(random, 1, BOARD_MAX_KINDS);
    return deal;
}

/* Plays a game by the plain rules, checks that it is legal and finished, and returns its score. */
static int score_of(struct board board, enum scoring scoring, const struct solution *solution)
{
    int score = 0;
    for (int i = 0; i < solution->count; i++) {
        int size = board_pop(&board, solution->moves[i]);
        assert_true(size >= SMALLEST_GROUP);
        score += scoring_points(scoring, size);
    }
    assert_false(board_has_group(&board));
    assert_int_equal(board_count(&board), solution->left);
    return score + scoring_end_bonus(scoring, solution->count, solution->left).total;
}

static struct solution solve(const struct board *board, enum scoring scoring, int slices)
{
    struct solver *solver = solver_new(board, scoring);
    while (slices > 0 &&
           solver_work(solver, SOLVER_EFFORT_PER_MS, (int64_t)slices * SOLVER_EFFORT_PER_MS))
        slices--;
    struct solution best = *solver_best(solver);
    solver_free(solver);
    return best;
}

TEST(boxes_drop_and_empty_columns_close_leftwards)
{
    struct board board = board_of("123/222/324");
    assert_int_equal(board_pop(&board, (struct spot){0, 0}), 0);
    assert_int_equal(board_pop(&board, (struct spot){-1, 7}), 0);
    assert_int_equal(board_pop(&board, (struct spot){1, 1}), 5);
    struct board expected = {3, 3, {{3, 1}, {4, 3}}};
    assert_true(board_equals(&board, &expected));
    assert_false(board_has_group(&board));
}

/* The boxes in order up each column, with a mark after each column that has any. */
static void list_survivors(const struct board *board, const struct group *gone, struct buffer *list)
{
    buffer_add_text(list, "|");
    for (int column = 0; column < board->width; column++) {
        for (int row = 0; row < board->height; row++)
            if (board->kinds[column][row] && !gone->has[column][row])
                buffer_format(list, "%d", board->kinds[column][row]);
        buffer_add_text(list, list->bytes[list->size - 1] == '|' ? "" : "|");
    }
}

static void assert_settled(const struct board *board)
{
    for (int column = 0; column < board->width; column++) {
        assert_true(column == 0 || board->kinds[column - 1][0] || !board->kinds[column][0]);
        for (int row = 1; row < board->height; row++)
            assert_true(board->kinds[column][row - 1] || !board->kinds[column][row]);
    }
}

TEST(gravity_leaves_no_gaps_and_keeps_every_other_box_in_order)
{
    static const struct group NONE;
    struct random random = {1};
    for (int round = 0; round < 60; round++) {
        struct board board;
        deal_random(&board, any_deal(&random, 14), &random);
        while (board_has_group(&board)) {
            struct spot spot = {random_between(&random, 0, board.width - 1), 0};
            spot = board_next_group(&board, spot, round % 2 ? 1 : -1);
            struct group group;
            struct buffer before = {0};
            struct buffer after = {0};
            board_group(&board, spot, &group);
            list_survivors(&board, &group, &before);
            assert_int_equal(board_pop(&board, spot), group.size);
            list_survivors(&board, &NONE, &after);
            assert_string_equal(before.bytes, after.bytes);
            assert_settled(&board);
            buffer_free(&before);
            buffer_free(&after);
        }
    }
}

TEST(groups_are_worth_what_the_rules_say)
{
    static const int EBOC[][2] = {{2, 2},    {13, 13},  {14, 28},  {15, 30},  {16, 64}, {20, 80},
                                  {21, 168}, {25, 200}, {26, 416}, {30, 480}, {31, 992}};
    for (size_t i = 0; i < COUNT_OF(EBOC); i++)
        assert_int_equal(scoring_points(SCORING_EBOC, EBOC[i][0]), EBOC[i][1]);
    assert_int_equal(scoring_points(SCORING_SAMEGAME, 2), 0);
    assert_int_equal(scoring_points(SCORING_SAMEGAME, 31), 841);
    assert_int_equal(scoring_end_bonus(SCORING_EBOC, 30, 0).total, 1700);
    assert_int_equal(scoring_end_bonus(SCORING_EBOC, 30, 9).total, -200);
    assert_int_equal(scoring_end_bonus(SCORING_SAMEGAME, 30, 0).total, 1000);
    assert_int_equal(scoring_end_bonus(SCORING_SAMEGAME, 30, 9).total, 0);
}

TEST(soluble_boards_are_full_and_can_be_cleared)
{
    static const struct deal AWKWARD[] = {{50, 50, 2}, {50, 50, 7}, {50, 1, 2}, {1, 50, 2},
                                          {50, 2, 2},  {49, 3, 2},  {2, 1, 7},  {25, 25, 3}};
    struct random random = {2};
    for (size_t round = 0; round < 200; round++) {
        struct deal deal = round < COUNT_OF(AWKWARD) ? AWKWARD[round] : any_deal(&random, 16);
        struct board board;
        struct solution solution;
        deal_soluble(&board, deal, &random, &solution);
        assert_int_equal(board.width, deal.width);
        assert_int_equal(board_count(&board), deal.width * deal.height);
        assert_int_equal(board_count_kind(&board, deal.kinds + 1), 0);
        assert_int_equal(solution.left, 0);
        assert_true(score_of(board, SCORING_SAMEGAME, &solution) >= 1000);
    }
}

TEST(the_solver_plays_legal_games_and_scores_them_truly_at_any_size)
{
    struct random random = {3};
    for (int round = 0; round < 60; round++) {
        enum scoring scoring = round % 2 ? SCORING_EBOC : SCORING_SAMEGAME;
        struct board board;
        deal_random(&board, any_deal(&random, round < 12 ? BOARD_MAX_SIDE : 18), &random);
        struct solution best = solve(&board, scoring, 6);
        assert_int_equal(score_of(board, scoring, &best), best.score);
    }
}

TEST(a_little_search_more_than_doubles_the_score_of_plain_play)
{
    struct random random = {5};
    int plain = 0;
    int searched = 0;
    for (int round = 0; round < 4; round++) {
        struct board board;
        deal_random(&board, (struct deal){15, 15, 5}, &random);
        plain += solve(&board, SCORING_SAMEGAME, 0).score;
        searched += solve(&board, SCORING_SAMEGAME, 40).score;
    }
    assert_true(searched > 2 * plain);
}

static int best_by_brute_force(const struct board *board, enum scoring scoring, int moves)
{
    if (!board_has_group(board))
        return scoring_end_bonus(scoring, moves, board_count(board)).total;
    int best = INT32_MIN;
    struct spot first = board_next_group(board, (struct spot){0, 0}, 1);
    struct spot spot = first;
    do {
        struct board after = *board;
        int points = scoring_points(scoring, board_pop(&after, spot));
        best = max_int(best, points + best_by_brute_force(&after, scoring, moves + 1));
        spot = board_next_group(board, spot, 1);
    } while (!spot_equals(spot, first));
    return best;
}

TEST(on_small_boards_the_solver_finds_the_best_game_and_stops)
{
    struct random random = {4};
    for (int round = 0; round < 30; round++) {
        enum scoring scoring = round % 2 ? SCORING_EBOC : SCORING_SAMEGAME;
        struct board board;
        deal_random(&board, (struct deal){5, 4, 3}, &random);
        struct solver *solver = solver_new(&board, scoring);
        assert_false(solver_work(solver, 100 * SOLVER_EFFORT_PER_MS, 1000 * SOLVER_EFFORT_PER_MS));
        assert_int_equal(solver_best(solver)->score, best_by_brute_force(&board, scoring, 0));
        solver_free(solver);
    }
}

static int count_lone_boxes(const struct board *board)
{
    int count = 0;
    for (int column = 0; column < board->width; column++) {
        for (int row = 0; row < board->height; row++) {
            int kind = board_kind(board, column, row);
            count += !board_matches_onwards(board, column, row) &&
                     kind != board_kind(board, column - 1, row) &&
                     kind != board_kind(board, column, row - 1);
        }
    }
    return count;
}

TEST(the_next_group_is_found_even_among_the_largest)
{
    struct random random = {4};
    for (int kinds = 1; kinds <= 3; kinds++) {
        struct board board;
        deal_random(&board, (struct deal){BOARD_MAX_SIDE, BOARD_MAX_SIDE, kinds}, &random);
        struct spot start = board_next_group(&board, (struct spot){0, 0}, 1);
        struct spot at = start;
        int grouped = 0;
        do {
            struct group group;
            board_group(&board, at, &group);
            assert_true(spot_equals(group.first, at));
            grouped += group.size;
            at = board_next_group(&board, at, 1);
            assert_true(spot_equals(board_next_group(&board, at, -1), group.first));
        } while (!spot_equals(at, start));
        assert_int_equal(grouped + count_lone_boxes(&board), BOARD_MAX_BOXES);
    }
}
