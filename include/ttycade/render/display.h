/* Scenes in, terminal bytes out, in any look. It needs no terminal, so the recorder uses it too. */
#pragma once

#include "ttycade/render/grid.h"
#include "ttycade/render/look.h"

/* For a terminal that states no limit. It is xterm's, the smallest known. */
enum { USUAL_MAX_IMAGE_SIDE = 1000 };

/* How the kitty look's commands must be written for a terminal. */
struct kitty_dialect {
    bool deletes_before_moving;

    bool is_in_tmux;
    int pane;                      /* its number, which keeps our ids apart from other panes' */
    int anchor_column, anchor_row; /* the picture shows only while this cell does */
    int unscrolled_row;            /* of the terminal outside, where no other pane scrolls */
};

struct display_mode {
    enum look look;
    enum depth depth;
    int columns, rows;
    const char *term;  /* a terminfo name; NULL or an unknown one is taken to be like xterm */
    rgb background;    /* the terminal's own, or RGB_NONE if unknown */
    bool synchronized; /* wrap each frame in mode 2026 */

    /* For the pixel looks, in real pixels. */
    int cell_width, cell_height;
    int max_image_width, max_image_height; /* of a sixel image */
    struct kitty_dialect kitty;
};

enum { DISPLAY_TERM_UNKNOWN = -1, DISPLAY_TERM_DUMB = -2 };

/* How many colours terminfo gives a terminal, or one of the above. A dumb one has no cursor. */
int display_term_colors(const char *term);

/* Whether terminfo has the terminal, but not the capability by which tmux would send it 24 bits. */
bool display_term_lacks_rgb(const char *term);

/* One at a time: curses has a current screen. */
struct display;

struct display *display_open(const struct display_mode *mode, struct error *error);
void display_close(struct display *display);

/* Takes on another mode, if that needs no repaint. Otherwise false: open a new display. */
bool display_adapt(struct display *display, const struct display_mode *mode);

/* The stage that scenes for this mode are drawn on. Sixel leaves the window's last row spare. */
struct stage display_stage(const struct display_mode *mode);

/* Appends what turns the last frame into this one, which may be nothing. The first frame clears
 * the screen. No modes are set: the alternate screen and hiding the cursor are the caller's. */
bool display_draw(struct display *display, const struct scene *scene, struct buffer *out,
                  struct error *error);

/* Makes the next frame assume nothing about what the screen holds. */
void display_repaint(struct display *display);

/* The last frame. There is no grid in the pixel looks, and kitty's canvas is right only under its
 * letters. */
const struct canvas *display_canvas(const struct display *display);
const struct grid *display_grid(const struct display *display);
