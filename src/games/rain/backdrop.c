/* Laying text out in cells. */
#include "backdrop.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum {
    WIDE_TAIL = 1, /* the second cell of a wide character */
    WIDEST_GAP = 3,
};

/* A character in each cell of a stage, row by row, or 0. */
struct page {
    int columns, rows;
    uint32_t *cells;
};

static void lay_out_line(const char *line, uint32_t *cells, int columns)
{
    for (int column = 0; *line;) {
        if (*line == '\033') {
            line += text_escape_length(line);
        } else if (*line == '\t') {
            column += TAB_STOP - column % TAB_STOP;
            line++;
        } else if (*line == '\b') {
            /* Some programs go back over a wide character with one backspace, and some with two. */
            column = max_int(0, column - 1);
            if (*++line != '\b' && column < columns && cells[column] == WIDE_TAIL)
                column--;
        } else if ((unsigned char)*line < ' ') {
            line++;
        } else {
            uint32_t code = text_next(&line);
            int width = text_code_width(code);
            bool fits = width > 0 && column + width <= columns;
            if (fits && code != ' ' && !(code == '_' && cells[column])) {
                cells[column + width - 1] = WIDE_TAIL;
                cells[column] = code;
            }
            column += width;
        }
    }
}

static struct page lay_out(const char *text, const struct stage *stage)
{
    struct page page = {stage->columns, stage->rows,
                        memory_new((size_t)stage->columns * (size_t)stage->rows, sizeof(uint32_t))};
    char *copy = memory_copy_text(text);
    struct lines lines = lines_of(copy);
    const char *line;
    for (int row = 0; row < page.rows && (line = lines_next(&lines)); row++)
        lay_out_line(line, &page.cells[row * page.columns], page.columns);
    free(copy);
    return page;
}

void backdrop_draw(const char *text, struct scene *scene)
{
    const struct style plain = {.ink = RGB_NONE, .paper = RGB_NONE};
    struct page page = lay_out(text, &scene->stage);
    struct buffer shown = {0};
    for (int row = 0; row < page.rows; row++) {
        const uint32_t *cells = &page.cells[row * page.columns];
        int end = page.columns;
        while (end > 0 && !cells[end - 1])
            end--;
        buffer_clear(&shown);
        for (int column = 0; column < end;) {
            uint32_t code = cells[column] > ' ' ? cells[column] : ' ';
            char bytes[5];
            buffer_add(&shown, bytes, text_encode(code, bytes));
            column += text_code_width(code);
        }
        if (end > 0)
            scene_text(scene, LAYER_FAR, 0, row, plain, "%s", shown.bytes);
    }
    buffer_free(&shown);
    free(page.cells);
}

int backdrop_find_lines(const char *text, const struct stage *stage, struct rect *lines, int limit)
{
    struct page page = lay_out(text, stage);
    int count = 0;
    for (int at = 0; at < page.columns * page.rows; at++) {
        if (!page.cells[at])
            continue;
        struct rect cell = {at % page.columns, at / page.columns, 1, 1};
        struct rect *last = count > 0 ? &lines[count - 1] : NULL;
        if (last && last->y == cell.y && cell.x - last->x - last->width <= WIDEST_GAP)
            *last = rect_enclose(*last, cell);
        else if (count < limit)
            lines[count++] = cell;
    }
    free(page.cells);
    return count;
}
