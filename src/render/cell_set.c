/* A byte for each cell, so that memchr() does the searching. */
#include "ttycade/render/cell_set.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"

struct cell_set cell_set_new(int columns, int rows)
{
    return (struct cell_set){columns, rows, memory_new((size_t)columns, (size_t)rows)};
}

void cell_set_free(struct cell_set *set)
{
    free(set->members);
    *set = (struct cell_set){0};
}

void cell_set_clear(struct cell_set *set)
{
    memset(set->members, 0, (size_t)set->columns * (size_t)set->rows);
}

void cell_set_add(struct cell_set *set, struct rect cells)
{
    cells = rect_intersect(cells, cell_set_window(set));
    for (int row = cells.y; row < cells.y + cells.height; row++)
        memset(&set->members[row * set->columns + cells.x], 1, (size_t)cells.width);
}

void cell_set_keep(struct cell_set *set, const struct cell_set *other)
{
    char *restrict members = set->members;
    const char *restrict kept = other->members;
    for (int i = 0, count = set->columns * set->rows; i < count; i++)
        members[i] = (char)(members[i] & kept[i]);
}

bool cell_set_next_run(const struct cell_set *set, struct rect area, struct rect *run)
{
    int column = max_int(area.x, run->x + run->width);
    for (int row = max_int(area.y, run->y); row < area.y + area.height; row++, column = area.x) {
        const char *members = &set->members[row * set->columns];
        const char *end = members + area.x + area.width;
        const char *first = memchr(members + column, 1, (size_t)(end - members - column));
        if (!first)
            continue;
        const char *after = memchr(first, 0, (size_t)(end - first));
        *run = (struct rect){(int)(first - members), row, (int)((after ? after : end) - first), 1};
        return true;
    }
    return false;
}
