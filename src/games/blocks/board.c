/* Flood fill and gravity, written for clarity. The solver has its own, written for speed. */
#include "board.h"

#include <string.h>

#include "ttycade/core/memory.h"

bool board_contains(const struct board *board, struct spot spot)
{
    return spot.column >= 0 && spot.column < board->width && spot.row >= 0 &&
           spot.row < board->height;
}

int board_kind(const struct board *board, int column, int row)
{
    return board_contains(board, (struct spot){column, row}) ? board->kinds[column][row] : 0;
}

int board_column_height(const struct board *board, int column)
{
    int height = 0;
    while (board_kind(board, column, height))
        height++;
    return height;
}

int board_count(const struct board *board)
{
    int count = 0;
    for (int column = 0; column < board->width; column++)
        count += board_column_height(board, column);
    return count;
}

int board_count_kind(const struct board *board, int kind)
{
    int count = 0;
    for (int column = 0; column < board->width; column++)
        for (int row = 0; row < board->height; row++)
            count += board->kinds[column][row] == kind;
    return count;
}

bool board_matches_onwards(const struct board *board, int column, int row)
{
    int kind = board_kind(board, column, row);
    return kind && (kind == board_kind(board, column, row + 1) ||
                    kind == board_kind(board, column + 1, row));
}

bool board_has_group(const struct board *board)
{
    for (int column = 0; column < board->width; column++)
        for (int row = 0; row < board->height; row++)
            if (board_matches_onwards(board, column, row))
                return true;
    return false;
}

bool board_equals(const struct board *a, const struct board *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->kinds, b->kinds, sizeof a->kinds) == 0;
}

/* A spot's place in the order that goes up each column in turn. */
static int order_of(const struct board *board, struct spot spot)
{
    return spot.column * board->height + spot.row;
}

void board_group(const struct board *board, struct spot spot, struct group *group)
{
    static const struct spot SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    *group = (struct group){.first = spot};
    int kind = board_kind(board, spot.column, spot.row);
    if (!kind)
        return;
    struct spot found[BOARD_MAX_BOXES];
    found[group->size++] = spot;
    group->has[spot.column][spot.row] = true;
    for (int i = 0; i < group->size; i++) {
        if (order_of(board, found[i]) < order_of(board, group->first))
            group->first = found[i];
        for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
            int column = found[i].column + SIDES[side].column;
            int row = found[i].row + SIDES[side].row;
            if (board_kind(board, column, row) == kind && !group->has[column][row]) {
                group->has[column][row] = true;
                found[group->size++] = (struct spot){column, row};
            }
        }
    }
}

int board_pop(struct board *board, struct spot spot)
{
    struct group group;
    board_group(board, spot, &group);
    if (group.size < SMALLEST_GROUP)
        return 0;
    struct board after = {.width = board->width, .height = board->height};
    int columns = 0;
    for (int column = 0; column < board->width; column++) {
        int rows = 0;
        for (int row = 0; board_kind(board, column, row); row++)
            if (!group.has[column][row])
                after.kinds[columns][rows++] = board->kinds[column][row];
        columns += rows > 0;
    }
    *board = after;
    return group.size;
}

/* Rules most boxes out without a flood fill, of which a large group could need thousands. */
static bool may_be_first(const struct board *board, struct spot spot)
{
    int kind = board_kind(board, spot.column, spot.row);
    return board_matches_onwards(board, spot.column, spot.row) &&
           kind != board_kind(board, spot.column - 1, spot.row) &&
           kind != board_kind(board, spot.column, spot.row - 1);
}

struct spot board_next_group(const struct board *board, struct spot from, int direction)
{
    struct group group;
    board_group(board, from, &group);
    int spots = board->width * board->height;
    int start = order_of(board, group.first);
    for (int step = 1; step <= spots; step++) {
        int order = (start + direction * step + spots) % spots;
        struct spot spot = {order / board->height, order % board->height};
        if (!may_be_first(board, spot))
            continue;
        if (!group.has[spot.column][spot.row])
            board_group(board, spot, &group);
        if (order_of(board, group.first) == order)
            return spot;
    }
    return from;
}
