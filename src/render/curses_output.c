/* The output of the cell looks. Curses works out how to turn one grid into the next, and we capture
 * and relay its bytes. So it needs no terminal, and a stalled one never blocks it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "capture.h"
#include "output.h"
#include "sgr_optimizer.h"
#include "terminfo.h"
#include "ttycade/core/memory.h"

struct curses_output {
    SCREEN *screen;
    struct capture *capture;
    FILE *input;
    struct cell *shown; /* what curses has been told */
    size_t cell_count;
    int pairs_used;
    struct buffer written;
    struct sgr_optimizer optimizer;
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
    memset(curses->shown, 0, curses->cell_count * sizeof(struct cell));
    sgr_optimizer_forget(&curses->optimizer);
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
    free(curses->shown);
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
    curses->cell_count = (size_t)mode->columns * (size_t)mode->rows;
    curses->shown = memory_new(curses->cell_count, sizeof(struct cell));
    curses->optimizer.inverts_sextants = mode->look == LOOK_SEXTANT;
    curses->capture = capture_open();
    curses->input = fopen("/dev/null", "r");
    if (curses->capture && curses->input)
        curses->screen =
            terminfo_start(mode->term, mode->depth, capture_stream(curses->capture), curses->input);
    if (!curses->screen) {
        error_set(error, "cannot start curses: %s", strerror(errno));
        curses_close(curses);
        return NULL;
    }
    configure(curses, mode);
    return curses;
}

/* -1 when the pairs have run out. alloc_pair() would recolour cells that are still on screen. */
static int pair_for(struct curses_output *curses, const struct cell *cell)
{
    if (cell->ink == PEN_DEFAULT && cell->paper == PEN_DEFAULT)
        return 0;
    int pair = find_pair(cell->ink, cell->paper);
    if (pair >= 0 || curses->pairs_used >= min_int(COLOR_PAIRS, INT16_MAX) - 1)
        return pair;
    init_extended_pair(++curses->pairs_used, cell->ink, cell->paper);
    return curses->pairs_used;
}

static bool put_cell(struct curses_output *curses, int column, int row, const struct cell *cell)
{
    int wanted = pair_for(curses, cell);
    int pair = max_int(0, wanted);
    attr_t attributes = (cell->flags & LETTER_BOLD ? A_BOLD : 0) |
                        (cell->flags & LETTER_REVERSE ? A_REVERSE : 0) |
                        (cell->flags & LETTER_UNDERLINE ? A_UNDERLINE : 0);
    cchar_t character;
    setcchar(&character, (wchar_t[]){(wchar_t)cell->code, 0}, attributes, 0, &pair);
    mvadd_wch(row, column, &character);
    return wanted >= 0;
}

/* Tells curses of the cells that changed, and counts them. -1 if some lack their colours. */
static int put_changes(struct curses_output *curses, const struct grid *grid)
{
    int changes = 0;
    bool is_colored = true;
    for (int row = 0; row < grid->rows; row++) {
        const struct cell *cells = &grid->cells[row * grid->columns];
        struct cell *shown = &curses->shown[row * grid->columns];
        if (memcmp(cells, shown, (size_t)grid->columns * sizeof *cells) == 0)
            continue;
        for (int column = 0; column < grid->columns; column++) {
            if (memcmp(&cells[column], &shown[column], sizeof *cells) == 0)
                continue;
            shown[column] = cells[column];
            if (cells[column].code != LETTER_TAIL)
                is_colored &= put_cell(curses, column, row, &cells[column]);
            changes++;
        }
    }
    return is_colored ? changes : -1;
}

static bool curses_draw(void *state, const struct display_frame *frame, struct buffer *out,
                        UNUSED struct error *error)
{
    struct curses_output *curses = state;
    const struct grid *grid = frame->grid;
    int changes = put_changes(curses, grid);
    if (changes == 0)
        return true;
    if (changes < 0) {
        reset_color_pairs();
        curses->pairs_used = 0;
        curses_repaint(curses);
        put_changes(curses, grid);
    }

    /* From lower down, curses may begin a scroll with ESC 7. On some terminals that overwrites the
     * cursor and the pen that the shell is to get back. */
    move(0, 0);
    refresh();
    collect(curses);
    sgr_optimizer_relay(&curses->optimizer, curses->written.bytes, curses->written.size, out);
    return true;
}

const struct display_output CURSES_OUTPUT = {curses_open, curses_close, curses_draw,
                                             curses_repaint};
