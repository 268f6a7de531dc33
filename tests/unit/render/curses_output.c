/* What curses must not send, and what must not stop it. */
#include "render/output.h"

#include <string.h>
#include <sys/resource.h>

#include "support/test.h"

enum { COLUMNS = 40, ROWS = 20 };

static void draw(void *curses, int columns, int rows, struct cell *cells, struct buffer *out)
{
    static const struct canvas NO_PAGE;
    struct grid grid = {columns, rows, .cells = cells, cell_set_new(columns, rows),
                        .canvas = &NO_PAGE};
    cell_set_add(&grid.changed, cell_set_window(&grid.changed));
    CURSES_OUTPUT.draw(curses, &(struct display_frame){.grid = &grid}, out, &(struct error){0});
    cell_set_free(&grid.changed);
}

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
    draw(curses, COLUMNS, ROWS, cells, out);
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

/* Two frames in which every cell has colours of its own. */
static struct buffer draw_large_frames(void)
{
    enum { WIDE = 300, HIGH = 80 };
    static struct cell cells[WIDE * HIGH];
    struct display_mode mode = {LOOK_ASCII, DEPTH_256, WIDE, HIGH, "xterm-256color"};
    struct error error;
    struct buffer out = {0};
    void *curses = CURSES_OUTPUT.open(&mode, &error);
    for (int frame = 0; curses && frame < 2; frame++) {
        for (int i = 0; i < WIDE * HIGH; i++)
            cells[i] = (struct cell){'a' + frame, 16 + i % 23, 100 + i % 7};
        draw(curses, WIDE, HIGH, cells, &out);
    }
    if (curses)
        CURSES_OUTPUT.close(curses);
    return out;
}

TEST(a_limit_on_the_size_of_files_changes_nothing)
{
    struct buffer usual = draw_large_frames();
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, before.rlim_max});
    struct buffer limited = draw_large_frames();
    setrlimit(RLIMIT_FSIZE, &before);

    assert_true(usual.size > 250000);
    assert_int_equal(limited.size, usual.size);
    assert_memory_equal(limited.bytes, usual.bytes, usual.size);
    buffer_free(&usual);
    buffer_free(&limited);
}
