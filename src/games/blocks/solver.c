/* The solver's schedule: passes of beam search, ever wider, keeping the best game. */
#include <limits.h>
#include <stdlib.h>

#include "beam.h"
#include "board.h"
#include "scoring.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

enum { GROWTH = 3 };

/* One round. A pass keeps some of the best game so far, and searches on from there. */
static const struct pass {
    int kept_percent;
    int rank; /* of the kind to hoard */
} PASSES[] = {{0, 0}, {0, 1}, {40, 0}, {70, 0}};

struct solver {
    struct board board;
    enum scoring scoring;
    struct solution best;
    bool is_best_possible;
    struct random random;

    struct beam *beam; /* NULL between passes */
    size_t pass;
    int width;
};

struct solver *solver_new(const struct board *board, enum scoring scoring)
{
    struct solver *solver = memory_new(1, sizeof *solver);
    *solver = (struct solver){*board, scoring, .best.score = INT_MIN, .width = 1};
    if (!board_has_group(board)) {
        solver->best.left = board_count(board);
        solver->best.score = scoring_reckon(scoring, 0, solver->best.left).total;
        solver->is_best_possible = true;
    }
    return solver;
}

static void begin_pass(struct solver *solver)
{
    const struct pass *pass = &PASSES[solver->pass];
    struct board board = solver->board;
    struct solution opening = {0};
    while (opening.count < solver->best.count * pass->kept_percent / 100) {
        struct spot move = solver->best.moves[opening.count];
        opening.moves[opening.count++] = move;
        opening.score += scoring_points(solver->scoring, board_pop(&board, move));
    }
    struct taste taste = taste_new(&board, solver->scoring, pass->rank, &solver->random);
    solver->beam = beam_new(&board, &opening, &taste, solver->width);
}

static void end_pass(struct solver *solver)
{
    solver->is_best_possible =
        PASSES[solver->pass].kept_percent == 0 && beam_was_exhaustive(solver->beam);
    beam_free(solver->beam);
    solver->beam = NULL;
    solver->pass = (solver->pass + 1) % COUNT_OF(PASSES);
    if (solver->pass == 0)
        solver->width = min_int(solver->width * GROWTH, beam_widest(&solver->board));
}

bool solver_work(struct solver *solver, int effort)
{
    while (effort > 0 && !solver->is_best_possible) {
        if (!solver->beam)
            begin_pass(solver);
        if (!beam_work(solver->beam, &effort, &solver->best))
            end_pass(solver);
    }
    return !solver->is_best_possible;
}

const struct solution *solver_best(const struct solver *solver)
{
    return solver->best.score == INT_MIN ? NULL : &solver->best;
}

void solver_free(struct solver *solver)
{
    if (solver)
        beam_free(solver->beam);
    free(solver);
}
