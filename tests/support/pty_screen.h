/* The terminal that the pty tests play: libvterm's screen, with the modes and replies it lacks. */
#pragma once

#include <vterm.h>

#include "ttycade/core/buffer.h"

struct pty_features {
    bool silent; /* answers no query at all */
    bool kitty;  /* has the kitty keyboard protocol, and synchronised output */
    bool sixel; /* says that it is xterm with sixel, and cells of 10x20; the images are not drawn */
    bool direct_color;   /* says that it has 24-bit colour */
    bool kitty_graphics; /* says that it is kitty, with cells of 10x20; the images are not drawn */
    const char *model;   /* its answer to DA2, such as "1;95;0"; or NULL */
};

enum { PTY_MODE_COUNT = 10000, PTY_KITTY_DEPTH = 8 };
enum { PTY_MODE_AUTOWRAP = 7, PTY_MODE_CURSOR = 25, PTY_MODE_ALTERNATE_SCREEN = 1049 };

struct pty_screen {
    VTerm *vterm;
    bool modes[PTY_MODE_COUNT]; /* the DEC private modes, by number */
    int images;                 /* how many sixel images have come */
    struct buffer replies;      /* to be sent */

    /* Private. */
    struct pty_features features;
    struct kitty_stack {
        int depth, flags[PTY_KITTY_DEPTH];
    } kitty[2]; /* for the main and the alternate screen */
    struct buffer unread, text;
};

void pty_screen_init(struct pty_screen *screen, int columns, int rows,
                     struct pty_features features);
void pty_screen_free(struct pty_screen *screen);
void pty_screen_resize(struct pty_screen *screen, int columns, int rows);
void pty_screen_write(struct pty_screen *screen, const char *bytes, size_t size);

/* The kitty keyboard flags in force. */
int pty_screen_key_flags(const struct pty_screen *screen);

/* The rows as UTF-8, each ending in a newline. Valid until the next call. */
const char *pty_screen_text(struct pty_screen *screen);

/* The same with every cell's colours and attributes, for comparing screens. The caller frees it. */
char *pty_screen_snapshot(const struct pty_screen *screen);

VTermScreenCell pty_screen_cell(const struct pty_screen *screen, int column, int row);

/* The first cell, in reading order, at which two screens of one size look different, or -1. A plain
 * blank may have any ink. */
int pty_screen_difference(const struct pty_screen *screen, const struct pty_screen *other);

/* Fails the test unless the modes and the pen are those of a fresh terminal. */
void pty_screen_assert_restored(const struct pty_screen *screen);
