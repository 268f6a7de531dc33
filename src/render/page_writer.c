/* From a page's cells to pens and bytes. */
#include "page_writer.h"

static bool shows_part(const struct canvas *canvas, int column, int row, bool must_be_whole)
{
    const struct stage *stage = &canvas->stage;
    if (row >= stage->rows)
        return true;
    if (!(canvas->letters[row * stage->columns + column].flags & LETTER_OF_PAGE))
        return false;
    struct rect dots = stage_dots(stage, (struct rect){column, row, 1, 1});
    for (int y = dots.y; must_be_whole && y < dots.y + dots.height; y++)
        for (int x = dots.x; x < dots.x + dots.width; x++)
            if (!(canvas->dots[y * stage->width + x] & DOT_LETTERED))
                return false;
    return true;
}

bool page_shows_at(const struct canvas *canvas, int column, int row, bool must_be_whole)
{
    uint32_t code = page_cell(canvas->page, column, row)->code;
    int other = code == LETTER_TAIL ? column - 1 : column + text_code_width(code) - 1;
    return shows_part(canvas, column, row, must_be_whole) &&
           (other == column || shows_part(canvas, other, row, must_be_whole));
}

static pen pen_of(enum depth depth, uint32_t color)
{
    bool has_it = color & SGR_NAMED ? depth >= DEPTH_8 : color & SGR_INDEXED && depth >= DEPTH_256;
    return has_it ? (pen)color : palette_paper(depth, sgr_rgb(color));
}

/* The canvas knows only xterm's palette. A pen that still has a colour of it gets the real one. */
static pen restored(enum depth depth, pen painted, uint32_t color)
{
    return painted == palette_paper(depth, sgr_rgb(color)) ? pen_of(depth, color) : painted;
}

struct cell page_restyled(struct cell cell, const struct page_cell *under, enum depth depth)
{
    struct sgr style = under->style;
    pen paper = restored(depth, cell.paper, style.paper);
    if (!(cell.flags & LETTER_OF_PAGE))
        return (struct cell){cell.code, restored(depth, cell.ink, style.paper), paper, cell.flags};
    return (struct cell){under->code, restored(depth, cell.ink, style.ink), paper, style.flags};
}

void page_write(struct cell_writer *writer, const struct text_page *page, int column, int row,
                bool is_shown, struct buffer *out)
{
    const struct page_cell *cell = page_cell(page, column, row);
    if (is_shown && cell->code == LETTER_TAIL)
        return;
    struct cell_style style = {pen_of(writer->depth, cell->style.ink),
                               pen_of(writer->depth, cell->style.paper),
                               is_shown ? cell->style.flags : 0};
    cell_writer_set_style(writer, style, out);
    cell_writer_put(writer, column, row, is_shown ? cell->code : ' ', is_shown ? cell->marks : NULL,
                    out);
}
