/* An output turns painted scenes into the bytes of one terminal protocol. */
#pragma once

#include "ttycade/render/display.h"

/* One frame, in each form that an output may start from. */
struct display_frame {
    const struct canvas *canvas;
    const struct grid *grid; /* NULL on a stage of pixels */
};

/* Each function does what display.h says of its namesake. `state` is what `open` returned. */
struct display_output {
    void *(*open)(const struct display_mode *mode, struct error *error);
    void (*close)(void *state);
    bool (*draw)(void *state, const struct display_frame *frame, struct buffer *out,
                 struct error *error);
    void (*repaint)(void *state);

    /* If not NULL, it is told each step of the painting that comes before `draw`. */
    paint_watcher *watch;
};

extern const struct display_output CURSES_OUTPUT, SIXEL_OUTPUT, KITTY_OUTPUT;
