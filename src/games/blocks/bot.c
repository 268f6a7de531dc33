/* Plans a whole board a little each tick, then follows the plan for as long as the player does. */
#include "bot.h"

#include "board.h"

enum {
    EFFORT_PER_TICK = 2 * SOLVER_EFFORT_PER_MS,
    HINT_TICKS = 30,
    BOXES_PER_EXTRA_TICK = 8, /* its own games get more thought, mostly while boxes bounce in */
    AIM_TICKS = 16,           /* long enough to see which group is about to go */
    TALLY_READING_TICKS = 120,
};

/* Whether the board is somewhere along the plan, which is then brought up to there. */
static bool is_on_plan(struct blocks_bot *bot, const struct board *board)
{
    while (bot->played < bot->plan.count && !board_equals(&bot->board, board))
        board_pop(&bot->board, bot->plan.moves[bot->played++]);
    return bot->played < bot->plan.count;
}

/* The move to make, or NULL while it is still thinking. */
static const struct spot *think(struct blocks_bot *bot, const struct puzzle *puzzle, int ticks)
{
    if (variant_has_par(&puzzle->variant) && puzzle->moves == 0) {
        bot->plan = puzzle->par;
        bot->played = 0;
        bot->board = puzzle->dealt;
    }
    if (is_on_plan(bot, &puzzle->board))
        return &bot->plan.moves[bot->played];
    if (!bot->solver || !board_equals(&bot->board, &puzzle->board)) {
        solver_free(bot->solver);
        *bot = (struct blocks_bot){.solver = solver_new(&puzzle->board, puzzle->variant.scoring),
                                   .board = puzzle->board};
    }
    int64_t effort_left = (int64_t)(ticks - bot->ticks_thought++) * EFFORT_PER_TICK;
    if (effort_left > 0 && solver_work(bot->solver, EFFORT_PER_TICK, effort_left))
        return NULL;
    bot->plan = *solver_best(bot->solver);
    solver_free(bot->solver);
    bot->solver = NULL;
    return bot->plan.moves;
}

void blocks_bot_advise(struct blocks_bot *bot, const struct puzzle *puzzle, struct actions *actions)
{
    const struct spot *move = think(bot, puzzle, HINT_TICKS);
    if (move)
        actions_add(actions, PUZZLE_ADVISE, move->column, move->row);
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
    int ticks = HINT_TICKS + puzzle->left / BOXES_PER_EXTRA_TICK;
    const struct spot *move = think(bot, puzzle, ticks);
    if (!move || !settled)
        return;
    if (spot_equals(puzzle->cursor, *move))
        pop_after(bot, AIM_TICKS, actions);
    else
        actions_add(actions, PUZZLE_POINT, move->column, move->row);
}

void blocks_bot_free(struct blocks_bot *bot)
{
    solver_free(bot->solver);
}
