/* Finding the lines in a page. */
#include "view.h"

#include "ttycade/core/page.h"

enum { WIDEST_GAP = 3 };

static uint32_t paper_at(const struct text_page *page, int column, int row)
{
    struct sgr style = page_cell(page, column, row)->style;
    return style.flags & LETTER_REVERSE ? ~style.ink : style.paper;
}

/* Nobody stands halfway up the border between two panes. */
static bool is_solid(const struct text_page *page, int column, int row)
{
    uint32_t code = page_cell(page, column, row)->code;
    if (code != ' ' && code != u'│' && code != u'┃' && code != u'║')
        return true;
    uint32_t paper = paper_at(page, column, row);
    return paper != RGB_NONE && row > 0 && paper != paper_at(page, column, row - 1);
}

int backdrop_find_lines(const char *text, const struct stage *stage, struct rect *lines, int limit)
{
    struct text_page page = page_lay_out(text, stage->columns, stage->rows);
    int count = 0;
    for (int at = 0; at < page.columns * page.rows; at++) {
        struct rect cell = {at % page.columns, at / page.columns, 1, 1};
        if (!is_solid(&page, cell.x, cell.y))
            continue;
        struct rect *last = count > 0 ? &lines[count - 1] : NULL;
        if (last && last->y == cell.y && cell.x - last->x - last->width <= WIDEST_GAP)
            *last = rect_enclose(*last, cell);
        else if (count < limit)
            lines[count++] = cell;
    }
    page_free(&page);
    if (count == 0)
        lines[count++] = (struct rect){0};
    return count;
}
