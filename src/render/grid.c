/* Turns dots and letters into character cells. */
#include "ttycade/render/grid.h"

#include <stdlib.h>
#include <string.h>

#include "sextant.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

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
    if (letter.flags & LETTER_OF_PAGE && !letter_is_blank(letter))
        return (struct cell){letter.code, palette_paper(grid->depth, letter.ink),
                             palette_paper(grid->depth, paper), letter.flags, letter.marks};
    rgb ink = paper == RGB_NONE ? rgb_stand_out(letter.ink, grid->background) : letter.ink;
    struct cell cell = {letter.code, palette_ink(grid->depth, ink),
                        palette_paper(grid->depth, paper), letter.flags, letter.marks};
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
    if (!stage_has_sextants(stage)) {
        dots[0] = lines[column];
        dots[1] = lines[stage->width + column];
        return 2;
    }
    for (int dot = 0; dot < SEXTANT_DOTS; dot += 2)
        memcpy(&dots[dot], &lines[dot / 2 * stage->width + column * 2], 2 * sizeof *dots);
    return SEXTANT_DOTS;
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
    for (int i = 0; i < SEXTANT_DOTS; i++)
        colors[i] &= ~DOT_LETTERED;
    if (row->letters[column].code && shows_letter(row, column))
        return of_letter(grid, row->letters[column], colors[(count - 1) / 2]);
    if (row->stage->ascii)
        return blank(palette_paper(grid->depth, colors[0]));
    if (stage_has_sextants(row->stage))
        return sextant_cell(colors, grid->depth, grid->background);
    return of_half_blocks(grid->depth, colors[0], colors[1]);
}

static void update_run(struct grid *grid, const struct canvas *canvas, struct rect run)
{
    const struct stage *stage = &canvas->stage;
    struct cell_row row = {stage, &canvas->dots[run.y * stage->cell_height * stage->width],
                           &canvas->letters[run.y * stage->columns], run.y == stage->rows - 1};
    struct cell *cells = &grid->cells[run.y * grid->columns];

    /* Either neighbour may be half of a wide character. */
    int end = min_int(run.x + run.width + 1, grid->columns);
    for (int column = max_int(0, run.x - 1); column < end; column++) {
        struct cell cell = cell_at(grid, &row, column);
        if (memcmp(&cell, &cells[column], sizeof cell) == 0)
            continue;
        cells[column] = cell;
        cell_set_put(&grid->changed, column, run.y, true);
    }
}

void grid_update(struct grid *grid, const struct canvas *canvas, enum depth depth, rgb background)
{
    const struct stage *stage = &canvas->stage;
    if (grid->columns == stage->columns && grid->rows == stage->rows && grid->depth == depth &&
        grid->background == background) {
        grid->canvas = canvas;
        cell_set_clear(&grid->changed);
        for (struct rect run = {0};
             cell_set_next_run(&canvas->repainted, cell_set_window(&grid->changed), &run);)
            update_run(grid, canvas, run);
        return;
    }
    grid_free(grid);
    *grid =
        (struct grid){stage->columns,
                      stage->rows,
                      depth,
                      memory_new((size_t)stage->columns * (size_t)stage->rows, sizeof(struct cell)),
                      cell_set_new(stage->columns, stage->rows),
                      background,
                      canvas};
    for (int row = 0; row < grid->rows; row++)
        update_run(grid, canvas, (struct rect){0, row, grid->columns, 1});
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    cell_set_free(&grid->changed);
    *grid = (struct grid){0};
}
