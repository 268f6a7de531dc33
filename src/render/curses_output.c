/* Grids to terminal bytes, by way of ncursesw. */
#include "curses_output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "build_config.h"
#include "sgr_optimizer.h"
#include "terminfo.h"
#include "ttycade/core/memory.h"

struct curses_output {
    SCREEN *screen;
    FILE *output, *input;
    rlim_t size_limit;
    struct cell *shown; /* what curses has been told */
    size_t cell_count;
    int pairs_used;
    struct buffer written;
    struct sgr_optimizer pens;
};

static FILE *open_memory_file(void)
{
#if HAVE_MEMFD_CREATE
    return fdopen(memfd_create("ttycade", MFD_CLOEXEC), "w+");
#else
    return tmpfile();
#endif
}

/* Curses does not say when a write fails, and the limit on a file's size holds in memory too. */
static rlim_t file_size_limit(void)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

/* Moves all that curses has written into `written`. */
static void collect(struct curses_output *curses_output)
{
    int file = fileno(curses_output->output);
    off_t end = lseek(file, 0, SEEK_CUR);
    size_t size = end > 0 ? (size_t)end : 0;
    struct buffer *written = &curses_output->written;
    written->bytes = memory_reserve(written->bytes, &written->capacity, size + 1, 1);
    ssize_t got = pread(file, written->bytes, size, 0);
    written->size = got > 0 ? (size_t)got : 0;
    written->bytes[written->size] = '\0';
    lseek(file, 0, SEEK_SET);
}

static void configure(struct curses_output *curses_output, const struct display_mode *mode)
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
    collect(curses_output);
    curses_output_repaint(curses_output);
}

struct curses_output *curses_output_open(const struct display_mode *mode, struct error *error)
{
    struct curses_output *curses_output = memory_new(1, sizeof *curses_output);
    curses_output->cell_count = (size_t)mode->columns * (size_t)mode->rows;
    curses_output->shown = memory_new(curses_output->cell_count, sizeof(struct cell));
    curses_output->output = open_memory_file();
    curses_output->size_limit = file_size_limit();
    curses_output->input = fopen("/dev/null", "r");
    if (curses_output->output && curses_output->input)
        curses_output->screen =
            terminfo_start(mode->term, mode->depth, curses_output->output, curses_output->input);
    if (!curses_output->screen) {
        error_set(error, "cannot start curses: %s", strerror(errno));
        curses_output_close(curses_output);
        return NULL;
    }
    configure(curses_output, mode);
    return curses_output;
}

void curses_output_close(struct curses_output *curses_output)
{
    if (!curses_output)
        return;
    if (curses_output->screen) {
        endwin();
        delscreen(curses_output->screen);
    }
    if (curses_output->output)
        fclose(curses_output->output);
    if (curses_output->input)
        fclose(curses_output->input);
    buffer_free(&curses_output->written);
    free(curses_output->shown);
    free(curses_output);
}

void curses_output_repaint(struct curses_output *curses_output)
{
    memset(curses_output->shown, 0, curses_output->cell_count * sizeof(struct cell));
    sgr_optimizer_forget(&curses_output->pens);
    clearok(curscr, TRUE);
}

/* -1 when the pairs have run out. alloc_pair() would recolour cells that are still on screen. */
static int pair_for(struct curses_output *curses_output, const struct cell *cell)
{
    if (cell->ink == PEN_DEFAULT && cell->paper == PEN_DEFAULT)
        return 0;
    int pair = find_pair(cell->ink, cell->paper);
    if (pair >= 0 || curses_output->pairs_used >= min_int(COLOR_PAIRS, INT16_MAX) - 1)
        return pair;
    init_extended_pair(++curses_output->pairs_used, cell->ink, cell->paper);
    return curses_output->pairs_used;
}

static bool put_cell(struct curses_output *curses_output, int column, int row,
                     const struct cell *cell)
{
    int wanted = pair_for(curses_output, cell);
    int pair = max_int(0, wanted);
    attr_t attributes =
        (cell->flags & LETTER_BOLD ? A_BOLD : 0) | (cell->flags & LETTER_REVERSE ? A_REVERSE : 0);
    cchar_t character;
    setcchar(&character, (wchar_t[]){(wchar_t)cell->code, 0}, attributes, 0, &pair);
    mvadd_wch(row, column, &character);
    return wanted >= 0;
}

/* Tells curses of the cells that changed, and counts them. -1 if some lack their colours. */
static int put_changes(struct curses_output *curses_output, const struct grid *grid)
{
    int changes = 0;
    bool is_colored = true;
    for (int row = 0; row < grid->rows; row++) {
        const struct cell *cells = &grid->cells[row * grid->columns];
        struct cell *shown = &curses_output->shown[row * grid->columns];
        if (memcmp(cells, shown, (size_t)grid->columns * sizeof *cells) == 0)
            continue;
        for (int column = 0; column < grid->columns; column++) {
            if (memcmp(&cells[column], &shown[column], sizeof *cells) == 0)
                continue;
            shown[column] = cells[column];
            if (cells[column].code != LETTER_TAIL)
                is_colored &= put_cell(curses_output, column, row, &cells[column]);
            changes++;
        }
    }
    return is_colored ? changes : -1;
}

bool curses_output_draw(struct curses_output *curses_output, const struct grid *grid,
                        struct buffer *out, struct error *error)
{
    int changes = put_changes(curses_output, grid);
    if (changes == 0)
        return true;
    if (changes < 0) {
        reset_color_pairs();
        curses_output->pairs_used = 0;
        curses_output_repaint(curses_output);
        put_changes(curses_output, grid);
    }

    /* From lower down, curses may begin a scroll with ESC 7. On some terminals that overwrites the
     * cursor and the pen that the shell is to get back. */
    move(0, 0);
    refresh();
    collect(curses_output);
    if (curses_output->written.size >= curses_output->size_limit)
        return error_set(error,
                         "a frame is larger than the limit on a file's size; raise `ulimit -f`");
    sgr_optimizer_relay(&curses_output->pens, curses_output->written.bytes,
                        curses_output->written.size, out);
    return true;
}
