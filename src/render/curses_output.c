/* The output of the cell looks. Curses works out how to turn one grid into the next, and we capture
 * and relay its bytes. So it needs no terminal, and a stalled one never blocks it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "capture.h"
#include "curses_relay.h"
#include "output.h"
#include "terminfo.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"

enum { RECENT_PAIR_BITS = 12 };

struct recent_pair {
    pen ink, paper;
    int pair; /* 0 for none */
};

struct curses_output {
    SCREEN *screen;
    struct capture *capture;
    FILE *input;
    bool is_repainting;
    int pairs_used;
    struct recent_pair recent_pairs[1 << RECENT_PAIR_BITS]; /* find_pair() is slow */
    struct buffer written;
    struct curses_relay relay; /* has no sorter if curses writes for the terminal itself */
};

/* Moves all that curses has written into `written`. */
static void collect(struct curses_output *curses)
{
    buffer_clear(&curses->written);
    capture_take(curses->capture, &curses->written);
}

static void curses_repaint(void *state)
{
    struct curses_output *curses = state;
    curses->is_repainting = true;
    clearok(curscr, TRUE);
}

static void configure(struct curses_output *curses, const struct display_mode *mode)
{
    if (mode->depth != DEPTH_NONE) {
        start_color();
        use_default_colors();
    }
    typeahead(-1);

    /* Until its first endwin(), ncurses 6.4 makes a system call for every cursor move. This also
     * gets its own switching of modes out of the way: those bytes are dropped. */
    refresh();
    endwin();
    refresh();
    resize_term(mode->rows, mode->columns); /* last: coming back from endwin() resets the size */
    collect(curses);
    curses_repaint(curses);
}

static void curses_close(void *state)
{
    struct curses_output *curses = state;
    if (curses->screen) {
        endwin();
        delscreen(curses->screen);
    }
    capture_close(curses->capture);
    if (curses->input)
        fclose(curses->input);
    buffer_free(&curses->written);
    curses_relay_free(&curses->relay);
    free(curses);
}

static bool can_write(enum look look, struct error *error)
{
    if (look != LOOK_ASCII && !text_locale_knows(UPPER_HALF_BLOCK))
        return error_set(error, "cannot draw blocks: no UTF-8 locale is installed; install one, or "
                                "choose ascii graphics");
    if (look == LOOK_SEXTANT && !text_locale_knows(FIRST_SEXTANT))
        return error_set(error, "cannot draw sextants: this system's locales are older than they "
                                "are; choose unicode graphics");
    return true;
}

static void *curses_open(const struct display_mode *mode, struct error *error)
{
    if (!can_write(mode->look, error))
        return NULL;
    struct curses_output *curses = memory_new(1, sizeof *curses);
    bool is_ours = false;
    curses->capture = capture_open();
    curses->input = fopen("/dev/null", "r");
    if (curses->capture && curses->input)
        curses->screen = terminfo_start(mode->term, mode->depth, capture_stream(curses->capture),
                                        curses->input, &is_ours);
    if (!curses->screen) {
        error_set(error, "cannot start curses: %s", strerror(errno));
        curses_close(curses);
        return NULL;
    }
    if (is_ours)
        curses->relay = curses_relay_new(mode->columns, mode->rows, mode->depth);
    configure(curses, mode);
    return curses;
}

/* -1 when the pairs have run out. alloc_pair() would recolour cells that are still on screen. */
static int pair_for(struct curses_output *curses, const struct cell *cell)
{
    if (cell->ink == PEN_DEFAULT && cell->paper == PEN_DEFAULT)
        return 0;
    uint64_t hash = quick_hash_pair(1, (uint32_t)cell->ink, (uint32_t)cell->paper);
    struct recent_pair *recent = &curses->recent_pairs[hash >> (64 - RECENT_PAIR_BITS)];
    if (recent->pair > 0 && recent->ink == cell->ink && recent->paper == cell->paper)
        return recent->pair;

    int pair = find_pair(cell->ink, cell->paper);
    if (pair < 0 && curses->pairs_used < min_int(COLOR_PAIRS, INT16_MAX) - 1) {
        pair = ++curses->pairs_used;
        init_extended_pair(pair, cell->ink, cell->paper);
    }
    *recent = (struct recent_pair){cell->ink, cell->paper, pair};
    return pair;
}

/* Straight into `newscr`, the screen as curses is to make it: a window would be one more copy. */
static bool put_cell(struct curses_output *curses, int column, int row, const struct cell *cell,
                     const char *marks)
{
    int wanted = pair_for(curses, cell);
    int pair = max_int(0, wanted);
    attr_t attributes = (cell->flags & LETTER_BOLD ? A_BOLD : 0) |
                        (cell->flags & LETTER_REVERSE ? A_REVERSE : 0) |
                        (cell->flags & LETTER_UNDERLINE ? A_UNDERLINE : 0);
    wchar_t codes[CCHARW_MAX + 1] = {(wchar_t)cell->code};
    for (int i = 1; *marks && i < CCHARW_MAX; i++)
        codes[i] = (wchar_t)text_next(&marks);
    cchar_t character;
    setcchar(&character, codes, attributes, 0, &pair);
    mvwadd_wchnstr(newscr, row, column, &character, 1);
    return wanted >= 0;
}

/* False if some lack their colours. */
static bool put_run(struct curses_output *curses, const struct grid *grid, struct rect run)
{
    bool is_colored = true;
    const struct cell *cells = &grid->cells[run.y * grid->columns];
    for (int column = run.x; column < run.x + run.width; column++)
        if (cells[column].code != LETTER_TAIL)
            is_colored &=
                put_cell(curses, column, run.y, &cells[column], grid_marks(grid, &cells[column]));
    return is_colored;
}

static bool put_changes(struct curses_output *curses, const struct grid *grid)
{
    bool is_colored = true;
    if (curses->is_repainting) {
        for (int row = 0; row < grid->rows; row++)
            is_colored &= put_run(curses, grid, (struct rect){0, row, grid->columns, 1});
        return is_colored;
    }
    for (struct rect run = {0};
         cell_set_next_run(&grid->changed, cell_set_window(&grid->changed), &run);)
        is_colored &= put_run(curses, grid, run);
    return is_colored;
}

static bool curses_draw(void *state, const struct display_frame *frame, struct buffer *out,
                        UNUSED struct error *error)
{
    struct curses_output *curses = state;
    const struct grid *grid = frame->grid;
    if (!curses->is_repainting &&
        !cell_set_next_run(&grid->changed, cell_set_window(&grid->changed), &(struct rect){0}))
        return true;
    if (!put_changes(curses, grid)) {
        reset_color_pairs();
        curses->pairs_used = 0;
        memset(curses->recent_pairs, 0, sizeof curses->recent_pairs);
        curses_repaint(curses);
        put_changes(curses, grid);
    }

    /* From lower down, curses may begin a scroll with ESC 7. On some terminals that overwrites the
     * cursor and the pen that the shell is to get back. */
    wmove(newscr, 0, 0);
    doupdate();
    collect(curses);
    if (curses->relay.sorter)
        curses_relay_send(&curses->relay, curses->written.bytes, grid, curses->is_repainting, out);
    else
        buffer_add(out, curses->written.bytes, curses->written.size);
    curses->is_repainting = false;
    return true;
}

const struct display_output CURSES_OUTPUT = {curses_open, curses_close, curses_draw,
                                             curses_repaint};
