/* What the rest of the program needs to know of the kitty output. */
#pragma once

#include "ttycade/render/display.h"

/* Appends what takes our images off the screen and frees them. Send it before leaving the look or
 * the alternate screen. */
void kitty_add_cleanup(const struct kitty_dialect *dialect, struct buffer *out);

bool kitty_is_same_dialect(const struct kitty_dialect *a, const struct kitty_dialect *b);

/* Beside the images on the screen, the terminal is left holding at most so many, and so much. */
enum { KITTY_MAX_HIDDEN_IMAGES = 2000, KITTY_MAX_HIDDEN_BYTES = 64 * 1000 * 1000 };
