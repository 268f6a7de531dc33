/* Compares canvases, and gathers the cells that differ into rectangles. */
#include "ttycade/render/damage.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"

/* An image's header and palette take about as many bytes as this many dots of picture. */
enum { IMAGE_COST_DOTS = 200 };

static int area(struct rect rect)
{
    return rect.width * rect.height;
}

/* The cells that one rectangle around both would send for nothing. */
static int waste(struct rect a, struct rect b)
{
    return area(rect_enclose(a, b)) - area(a) - area(b);
}

/* Adds cells from the lowest row so far, joining them to each rectangle for which that pays. */
static void add_rect(struct damage *damage, struct rect rect, int image_cost_cells)
{
    size_t best = damage->count;
    int least = image_cost_cells + 1;
    for (size_t i = 0; i < damage->count; i++) {
        struct rect other = damage->rects[i];
        if (other.y + other.height >= rect.y && waste(other, rect) < least) {
            least = waste(other, rect);
            best = i;
        }
    }
    if (best < damage->count) {
        rect = rect_enclose(rect, damage->rects[best]);
        damage->rects[best] = damage->rects[--damage->count];
        add_rect(damage, rect, image_cost_cells);
        return;
    }
    damage->rects =
        memory_reserve(damage->rects, &damage->capacity, damage->count + 1, sizeof rect);
    damage->rects[damage->count++] = rect;
}

/* A dot may lie across the border of two cells, and then it changes both. */
static void compare_dots(struct damage *damage, const struct canvas *canvas, int y)
{
    const struct stage *stage = &canvas->stage;
    const uint32_t *now = canvas->dots + y * stage->width;
    const uint32_t *before = damage->dots + y * stage->width;
    if (memcmp(now, before, (size_t)stage->width * sizeof *now) == 0)
        return;
    for (int x = 0; x < stage->width; x++) {
        if (now[x] == before[x])
            continue;
        int last = min_int(((x + 1) * stage->scale - 1) / stage->cell_width, stage->columns - 1);
        for (int column = x * stage->scale / stage->cell_width; column <= last; column++)
            damage->changed[column] = true;
    }
}

/* Finds the row's changed cells. False if none was repainted. */
static bool compare_row(struct damage *damage, const struct canvas *canvas, int row)
{
    const struct stage *stage = &canvas->stage;
    struct rect cells = {0, row, stage->columns, 1};
    if (!cell_set_next_run(&canvas->repainted, cells, &(struct rect){0}))
        return false;
    const struct letter *now = canvas->letters + row * stage->columns;
    const struct letter *before = damage->letters + row * stage->columns;
    for (int column = 0; column < stage->columns; column++)
        damage->changed[column] = memcmp(&now[column], &before[column], sizeof *now) != 0;

    struct rect dots = stage_dots(stage, cells);
    for (int y = dots.y; y < dots.y + dots.height; y++)
        compare_dots(damage, canvas, y);
    return true;
}

static void compare(struct damage *damage, const struct canvas *canvas)
{
    const struct stage *stage = &canvas->stage;
    int image_cost_cells =
        IMAGE_COST_DOTS * stage->scale * stage->scale / (stage->cell_width * stage->cell_height);
    for (int row = 0; row < stage->rows; row++) {
        if (!compare_row(damage, canvas, row))
            continue;
        for (int column = 0; column < stage->columns; column++) {
            int from = column;
            while (column < stage->columns && damage->changed[column])
                column++;
            if (column > from)
                add_rect(damage, (struct rect){from, row, column - from, 1}, image_cost_cells);
        }
    }
}

static void remember(struct damage *damage, const struct canvas *canvas, struct rect cells)
{
    const struct stage *stage = &canvas->stage;
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        int first = row * stage->columns + cells.x;
        memcpy(&damage->letters[first], &canvas->letters[first],
               (size_t)cells.width * sizeof *damage->letters);
    }
    struct rect dots = stage_dots(stage, cells);
    for (int y = dots.y; y < dots.y + dots.height; y++) {
        int first = y * stage->width + dots.x;
        memcpy(&damage->dots[first], &canvas->dots[first],
               (size_t)dots.width * sizeof *damage->dots);
    }
}

void damage_find(struct damage *damage, const struct canvas *canvas)
{
    const struct stage *stage = &canvas->stage;
    size_t dot_count = (size_t)stage->width * (size_t)stage->height;
    size_t cell_count = (size_t)stage->columns * (size_t)stage->rows;
    if (!damage->dots) {
        damage->dots = memory_new(dot_count, sizeof *damage->dots);
        damage->letters = memory_new(cell_count, sizeof *damage->letters);
        damage->changed = memory_new((size_t)stage->columns, sizeof *damage->changed);
    }

    damage->count = 0;
    if (cell_count == 0)
        return;
    if (damage->remembers)
        compare(damage, canvas);
    else
        add_rect(damage, (struct rect){0, 0, stage->columns, stage->rows}, 0);

    damage->remembers = true;
    for (size_t i = 0; i < damage->count; i++)
        remember(damage, canvas, damage->rects[i]);
}

void damage_free(struct damage *damage)
{
    free(damage->rects);
    free(damage->dots);
    free(damage->letters);
    free(damage->changed);
    *damage = (struct damage){0};
}
