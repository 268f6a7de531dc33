/* The looks' names, and the order that a key goes through them in. */
#include "ttycade/render/look.h"

#include <stddef.h>

const char *const LOOK_NAMES[] = {"ascii", "unicode", "sextant", "sixel", "kitty", NULL};

enum look look_next(enum look look, unsigned available)
{
    for (int step = 1; step < LOOK_COUNT; step++) {
        enum look next = (look + LOOK_COUNT - step) % LOOK_COUNT;
        if (available & look_bit(next))
            return next;
    }
    return look;
}
