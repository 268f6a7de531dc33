/* Shares the effort available among passes of beam search, and keeps the best game. */
#include <stdlib.h>

#include "beam.h"
#include "board.h"
#include "scoring.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

/* One wide pass commits to one idea, and does worse than many narrow ones with varied weights.
 * The first few start afresh. Each of the rest keeps more of the best game so far than the one
 * before, and looks for a better end to it. */
enum { FRESH_PASSES = 6, ALL_PASSES = 20, MOST_KEPT_PERCENT = 65 };

/* Which kind each fresh pass saves up: mostly the commonest. */
static const int RANKS[FRESH_PASSES] = {0, 1, 0, 2, 0, 3};

struct solver {
    struct board board;
    enum scoring scoring;
    struct solution best;
    bool is_best_possible;
    struct random random;
    int pass;             /* from 0, going round again if there is time */
    int64_t cost_percent; /* what passes have really cost, against beam_cost() */

    struct beam *beam; /* NULL between passes */
    int64_t expected, spent;
};

/* The first group that is not of the saved kind; failing that, the first that is. */
static struct spot plain_move(const struct board *board, int saved_kind)
{
    for (struct spot spot = {0}; spot.column < board->width; spot.column++)
        for (spot.row = 0; board_kind(board, spot.column, spot.row); spot.row++)
            if (board->kinds[spot.column][spot.row] != saved_kind &&
                board_matches_onwards(board, spot.column, spot.row))
                return spot;
    return board_next_group(board, (struct spot){0, 0}, 1);
}

static void add_move(struct solution *game, struct board *board, enum scoring scoring,
                     struct spot move)
{
    game->moves[game->count++] = move;
    game->score += scoring_points(scoring, board_pop(board, move));
}

static void add_end_bonus(struct solution *game, const struct board *board, enum scoring scoring)
{
    game->left = board_count(board);
    game->score += scoring_end_bonus(scoring, game->count, game->left).total;
}

struct solver *solver_new(const struct board *board, enum scoring scoring)
{
    struct solver *solver = memory_new(1, sizeof *solver);
    *solver = (struct solver){*board, scoring, .cost_percent = 100};

    /* A game with no search in it, so that there is an answer however soon one is wanted. */
    struct solution *best = &solver->best;
    struct board rest = *board;
    int saved_kind = evaluation_new(board, scoring, 0).saved_kind;
    while (board_has_group(&rest))
        add_move(best, &rest, scoring, plain_move(&rest, saved_kind));
    add_end_bonus(best, &rest, scoring);
    solver->is_best_possible = best->count == 0;
    return solver;
}

void solver_consider(struct solver *solver, const struct spot *moves, int count)
{
    struct board rest = solver->board;
    struct solution game = {0};
    while (game.count < count)
        add_move(&game, &rest, solver->scoring, moves[game.count]);
    add_end_bonus(&game, &rest, solver->scoring);
    if (!board_has_group(&rest) && game.score > solver->best.score)
        solver->best = game;
}

/* An equal share of what is left; but very narrow passes are useless, so then it is fewer. */
static int choose_width(const struct solver *solver, const struct board *board, int64_t effort_left)
{
    enum { USEFUL_WIDTH = 24, FEWEST_PASSES = 3 };
    int64_t affordable = effort_left / beam_cost(board) * 100 / solver->cost_percent;
    int64_t share = affordable / (ALL_PASSES - solver->pass);
    if (share >= USEFUL_WIDTH)
        return share < beam_widest(board) ? (int)share : beam_widest(board);
    return clamp_int((int)affordable / FEWEST_PASSES, 1, USEFUL_WIDTH);
}

static void begin_pass(struct solver *solver, int64_t effort_left)
{
    int kept = solver->best.count * max_int(0, solver->pass + 1 - FRESH_PASSES) *
               MOST_KEPT_PERCENT / (100 * (ALL_PASSES - FRESH_PASSES));
    struct board board = solver->board;
    struct solution opening = {0};
    while (opening.count < kept)
        add_move(&opening, &board, solver->scoring, solver->best.moves[opening.count]);
    int rank = solver->pass < FRESH_PASSES ? RANKS[solver->pass] : 0;
    struct evaluation evaluation = evaluation_new(&board, solver->scoring, rank);
    evaluation_vary(&evaluation, &solver->random);

    int width = choose_width(solver, &board, effort_left);
    solver->beam = beam_new(&board, &opening, &evaluation, width);
    solver->expected = beam_cost(&board) * width;
    solver->spent = 0;
}

static void end_pass(struct solver *solver)
{
    if (solver->pass < FRESH_PASSES) {
        solver->is_best_possible = beam_was_exhaustive(solver->beam);
        solver->cost_percent = 1 + solver->spent * 100 / solver->expected;
    }
    beam_free(solver->beam);
    solver->beam = NULL;
    solver->pass = (solver->pass + 1) % ALL_PASSES;
}

bool solver_work(struct solver *solver, int effort, int64_t effort_left)
{
    if (solver->is_best_possible)
        return false;
    if (!solver->beam)
        begin_pass(solver, effort_left);
    int unspent = effort;
    bool goes_on = beam_work(solver->beam, &unspent, &solver->best);
    solver->spent += effort - unspent;
    if (!goes_on)
        end_pass(solver);
    return !solver->is_best_possible;
}

const struct solution *solver_best(const struct solver *solver)
{
    return &solver->best;
}

void solver_free(struct solver *solver)
{
    if (solver)
        beam_free(solver->beam);
    free(solver);
}
