/* Turns dots and letters into character cells. */
#include "ttycade/render/grid.h"

#include <stdlib.h>
#include <string.h>

#include "sextant.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* The canvas that the cells were last made from. */
struct grid_memory {
    struct stage stage;
    uint32_t *dots;
    struct letter *letters;
    rgb background;
};

/* One row of a canvas's cells. */
struct cell_row {
    const struct stage *stage;
    const uint32_t *dots; /* the first of its lines */
    const struct letter *letters;
    bool is_last;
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

static struct cell of_half_blocks(enum depth depth, rgb upper_color, rgb lower_color)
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
    if (letter_is_blank(letter))
        return blank(cell.paper);
    if (grid->depth == DEPTH_8 && cell.ink == cell.paper && cell.ink != PEN_DEFAULT) {
        bool is_light = is_lit(palette_color(DEPTH_8, cell.paper));
        cell.ink = palette_ink(DEPTH_8, is_light ? 0x000000 : 0xffffff);
    }
    return cell;
}

/* Copies a cell's dots from the lines that begin at `lines`, in reading order, and counts them. */
static int read_dots(const struct stage *stage, const uint32_t *lines, int column,
                     uint32_t dots[SEXTANT_DOTS])
{
    int count = 0;
    for (int y = 0; y < stage->cell_height; y++)
        for (int x = 0; x < stage->cell_width; x++)
            dots[count++] = lines[y * stage->width + column * stage->cell_width + x];
    return count;
}

/* The letter of a cell in which nothing is painted over it, or 0. */
static uint32_t code_at(const struct cell_row *row, int column)
{
    if (column < 0 || column >= row->stage->columns || !row->letters[column].code)
        return 0;
    uint32_t dots[SEXTANT_DOTS];
    for (int i = read_dots(row->stage, row->dots, column, dots); i-- > 0;)
        if (!(dots[i] & DOT_LETTERED))
            return 0;

    /* In tmux and screen, curses fills the bottom right corner by inserting at the cell before it,
     * which would cut a wide character in two. */
    uint32_t code = row->letters[column].code;
    bool is_before_corner = row->is_last && column == row->stage->columns - 2;
    return is_before_corner && (code == LETTER_TAIL || text_code_width(code) == 2) ? 0 : code;
}

/* A wide character shows whole or not at all. */
static bool shows_letter(const struct cell_row *row, int column)
{
    uint32_t code = code_at(row, column);
    if (code == LETTER_TAIL)
        return text_code_width(code_at(row, column - 1)) == 2;
    return code && (text_code_width(code) == 1 || code_at(row, column + 1) == LETTER_TAIL);
}

static struct cell cell_at(const struct grid *grid, const struct cell_row *row, int column)
{
    rgb colors[SEXTANT_DOTS] = {0};
    int count = read_dots(row->stage, row->dots, column, colors);
    for (int i = 0; i < count; i++)
        colors[i] &= ~DOT_LETTERED;
    if (shows_letter(row, column))
        return of_letter(grid, row->letters[column], colors[(count - 1) / 2]);
    if (row->stage->ascii)
        return blank(palette_paper(grid->depth, colors[0]));
    if (stage_has_sextants(row->stage))
        return sextant_cell(colors, grid->depth, grid->memory->background);
    return of_half_blocks(grid->depth, colors[0], colors[1]);
}

/* The first column from this one on that has a letter or a changed dot, or -1. Nearly every cell of
 * a changed row passes through here, so each shape of cell has its own loop. */
static int next_changed(const struct stage *stage, const uint32_t *dots, const uint32_t *old,
                        int column)
{
    int width = stage->width;
    if (!stage_has_sextants(stage)) {
        for (; column < width; column++)
            if ((dots[column] & DOT_LETTERED) | (dots[column] ^ old[column]) |
                (dots[width + column] ^ old[width + column]))
                return column;
        return -1;
    }
    for (int x = 2 * column; x < width; x += 2) {
        size_t pair = 2 * sizeof *dots;
        if (dots[x] & DOT_LETTERED || memcmp(&dots[x], &old[x], pair) != 0 ||
            memcmp(&dots[width + x], &old[width + x], pair) != 0 ||
            memcmp(&dots[2 * width + x], &old[2 * width + x], pair) != 0)
            return x / 2;
    }
    return -1;
}

/* Works out again each cell that has a letter, or a dot unlike the one remembered. */
static void update_row(struct grid *grid, const struct canvas *canvas, int index)
{
    const struct stage *stage = &canvas->stage;
    size_t first_cell = (size_t)index * (size_t)stage->columns;
    size_t dot_count = (size_t)stage->cell_height * (size_t)stage->width;
    size_t letters_size = (size_t)stage->columns * sizeof(struct letter);
    struct cell_row row = {stage, &canvas->dots[index * dot_count], &canvas->letters[first_cell],
                           index == stage->rows - 1};
    uint32_t *old_dots = &grid->memory->dots[index * dot_count];
    struct letter *old_letters = &grid->memory->letters[first_cell];
    if (memcmp(old_dots, row.dots, dot_count * sizeof *old_dots) == 0 &&
        memcmp(old_letters, row.letters, letters_size) == 0)
        return;

    for (int column = 0; (column = next_changed(stage, row.dots, old_dots, column)) >= 0; column++)
        grid->cells[first_cell + column] = cell_at(grid, &row, column);
    memcpy(old_dots, row.dots, dot_count * sizeof *old_dots);
    memcpy(old_letters, row.letters, letters_size);
}

void grid_update(struct grid *grid, const struct canvas *canvas, enum depth depth, rgb background)
{
    const struct stage *stage = &canvas->stage;
    if (!grid->memory || !stage_equals(&grid->memory->stage, stage) || grid->depth != depth ||
        grid->memory->background != background) {
        size_t count = (size_t)stage->columns * (size_t)stage->rows;
        size_t dots_size = (size_t)stage->width * (size_t)stage->height * sizeof(uint32_t);
        grid_free(grid);
        grid->columns = stage->columns;
        grid->rows = stage->rows;
        grid->depth = depth;
        grid->cells = memory_new(count, sizeof(struct cell));
        grid->memory = memory_new(1, sizeof(struct grid_memory));
        *grid->memory = (struct grid_memory){*stage, memory_new(1, dots_size),
                                             memory_new(count, sizeof(struct letter)), background};
        memset(grid->memory->dots, 0xff, dots_size); /* no dot has this value */
    }
    for (int row = 0; row < grid->rows; row++)
        update_row(grid, canvas, row);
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
