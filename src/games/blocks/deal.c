/* Random boards, and boards that can be cleared because they were made by playing backwards. */
#include "deal.h"

#include <string.h>

#include "board.h"
#include "ttycade/core/geometry.h"

enum {
    LONGEST_RUN = 3,
    WORKING_COLUMNS = 4, /* few, so that the cause of a dead end is always a recent insertion */
    TRIES_PER_ROW = 8,   /* failed insertions in a row that count as a dead end */
};

/* A straight group to push into the board: the reverse of one move. */
struct run {
    struct spot spot;
    int width, height;
};

void deal_random(struct board *board, struct deal deal, struct random *random)
{
    *board = (struct board){.width = deal.width, .height = deal.height};
    for (int column = 0; column < deal.width; column++)
        for (int row = 0; row < deal.height; row++)
            board->kinds[column][row] = (uint8_t)random_between(random, 1, deal.kinds);
}

static struct run choose_run(const struct board *board, struct random *random)
{
    int first = 0;
    while (board_kind(board, first, board->height - 1))
        first++;
    int last = first;
    while (last + 1 < min_int(first + WORKING_COLUMNS, board->width) && board_kind(board, last, 0))
        last++;
    struct run run = {.spot.column = random_between(random, first, last), .width = 1, .height = 1};
    int height = board_column_height(board, run.spot.column);
    run.spot.row = random_between(random, 0, height);
    int length = random_between(random, SMALLEST_GROUP, LONGEST_RUN);
    if (random_one_in(random, 3))
        run.height = max_int(SMALLEST_GROUP, min_int(length, board->height - height));
    else
        run.width = length;
    return run;
}

/* A column is never left one box short, since no upright run could fill it; nor in a pit,
 * where there are too many neighbours to differ from. */
static bool run_fits(const struct board *board, struct run run)
{
    int top = board_column_height(board, run.spot.column) + run.height - 1;
    if (run.spot.column > 0 && !board_kind(board, run.spot.column - 1, top))
        return false;
    for (int column = run.spot.column; column < run.spot.column + run.width; column++) {
        int height = board_column_height(board, column);
        int room = board->height - height - run.height;
        if (column >= board->width || height < run.spot.row || room < 0 || room == 1)
            return false;
    }
    return true;
}

/* A kind that nothing beside the run will have, so that it pops alone; 0 if there is none. */
static int choose_kind(const struct board *board, struct run run, int kinds, struct random *random)
{
    bool beside[BOARD_MAX_KINDS + 1] = {0};
    int right = run.spot.column + run.width;
    for (int row = run.spot.row; row < run.spot.row + run.height; row++) {
        beside[board_kind(board, run.spot.column - 1, row)] = true;
        beside[board_kind(board, right, row)] = true;
    }
    for (int column = run.spot.column; column < right; column++) {
        beside[board_kind(board, column, run.spot.row - 1)] = true;
        beside[board_kind(board, column, run.spot.row)] = true;
    }
    int chosen = 0;
    for (int kind = 1, choices = 0; kind <= kinds; kind++)
        if (!beside[kind] && random_one_in(random, ++choices))
            chosen = kind;
    return chosen;
}

/* Returns how many boxes went in: 0 at a dead end. */
static int insert_run(struct board *board, int kinds, struct random *random,
                      struct solution *solution)
{
    for (int try = 0; try < TRIES_PER_ROW * board->height; try++) {
        struct run run = choose_run(board, random);
        int kind = run_fits(board, run) ? choose_kind(board, run, kinds, random) : 0;
        if (!kind)
            continue;
        for (int column = run.spot.column; column < run.spot.column + run.width; column++) {
            uint8_t *gap = &board->kinds[column][run.spot.row];
            memmove(gap + run.height, gap, (size_t)(board->height - run.spot.row - run.height));
            memset(gap, kind, (size_t)run.height);
        }
        solution->moves[solution->count++] = run.spot;
        return run.width * run.height;
    }
    return 0;
}

/* Mostly short, but now and then long enough to escape any trap. */
static int choose_backtrack(struct random *random)
{
    int moves = 2;
    while (moves < BOARD_MAX_MOVES && random_one_in(random, 3))
        moves *= 2;
    return moves;
}

/* At a dead end it plays forwards again for a few moves, and tries another way. */
static void play_backwards(struct board *board, struct deal deal, struct random *random,
                           struct solution *solution)
{
    *board = (struct board){.width = deal.width, .height = deal.height};
    for (int boxes = 0; boxes < deal.width * deal.height;) {
        int inserted = insert_run(board, deal.kinds, random, solution);
        boxes += inserted;
        for (int back = inserted ? 0 : choose_backtrack(random); back > 0 && solution->count > 0;
             back--)
            boxes -= board_pop(board, solution->moves[--solution->count]);
    }
}

static void reverse_moves(struct solution *solution)
{
    for (int early = 0, late = solution->count - 1; early < late; early++, late--) {
        struct spot move = solution->moves[early];
        solution->moves[early] = solution->moves[late];
        solution->moves[late] = move;
    }
}

/* A single row closes up just as a single column falls. */
static void lay_column_down(struct board *board, struct solution *solution)
{
    struct board row = {.width = board->height, .height = 1};
    for (int i = 0; i < row.width; i++)
        row.kinds[i][0] = board->kinds[0][i];
    *board = row;
    for (int i = 0; i < solution->count; i++)
        solution->moves[i] = (struct spot){solution->moves[i].row, 0};
}

static bool clears_by_luck(struct board board, struct random *random, struct solution *solution)
{
    for (solution->count = 0; board_has_group(&board);) {
        struct spot spot;
        spot.column = random_between(random, 0, board.width - 1);
        spot.row = random_between(random, 0, board.height - 1);
        if (board_kind(&board, spot.column, spot.row) && board_pop(&board, spot))
            solution->moves[solution->count++] = spot;
    }
    return board_count(&board) == 0;
}

void deal_soluble(struct board *board, struct deal deal, struct random *random,
                  struct solution *solution)
{
    *solution = (struct solution){0};

    /* With so few kinds a run can hardly ever be inserted, but most boards clear by luck. */
    if (deal.kinds <= 2) {
        do
            deal_random(board, deal, random);
        while (!clears_by_luck(*board, random, solution));
        return;
    }
    bool one_row = deal.height == 1;
    if (one_row)
        deal = (struct deal){1, deal.width, deal.kinds};

    play_backwards(board, deal, random, solution);
    reverse_moves(solution);
    if (one_row)
        lay_column_down(board, solution);
}
