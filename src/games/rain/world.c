/* Finding the ground, text, clouds and creatures that are under or beside a creature. */
#include "world.h"

#include <stdlib.h>

enum {
    ROWS_FOR_A_ROW_OF_SOIL = 11,
    HEAD_REACH_PERCENT = 85, /* of a body's width: any closer, and one lands on the other */
};

void world_add_text(struct world *world, int column, int row, int length)
{
    if (row < 0 || row >= world->height / CELL || column < 0)
        return;
    world->has_text = true;
    for (int at = column; at < world->width / CELL && at - column < length; at++)
        world->text[row][at / 64] |= UINT64_C(1) << at % 64;
}

bool world_has_text_at(const struct world *world, int column, int row)
{
    return rect_contains((struct rect){0, 0, WORLD_MAX_COLUMNS, WORLD_MAX_ROWS}, column, row) &&
           world->text[row][column / 64] >> column % 64 & 1;
}

int world_ground(const struct world *world)
{
    int soil_rows = clamp_int(world->height / CELL / ROWS_FOR_A_ROW_OF_SOIL, 1, 4);
    bool has_soil = !world->has_text && world->height - soil_rows * CELL >= world->body_height;
    return world->height - (has_soil ? soil_rows * CELL : 0);
}

bool world_supports(const struct world *world, struct footing footing, int x, int y)
{
    if (footing.kind == ON_TEXT)
        return world_has_text_at(world, divide_down(x, CELL), y / CELL);
    if (footing.kind != ON_CLOUD)
        return footing.kind == ON_GROUND;
    const struct cloud *cloud = &world->clouds[footing.index];
    int rim = world->body_width / 4;
    return y == cloud->y && x >= cloud->x + rim && x < cloud->x + cloud->width - rim;
}

static bool can_land_on_text(const struct world *world, const struct walker *walker, int row)
{
    int column = divide_down(walker->x, CELL);
    return world_has_text_at(world, column, row) &&
           !(walker->wants_ledge && world_has_text_at(world, column, row - 1));
}

struct footing world_find_landing(const struct world *world, const struct walker *walker, int *y)
{
    /* Nobody stands with its head out of the window. */
    int top = max_int(walker->y + 1, max_int(walker->lands_below, world->body_height));
    struct footing found = {ON_NOTHING};
    if (*y >= world_ground(world)) {
        *y = world_ground(world);
        found.kind = ON_GROUND;
    }
    for (int row = divide_up(top, CELL); row * CELL <= *y; row++) {
        if (can_land_on_text(world, walker, row)) {
            *y = row * CELL;
            found.kind = ON_TEXT;
        }
    }
    for (int i = 0; i < world->cloud_count; i++) {
        struct footing cloud = {ON_CLOUD, i};
        int level = world->clouds[i].y;
        if (level >= top && level <= *y && world_supports(world, cloud, walker->x, level)) {
            *y = level;
            found = cloud;
        }
    }
    for (int i = 0; i < world->walker_limit; i++) {
        const struct walker *other = &world->walkers[i];
        int head = other->y - world->body_height;
        if (walker_is_settled(other) && head > walker->y && head <= *y &&
            head >= walker->lands_below &&
            abs(other->x - walker->x) < world->body_width * HEAD_REACH_PERCENT / 100) {
            *y = head;
            found = (struct footing){ON_WALKER, i};
        }
    }
    return found;
}

int world_rider(const struct world *world, const struct walker *walker)
{
    for (int i = 0; i < world->walker_limit; i++) {
        struct footing footing = world->walkers[i].footing;
        if (footing.kind == ON_WALKER && &world->walkers[footing.index] == walker)
            return i;
    }
    return NOBODY;
}

int world_neighbour(const struct world *world, const struct walker *walker, int direction,
                    int reach)
{
    int nearest = NOBODY;
    for (int i = 0; i < world->walker_limit; i++) {
        const struct walker *other = &world->walkers[i];
        int ahead = (other->x - walker->x) * direction;
        if (other != walker && walker_is_settled(other) && ahead >= 0 && ahead <= reach &&
            abs(other->y - walker->y) < world->body_height * 2 / 3) {
            nearest = i;
            reach = ahead;
        }
    }
    return nearest;
}
