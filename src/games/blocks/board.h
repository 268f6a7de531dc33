/* Groups of boxes: finding them, and popping them. */
#pragma once

#include "ttycade/games/blocks.h"

enum { SMALLEST_GROUP = 2 };

/* The boxes of one kind that are joined by their sides. It may be a lone box, or none. */
struct group {
    int size;
    struct spot first; /* the lowest box of its leftmost column */
    bool has[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
};

static inline bool spot_equals(struct spot a, struct spot b)
{
    return a.column == b.column && a.row == b.row;
}

bool board_contains(const struct board *board, struct spot spot);

/* 0 where the board is empty, and outside it. */
int board_kind(const struct board *board, int column, int row);
int board_column_height(const struct board *board, int column);
int board_count(const struct board *board);
int board_count_kind(const struct board *board, int kind);
bool board_has_group(const struct board *board);
bool board_equals(const struct board *a, const struct board *b);

/* Whether a box matches the one above it or to its right, as the first of every group does. */
bool board_matches_onwards(const struct board *board, int column, int row);
void board_group(const struct board *board, struct spot spot, struct group *group);

/* Pops the group at a spot and returns its size; 0, with nothing changed, if there is no group. */
int board_pop(struct board *board, struct spot spot);

/* The first box of the next group to the right (`direction` 1) or left (-1), wrapping round.
 * `from` itself if there is no group. */
struct spot board_next_group(const struct board *board, struct spot from, int direction);

/* board_file.c: a board as one line, its rows joined by '/', as options and replays carry it. */

/* Turns the text of a board file into such a line. */
bool board_to_line(char *text, const char *path, struct buffer *line, struct error *error);
bool board_from_line(struct board *board, const char *line, struct error *error);
