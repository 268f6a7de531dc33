/* Colours, as 0xRRGGBB. */
#pragma once

#include <stdint.h>

typedef uint32_t rgb;

/* In an image, transparent. On the screen, the terminal's own background or text colour. */
#define RGB_NONE UINT32_C(0x1000000)

/* How many colours a terminal shows. */
enum depth { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_24BIT };

static inline int rgb_red(rgb color)
{
    return (int)(color >> 16 & 0xff);
}

static inline int rgb_green(rgb color)
{
    return (int)(color >> 8 & 0xff);
}

static inline int rgb_blue(rgb color)
{
    return (int)(color & 0xff);
}

static inline rgb rgb_of(int red, int green, int blue)
{
    return (rgb)red << 16 | (rgb)green << 8 | (rgb)blue;
}

/* Of xterm's 256 colours, the first 16 differ with every theme. A 6x6x6 cube and greys follow. */
enum { XTERM_CUBE_START = 16, XTERM_GREY_START = 232 };

/* For an index from XTERM_CUBE_START to 255. */
rgb rgb_of_xterm(int index);

/* `percent` of the way from one colour to the other. */
rgb rgb_mix(rgb from, rgb to, int percent);

/* How unlike two colours look: 0 if they are the same, and growing as the square. */
int rgb_distance(rgb a, rgb b);

/* From 0 for black to 255 for white. */
int rgb_brightness(rgb color);

/* `ink`, darkened or lightened until it can be read on `background`. Either may be RGB_NONE. */
rgb rgb_stand_out(rgb ink, rgb background);
