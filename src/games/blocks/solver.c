/* Shares the effort available among passes of beam search, and keeps the best game. */
#include <stdlib.h>

#include "beam.h"
#include "board.h"
#include "scoring.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

/* Narrow passes come first: they measure the cost of the wide one, and stand in if it is cut short.
 * Later ones keep the start of the best game and look for a better ending. */
static const struct pass {
    int kept_percent;   /* of the best game's moves */
    int rank;           /* of the kind to hoard */
    int effort_percent; /* of what is left */
} PASSES[] = {{0, 0, 1}, {0, 1, 5}, {0, 0, 10}, {0, 0, 75}, {30, 0, 60}, {60, 0, 60}};

struct solver {
    struct board board;
    enum scoring scoring;
    struct solution best;
    bool is_best_possible;
    struct random random;
    size_t passes_done;
    int64_t cost_percent; /* what passes have really cost, against beam_cost() */

    struct beam *beam; /* NULL between passes */
    int64_t expected, spent;
};

/* The first group that is not of the hoarded kind; failing that, the first that is. */
static struct spot plain_move(const struct board *board, int hoarded_kind)
{
    for (struct spot spot = {0}; spot.column < board->width; spot.column++)
        for (spot.row = 0; board_kind(board, spot.column, spot.row); spot.row++)
            if (board->kinds[spot.column][spot.row] != hoarded_kind &&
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

struct solver *solver_new(const struct board *board, enum scoring scoring)
{
    struct solver *solver = memory_new(1, sizeof *solver);
    *solver = (struct solver){*board, scoring, .cost_percent = 100};

    /* A game with no search in it, so that there is an answer however soon one is wanted. */
    struct solution *best = &solver->best;
    struct board rest = *board;
    int hoarded_kind = taste_new(board, scoring, 0).hoarded_kind;
    while (board_has_group(&rest))
        add_move(best, &rest, scoring, plain_move(&rest, hoarded_kind));
    best->left = board_count(&rest);
    best->score += scoring_reckon(scoring, best->count, best->left).total;
    solver->is_best_possible = best->count == 0;
    return solver;
}

static const struct pass *current_pass(const struct solver *solver)
{
    return &PASSES[solver->passes_done % COUNT_OF(PASSES)];
}

static void begin_pass(struct solver *solver, int64_t effort_left)
{
    const struct pass *pass = current_pass(solver);
    struct board board = solver->board;
    struct solution opening = {0};
    while (opening.count < solver->best.count * pass->kept_percent / 100)
        add_move(&opening, &board, solver->scoring, solver->best.moves[opening.count]);
    struct taste taste = taste_new(&board, solver->scoring, pass->rank);
    if (solver->passes_done >= COUNT_OF(PASSES))
        taste_vary(&taste, &solver->random);

    int64_t cost = beam_cost(&board);
    int64_t affordable = effort_left / cost * pass->effort_percent / solver->cost_percent;
    int widest = beam_widest(&board);
    int width = affordable < widest ? max_int(1, (int)affordable) : widest;
    solver->beam = beam_new(&board, &opening, &taste, width);
    solver->expected = cost * width;
    solver->spent = 0;
}

static void end_pass(struct solver *solver)
{
    if (current_pass(solver)->kept_percent == 0) {
        solver->is_best_possible = beam_was_exhaustive(solver->beam);
        solver->cost_percent = 1 + solver->spent * 100 / solver->expected;
    }
    beam_free(solver->beam);
    solver->beam = NULL;
    solver->passes_done++;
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
