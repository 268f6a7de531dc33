/* Some of a window's cells: those that a frame changed, so that the rest need not be looked at. */
#pragma once

#include "ttycade/core/geometry.h"

struct cell_set {
    int columns, rows;
    char *members; /* 1 or 0 for each cell */
};

/* Empty. */
struct cell_set cell_set_new(int columns, int rows);
void cell_set_free(struct cell_set *set);

void cell_set_clear(struct cell_set *set);
void cell_set_add(struct cell_set *set, struct rect cells);

/* Removes the cells that are not in `other`, a set of the same size. */
void cell_set_keep(struct cell_set *set, const struct cell_set *other);

static inline bool cell_set_has(const struct cell_set *set, int column, int row)
{
    return set->members[row * set->columns + column];
}

static inline void cell_set_put(struct cell_set *set, int column, int row, bool is_member)
{
    set->members[row * set->columns + column] = (char)is_member;
}

static inline struct rect cell_set_window(const struct cell_set *set)
{
    return (struct rect){0, 0, set->columns, set->rows};
}

/* Moves `run`, which is zeroed at first, to the next members that are side by side in `area`. That
 * must be inside the window. False when there are no more. */
bool cell_set_next_run(const struct cell_set *set, struct rect area, struct rect *run);
