/* Curses, writing to a file in memory: it works out how to turn one grid into the next, and we
 * relay its bytes. So it needs no terminal, and a stalled one never blocks it. */
#pragma once

#include "ttycade/render/display.h"

struct cursed;

struct cursed *cursed_open(const struct display_mode *mode, struct error *error);
void cursed_close(struct cursed *cursed);

/* As display_draw() and display_repaint(). */
bool cursed_draw(struct cursed *cursed, const struct grid *grid, struct buffer *out,
                 struct error *error);
void cursed_repaint(struct cursed *cursed);
