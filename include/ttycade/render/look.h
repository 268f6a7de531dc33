/* The looks: the ways of showing a scene that `--graphics` chooses between. */
#pragma once

#include <stdbool.h>

/* From the plainest to the finest. */
enum look { LOOK_ASCII, LOOK_UNICODE, LOOK_SEXTANT, LOOK_SIXEL, LOOK_KITTY, LOOK_COUNT };

/* By enum look, and then NULL. */
extern const char *const LOOK_NAMES[];

/* Whether its stage has pixels. If not, it is made of character cells and goes through curses. */
static inline bool look_has_pixels(enum look look)
{
    return look == LOOK_SIXEL || look == LOOK_KITTY;
}

/* A set of looks is these bits, joined with `|`. */
static inline unsigned look_bit(enum look look)
{
    return 1U << look;
}

/* The next plainer look in a set, or after the plainest, the finest. `look` if there is no other.
 */
enum look look_next(enum look look, unsigned available);
