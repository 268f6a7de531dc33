/* Telling the player things: banners in the title's lettering, and panels of text. */
#pragma once

#include "viewport.h"

enum { LABEL_SIZE = 96 };

/* The keys that steer and fire. */
void message_add_steering(struct panel *panel, const struct game_window *window);

/* With its middle `y` units down the field, or as near to that as fits. */
void message_draw_panel(const struct viewport *viewport, const struct panel *panel, int y);

/* Large letters across the middle, `y` units down the field; if they do not fit, text in the
 * sky, and then it returns false. It can write digits, blanks and capitals. */
bool message_draw_lettering(const struct viewport *viewport, const char *words, int y);

/* Small text on the bottom row, which a tape can wait for. */
void message_draw_footer(const struct viewport *viewport, const char *words);

/* Lettering, with the same words as a footer. */
void message_draw_banner(const struct viewport *viewport, const char *words, int y);
