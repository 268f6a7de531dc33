/* Finding par, and grading a score against it. */
#include "par.h"

#include "ttycade/core/geometry.h"

/* About one tick's work. Ten times as much finds only 6% more, so a player can hope to beat it. */
enum { PAR_EFFORT = 600000, EFFORT_AT_A_TIME = 5000 };

/* Clearing the board is about half of par. Roughly, a large group earns one star, clearing with
 * some thought two, and the two together three. */
static const int STAR_PERCENTS[MOST_STARS] = {25, 70, 90};

void par_find(struct solution *par, const struct board *board, const struct solution *known)
{
    struct solver *solver = solver_new(board, SCORING_SAMEGAME);
    int left = PAR_EFFORT;
    while (left > 0 && solver_work(solver, EFFORT_AT_A_TIME, left))
        left -= EFFORT_AT_A_TIME;
    solver_consider(solver, known->moves, known->count);
    *par = *solver_best(solver);
    solver_free(solver);
}

int par_percent(int par, int score)
{
    return par > 0 ? (int)((int64_t)score * 100 / par) : 100;
}

int par_score_for_stars(int par, int stars)
{
    return divide_up(par * STAR_PERCENTS[stars - 1], 100);
}

int par_stars(int par, int score, bool assisted)
{
    int most = assisted ? MOST_ASSISTED_STARS : MOST_STARS;
    int stars = 0;
    while (stars < most && score >= par_score_for_stars(par, stars + 1))
        stars++;
    return stars;
}

bool par_is_beaten(int par, int score, bool assisted)
{
    return score > par && !assisted;
}
