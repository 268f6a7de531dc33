/* What curses must not send. */
#include "render/curses_output.h"

#include <string.h>

#include "support/test.h"

enum { COLUMNS = 40, ROWS = 20 };

/* Distinct rows of letters; those in the middle are moved up by `shift`. */
static void draw_rows(struct curses_output *curses_output, int shift, struct buffer *out)
{
    struct cell cells[ROWS * COLUMNS];
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int row = i / COLUMNS;
        row += row > 3 && row < 15 ? shift : 0;
        int code = i % COLUMNS < COLUMNS / 2 ? 'a' + (row + i % COLUMNS) % 26 : ' ';
        cells[i] = (struct cell){(uint32_t)code, PEN_DEFAULT, PEN_DEFAULT};
    }
    curses_output_draw(curses_output, &(struct grid){COLUMNS, ROWS, DEPTH_8, cells}, out,
                       &(struct error){0});
}

TEST(rows_that_scroll_leave_the_saved_cursor_alone)
{
    struct display_mode mode = {LOOK_ASCII, DEPTH_8, COLUMNS, ROWS, "xterm"};
    struct curses_output *curses_output = curses_output_open(&mode, &(struct error){0});
    assert_non_null(curses_output);
    struct buffer out = {0};
    for (int shift = 0; shift < 4; shift++)
        draw_rows(curses_output, shift, &out);
    curses_output_close(curses_output);
    assert_null(strstr(out.bytes, "\0337"));
    buffer_free(&out);
}

RUN_TESTS(cmocka_unit_test(rows_that_scroll_leave_the_saved_cursor_alone))
