/* Starting curses with a description that fits the terminal and the colour depth. */
#pragma once

/* Only some systems' pkg-config asks for this. */
#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "ttycade/render/palette.h"

/* Uses ttycade.terminfo, and sets `is_ours`, unless `term` is known, has the colours and is not in
 * the xterm line. */
SCREEN *terminfo_start(const char *term, enum depth depth, FILE *output, FILE *input,
                       bool *is_ours);
