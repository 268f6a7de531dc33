/* Plans a whole board a little each tick, then follows the plan for as long as the player does. */
#include "bot.h"

#include "board.h"

enum {
    EFFORT_PER_ROUND = 2 * SOLVER_EFFORT_PER_MS,
    PLAN_ROUNDS = 30,          /* for its own games, at one a tick */
    BOXES_PER_EXTRA_ROUND = 8, /* these pass mostly while boxes bounce in */
    HINT_TICKS = 24,
    HINT_ROUNDS_PER_TICK = 3,
    AIM_TICKS = 16, /* long enough to see which group is about to go */
    TALLY_READING_TICKS = 120,
};

/* Whether the board is somewhere along the plan, which is then brought up to there. */
static bool is_on_plan(struct blocks_bot *bot, const struct board *board)
{
    while (bot->played < bot->plan.count && !board_equals(&bot->board, board))
        board_pop(&bot->board, bot->plan.moves[bot->played++]);
    return bot->played < bot->plan.count;
}

/* A puzzle comes with its plan: the game that scores par. */
static void start_from_par(struct blocks_bot *bot, const struct puzzle *puzzle)
{
    if (!variant_has_par(&puzzle->variant) || puzzle->moves > 0)
        return;
    blocks_bot_free(bot);
    *bot = (struct blocks_bot){
        .plan = puzzle->par, .board = puzzle->dealt, .ticks_waited = bot->ticks_waited};
}

/* One of so many rounds of search for a better plan than what is left of the present one. True once
 * the plan is ready. */
static bool search(struct blocks_bot *bot, const struct puzzle *puzzle, int rounds)
{
    if (!bot->solver || !board_equals(&bot->board, &puzzle->board)) {
        struct solver *solver = solver_new(&puzzle->board, puzzle->variant.scoring);
        solver_consider(solver, bot->plan.moves + bot->played, bot->plan.count - bot->played);
        blocks_bot_free(bot);
        *bot = (struct blocks_bot){.solver = solver, .board = puzzle->board};
    }
    int64_t effort_left = (int64_t)(rounds - bot->rounds_searched++) * EFFORT_PER_ROUND;
    if (effort_left > 0 && solver_work(bot->solver, EFFORT_PER_ROUND, effort_left))
        return false;
    bot->plan = *solver_best(bot->solver);
    solver_free(bot->solver);
    bot->solver = NULL;
    return true;
}

/* Each new position is searched again, since the fewer boxes are left, the better a search does. */
void blocks_bot_advise(struct blocks_bot *bot, const struct puzzle *puzzle, struct actions *actions)
{
    start_from_par(bot, puzzle);
    bool is_ready = is_on_plan(bot, &puzzle->board) && bot->played == 0;
    for (int round = 0; round < HINT_ROUNDS_PER_TICK && !is_ready; round++)
        is_ready = search(bot, puzzle, HINT_TICKS * HINT_ROUNDS_PER_TICK);
    if (is_ready)
        actions_add(actions, PUZZLE_ADVISE, bot->plan.moves[0].column, bot->plan.moves[0].row);
}

static void pop_after(struct blocks_bot *bot, int ticks, struct actions *actions)
{
    if (++bot->ticks_waited < ticks)
        return;
    bot->ticks_waited = 0;
    actions_add(actions, PUZZLE_POP, 0, 0);
}

void blocks_bot_play(struct blocks_bot *bot, const struct puzzle *puzzle, bool settled,
                     bool restarts, struct actions *actions)
{
    if (puzzle->phase == PUZZLE_TALLIED && (restarts || !puzzle_is_decided(puzzle)))
        pop_after(bot, TALLY_READING_TICKS, actions);
    if (puzzle->phase != PUZZLE_PLAYING)
        return;
    start_from_par(bot, puzzle);
    bool is_ready = is_on_plan(bot, &puzzle->board) ||
                    search(bot, puzzle, PLAN_ROUNDS + puzzle->left / BOXES_PER_EXTRA_ROUND);
    if (!is_ready || !settled)
        return;
    const struct spot *move = &bot->plan.moves[bot->played];
    if (spot_equals(puzzle->cursor, *move))
        pop_after(bot, AIM_TICKS, actions);
    else
        actions_add(actions, PUZZLE_POINT, move->column, move->row);
}

void blocks_bot_free(struct blocks_bot *bot)
{
    solver_free(bot->solver);
}
