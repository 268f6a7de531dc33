/* Grids to terminal bytes, by way of ncursesw. */
#include "cursed.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "build_config.h"
#include "pens.h"
#include "terminfo.h"
#include "ttycade/core/memory.h"

struct cursed {
    SCREEN *screen;
    FILE *output, *input;
    rlim_t size_limit;
    struct cell *shown; /* what curses has been told */
    size_t cell_count;
    int pairs_used;
    struct buffer written;
    struct pens pens;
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
static void collect(struct cursed *cursed)
{
    int file = fileno(cursed->output);
    off_t end = lseek(file, 0, SEEK_CUR);
    size_t size = end > 0 ? (size_t)end : 0;
    struct buffer *written = &cursed->written;
    written->bytes = memory_reserve(written->bytes, &written->capacity, size + 1, 1);
    ssize_t got = pread(file, written->bytes, size, 0);
    written->size = got > 0 ? (size_t)got : 0;
    written->bytes[written->size] = '\0';
    lseek(file, 0, SEEK_SET);
}

static void configure(struct cursed *cursed, const struct display_mode *mode)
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
    collect(cursed);
    cursed_repaint(cursed);
}

struct cursed *cursed_open(const struct display_mode *mode, struct error *error)
{
    struct cursed *cursed = memory_new(1, sizeof *cursed);
    cursed->cell_count = (size_t)mode->columns * (size_t)mode->rows;
    cursed->shown = memory_new(cursed->cell_count, sizeof(struct cell));
    cursed->output = open_memory_file();
    cursed->size_limit = file_size_limit();
    cursed->input = fopen("/dev/null", "r");
    if (cursed->output && cursed->input)
        cursed->screen = terminfo_start(mode->term, mode->depth, cursed->output, cursed->input);
    if (!cursed->screen) {
        error_set(error, "cannot start curses: %s", strerror(errno));
        cursed_close(cursed);
        return NULL;
    }
    configure(cursed, mode);
    return cursed;
}

void cursed_close(struct cursed *cursed)
{
    if (!cursed)
        return;
    if (cursed->screen) {
        endwin();
        delscreen(cursed->screen);
    }
    if (cursed->output)
        fclose(cursed->output);
    if (cursed->input)
        fclose(cursed->input);
    buffer_free(&cursed->written);
    free(cursed->shown);
    free(cursed);
}

void cursed_repaint(struct cursed *cursed)
{
    memset(cursed->shown, 0, cursed->cell_count * sizeof(struct cell));
    pens_forget(&cursed->pens);
    clearok(curscr, TRUE);
}

/* -1 when the pairs have run out. alloc_pair() would recolour cells that are still on screen. */
static int pair_for(struct cursed *cursed, const struct cell *cell)
{
    if (cell->ink == PEN_DEFAULT && cell->paper == PEN_DEFAULT)
        return 0;
    int pair = find_pair(cell->ink, cell->paper);
    if (pair >= 0 || cursed->pairs_used >= min_int(COLOR_PAIRS, INT16_MAX) - 1)
        return pair;
    init_extended_pair(++cursed->pairs_used, cell->ink, cell->paper);
    return cursed->pairs_used;
}

static bool put_cell(struct cursed *cursed, int column, int row, const struct cell *cell)
{
    int wanted = pair_for(cursed, cell);
    int pair = max_int(0, wanted);
    attr_t attributes =
        (cell->flags & LETTER_BOLD ? A_BOLD : 0) | (cell->flags & LETTER_REVERSE ? A_REVERSE : 0);
    cchar_t character;
    setcchar(&character, (wchar_t[]){(wchar_t)cell->code, 0}, attributes, 0, &pair);
    mvadd_wch(row, column, &character);
    return wanted >= 0;
}

/* Tells curses of the cells that changed, and counts them. -1 if some lack their colours. */
static int put_changes(struct cursed *cursed, const struct grid *grid)
{
    int changes = 0;
    bool is_colored = true;
    for (int row = 0; row < grid->rows; row++) {
        const struct cell *cells = &grid->cells[row * grid->columns];
        struct cell *shown = &cursed->shown[row * grid->columns];
        if (memcmp(cells, shown, (size_t)grid->columns * sizeof *cells) == 0)
            continue;
        for (int column = 0; column < grid->columns; column++) {
            if (memcmp(&cells[column], &shown[column], sizeof *cells) == 0)
                continue;
            shown[column] = cells[column];
            if (cells[column].code != LETTER_TAIL)
                is_colored &= put_cell(cursed, column, row, &cells[column]);
            changes++;
        }
    }
    return is_colored ? changes : -1;
}

bool cursed_draw(struct cursed *cursed, const struct grid *grid, struct buffer *out,
                 struct error *error)
{
    int changes = put_changes(cursed, grid);
    if (changes == 0)
        return true;
    if (changes < 0) {
        reset_color_pairs();
        cursed->pairs_used = 0;
        cursed_repaint(cursed);
        put_changes(cursed, grid);
    }

    /* From lower down, curses may begin a scroll with ESC 7. On some terminals that overwrites the
     * cursor and the pen that the shell is to get back. */
    move(0, 0);
    refresh();
    collect(cursed);
    if (cursed->written.size >= cursed->size_limit)
        return error_set(error,
                         "a frame is larger than the limit on a file's size; raise `ulimit -f`");
    pens_relay(&cursed->pens, cursed->written.bytes, cursed->written.size, out);
    return true;
}
