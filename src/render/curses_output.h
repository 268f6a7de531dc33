/* Curses, writing to a file in memory: it works out how to turn one grid into the next, and we
 * relay its bytes. So it needs no terminal, and a stalled one never blocks it. */
#pragma once

#include "ttycade/render/display.h"

struct curses_output;

struct curses_output *curses_output_open(const struct display_mode *mode, struct error *error);
void curses_output_close(struct curses_output *curses_output);

/* As display_draw() and display_repaint(). */
bool curses_output_draw(struct curses_output *curses_output, const struct grid *grid,
                        struct buffer *out, struct error *error);
void curses_output_repaint(struct curses_output *curses_output);
