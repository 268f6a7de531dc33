/* The colours and attributes of a terminal's text, as its SGR escapes set them. */
#pragma once

#include <stddef.h>

#include "ttycade/core/color.h"

/* With an index, a colour of the terminal's own palette. The first 16 can be asked for in either
 * way, and some terminals show only the named ones brighter in bold. */
enum { SGR_NAMED = 0x2000000, SGR_INDEXED = 0x4000000 };

enum {
    LETTER_BOLD = 1,
    LETTER_REVERSE = 2,
    LETTER_UNDERLINE = 4,

    /* Only a terminal shows these. */
    LETTER_DIM = 0x100,
    LETTER_ITALIC = 0x200,
    LETTER_BLINK = 0x400,
    LETTER_HIDDEN = 0x800,
    LETTER_STRUCK = 0x1000,
    LETTER_OVERLINE = 0x2000,
};

/* Ends with a flag of 0. */
extern const struct sgr_attribute {
    uint32_t flag;
    int on, off;
} SGR_ATTRIBUTES[];

struct sgr {
    uint32_t ink, paper; /* an rgb, RGB_NONE, or one of the palette's */
    uint32_t flags;
};

#define SGR_PLAIN ((struct sgr){RGB_NONE, RGB_NONE})

/* Follows a whole escape sequence. One of another kind changes nothing. */
void sgr_apply(struct sgr *sgr, const char *escape, size_t length);

/* An ink or a paper as xterm shows it. */
rgb sgr_rgb(uint32_t color);
