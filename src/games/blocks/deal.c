/* Random boards, and boards that can be cleared because they were made by playing backwards. */
#include "deal.h"

#include <string.h>

#include "board.h"
#include "ttycade/core/geometry.h"

enum {
    USUAL_LONGEST_RUN = 3,
    DEAD_ENDS_PER_LONGER_RUN = 3,
    TRIES_PER_BOX = 20, /* failed insertions in a row that count as a dead end */
};

/* A straight group to push into the board: the reverse of one move. */
struct run {
    struct spot spot;
    int width, height;
    bool opens_column;
};

void deal_random(struct board *board, struct deal deal, struct random *random)
{
    *board = (struct board){.width = deal.width, .height = deal.height};
    for (int column = 0; column < deal.width; column++)
        for (int row = 0; row < deal.height; row++)
            board->kinds[column][row] = (uint8_t)random_between(random, 1, deal.kinds);
}

static struct run choose_run(const struct board *board, int longest, struct random *random)
{
    int columns = 0;
    while (board_kind(board, columns, 0))
        columns++;
    struct run run = {.width = 1, .height = 1};
    run.spot.column = random_between(random, 0, min_int(columns, board->width - 1));
    int length = random_between(random, SMALLEST_GROUP, longest);
    bool lying = random_between(random, 0, longest) < 2;
    run.opens_column = !lying && columns < board->width && random_one_in(random, 2);
    int height = run.opens_column ? 0 : board_column_height(board, run.spot.column);
    run.spot.row = random_between(random, 0, height);
    if (lying)
        run.width = length;
    else
        run.height = max_int(SMALLEST_GROUP, min_int(length, board->height - height));
    return run;
}

/* A column is never left one box short, since no upright run could fill it. */
static bool run_fits(const struct board *board, struct run run)
{
    for (int column = run.spot.column; column < run.spot.column + run.width; column++) {
        int height = run.opens_column ? 0 : board_column_height(board, column);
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
    int right = run.spot.column + (run.opens_column ? 0 : run.width);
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

static void insert_run(struct board *board, struct run run, int kind)
{
    if (run.opens_column) {
        for (int column = board->width - 1; column > run.spot.column; column--)
            memcpy(board->kinds[column], board->kinds[column - 1], sizeof *board->kinds);
        memset(board->kinds[run.spot.column], 0, sizeof *board->kinds);
    }
    for (int column = run.spot.column; column < run.spot.column + run.width; column++) {
        uint8_t *gap = &board->kinds[column][run.spot.row];
        memmove(gap + run.height, gap, (size_t)(board->height - run.spot.row - run.height));
        memset(gap, kind, (size_t)run.height);
    }
}

/* False at a dead end. The proof's moves are left in the order of insertion. */
static bool play_backwards(struct board *board, struct deal deal, int longest,
                           struct random *random, struct solution *proof)
{
    *board = (struct board){.width = deal.width, .height = deal.height};
    proof->count = 0;
    int boxes = deal.width * deal.height;
    for (int room = boxes, failures = 0; room > 0;) {
        struct run run = choose_run(board, longest, random);
        int kind = run_fits(board, run) ? choose_kind(board, run, deal.kinds, random) : 0;
        if (kind) {
            insert_run(board, run, kind);
            proof->moves[proof->count++] = run.spot;
            room -= run.width * run.height;
            failures = 0;
        } else if (++failures > TRIES_PER_BOX * boxes) {
            return false;
        }
    }
    return true;
}

static void reverse_moves(struct solution *proof)
{
    for (int early = 0, late = proof->count - 1; early < late; early++, late--) {
        struct spot move = proof->moves[early];
        proof->moves[early] = proof->moves[late];
        proof->moves[late] = move;
    }
}

/* A single row closes up just as a single column falls. */
static void lay_column_down(struct board *board, struct solution *proof)
{
    struct board row = {.width = board->height, .height = 1};
    for (int i = 0; i < row.width; i++)
        row.kinds[i][0] = board->kinds[0][i];
    *board = row;
    for (int i = 0; i < proof->count; i++)
        proof->moves[i] = (struct spot){proof->moves[i].row, 0};
}

void deal_soluble(struct board *board, struct deal deal, struct random *random,
                  struct solution *proof)
{
    *proof = (struct solution){.count = 1};
    if (deal.kinds == 1) {
        deal_random(board, deal, random);
        return;
    }
    bool one_row = deal.height == 1;
    if (one_row)
        deal = (struct deal){1, deal.width, deal.kinds};

    /* Longer runs make dead ends rarer: in the limit they are whole columns, which meet none. */
    int dead_ends = 0;
    while (!play_backwards(board, deal, USUAL_LONGEST_RUN + dead_ends / DEAD_ENDS_PER_LONGER_RUN,
                           random, proof))
        dead_ends++;
    reverse_moves(proof);
    if (one_row)
        lay_column_down(board, proof);
}
