/* Starting curses with a description that fits the terminal and the colour depth. */
#pragma once

/* Only some systems' pkg-config asks for this. */
#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "ttycade/render/palette.h"

/* Uses `term` if it is known and has the colours, or else one of our own descriptions. */
SCREEN *terminfo_start(const char *term, enum depth depth, FILE *output, FILE *input);
