/* What curses must not send. */
#include "render/output.h"

#include <string.h>

#include "support/test.h"

enum { COLUMNS = 40, ROWS = 20 };

/* Distinct rows of letters; those in the middle are moved up by `shift`. */
static void draw_rows(void *curses, int shift, struct buffer *out)
{
    struct cell cells[ROWS * COLUMNS];
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int row = i / COLUMNS;
        row += row > 3 && row < 15 ? shift : 0;
        int code = i % COLUMNS < COLUMNS / 2 ? 'a' + (row + i % COLUMNS) % 26 : ' ';
        cells[i] = (struct cell){(uint32_t)code, PEN_DEFAULT, PEN_DEFAULT};
    }
    struct grid grid = {COLUMNS, ROWS, DEPTH_8, cells};
    CURSES_OUTPUT.draw(curses, &(struct display_frame){.grid = &grid}, out, &(struct error){0});
}

TEST(rows_that_scroll_leave_the_saved_cursor_alone)
{
    struct display_mode mode = {LOOK_ASCII, DEPTH_8, COLUMNS, ROWS, "xterm"};
    void *curses = CURSES_OUTPUT.open(&mode, &(struct error){0});
    assert_non_null(curses);
    struct buffer out = {0};
    for (int shift = 0; shift < 4; shift++)
        draw_rows(curses, shift, &out);
    CURSES_OUTPUT.close(curses);
    assert_null(strstr(out.bytes, "\0337"));
    buffer_free(&out);
}

RUN_TESTS(cmocka_unit_test(rows_that_scroll_leave_the_saved_cursor_alone))
