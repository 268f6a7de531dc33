/* Turns pairs of dots and letters into character cells. */
#include "ttycade/render/grid.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* The canvas that the cells were last made from. */
struct grid_memory {
    uint32_t *dots;
    struct letter *letters;
    rgb background;
};

/* One row of a canvas. */
struct strip {
    const uint32_t *upper, *lower;
    const struct letter *letters;
    int columns;
    bool ascii;
};

static struct cell blank(pen paper)
{
    return (struct cell){' ', PEN_DEFAULT, paper};
}

static bool is_lit(rgb color)
{
    enum { LIT = 96 };
    return color != RGB_NONE && rgb_brightness(color) >= LIT;
}

static struct cell of_dots(enum depth depth, rgb upper_color, rgb lower_color)
{
    if (depth == DEPTH_NONE) {
        static const uint32_t BLOCKS[] = {' ', UPPER_HALF_BLOCK, LOWER_HALF_BLOCK, FULL_BLOCK};
        return (struct cell){BLOCKS[is_lit(upper_color) + 2 * is_lit(lower_color)], PEN_DEFAULT,
                             PEN_DEFAULT};
    }
    pen upper = palette_paper(depth, upper_color);
    pen lower = upper_color == lower_color ? upper : palette_paper(depth, lower_color);
    if (upper == lower)
        return blank(upper);

    /* The lower block leaves no seam where a terminal adds space between lines. But the terminal's
     * own background can only ever be paper. */
    if (lower == PEN_DEFAULT)
        return (struct cell){UPPER_HALF_BLOCK, upper, lower};
    return (struct cell){LOWER_HALF_BLOCK, lower, upper};
}

static struct cell of_letter(const struct grid *grid, struct letter letter, rgb paper)
{
    rgb ink = paper == RGB_NONE ? rgb_stand_out(letter.ink, grid->memory->background) : letter.ink;
    struct cell cell = {letter.code, palette_ink(grid->depth, ink),
                        palette_paper(grid->depth, paper), letter.flags};
    if (letter.code == ' ' && !(letter.flags & LETTER_REVERSE))
        return blank(cell.paper);
    if (grid->depth == DEPTH_8 && cell.ink == cell.paper && cell.ink != PEN_DEFAULT) {
        bool is_light = is_lit(palette_color(DEPTH_8, cell.paper));
        cell.ink = palette_ink(DEPTH_8, is_light ? 0x000000 : 0xffffff);
    }
    return cell;
}

/* The letter that shows in a cell, or 0. */
static uint32_t code_at(const struct strip *strip, int column)
{
    if (column < 0 || column >= strip->columns)
        return 0;
    bool shows = strip->upper[column] & strip->lower[column] & DOT_LETTERED;
    return shows ? strip->letters[column].code : 0;
}

/* A wide character shows whole or not at all. */
static bool shows_letter(const struct strip *strip, int column)
{
    uint32_t code = code_at(strip, column);
    if (code == LETTER_TAIL)
        return text_code_width(code_at(strip, column - 1)) == 2;
    return code && (text_code_width(code) == 1 || code_at(strip, column + 1) == LETTER_TAIL);
}

static struct cell cell_at(const struct grid *grid, const struct strip *strip, int column)
{
    rgb upper = strip->upper[column] & ~DOT_LETTERED;
    rgb lower = strip->lower[column] & ~DOT_LETTERED;
    if (shows_letter(strip, column))
        return of_letter(grid, strip->letters[column], upper);
    if (strip->ascii)
        return blank(palette_paper(grid->depth, upper));
    return of_dots(grid->depth, upper, lower);
}

static void update_row(struct grid *grid, const struct canvas *canvas, int row, bool is_new)
{
    size_t columns = (size_t)grid->columns;
    size_t start = (size_t)row * columns;
    struct strip strip = {&canvas->dots[2 * start], &canvas->dots[2 * start + columns],
                          &canvas->letters[start], grid->columns, canvas->stage.ascii};
    uint32_t *old_dots = &grid->memory->dots[2 * start];
    struct letter *old_letters = &grid->memory->letters[start];
    if (!is_new && memcmp(old_dots, strip.upper, 2 * columns * sizeof *old_dots) == 0 &&
        memcmp(old_letters, strip.letters, columns * sizeof *old_letters) == 0)
        return;

    for (size_t column = 0; column < columns; column++) {
        bool is_same = !is_new && strip.upper[column] == old_dots[column] &&
                       strip.lower[column] == old_dots[columns + column] &&
                       !(strip.upper[column] & DOT_LETTERED);
        if (!is_same)
            grid->cells[start + column] = cell_at(grid, &strip, (int)column);
    }
    memcpy(old_dots, strip.upper, 2 * columns * sizeof *old_dots);
    memcpy(old_letters, strip.letters, columns * sizeof *old_letters);
}

void grid_update(struct grid *grid, const struct canvas *canvas, enum depth depth, rgb background)
{
    const struct stage *stage = &canvas->stage;
    bool is_new = !grid->memory || grid->columns != stage->columns || grid->rows != stage->rows ||
                  grid->depth != depth || grid->memory->background != background;
    if (is_new) {
        size_t count = (size_t)stage->columns * (size_t)stage->rows;
        grid_free(grid);
        grid->columns = stage->columns;
        grid->rows = stage->rows;
        grid->depth = depth;
        grid->cells = memory_new(count, sizeof(struct cell));
        grid->memory = memory_new(1, sizeof(struct grid_memory));
        *grid->memory = (struct grid_memory){memory_new(2 * count, sizeof(uint32_t)),
                                             memory_new(count, sizeof(struct letter)), background};
    }
    for (int row = 0; row < grid->rows; row++)
        update_row(grid, canvas, row, is_new);
}

void grid_free(struct grid *grid)
{
    if (grid->memory) {
        free(grid->memory->dots);
        free(grid->memory->letters);
    }
    free(grid->memory);
    free(grid->cells);
    *grid = (struct grid){0};
}
