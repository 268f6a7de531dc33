/* Telling the player things: banners in the title's lettering, and panels of text. */
#pragma once

#include "viewport.h"

enum { MESSAGE_LINE_SIZE = 96, MESSAGE_KEY_LINES = 3 };

/* Empty lines are left out. */
struct message {
    char heading[MESSAGE_LINE_SIZE], detail[MESSAGE_LINE_SIZE];
    char keys[MESSAGE_KEY_LINES][MESSAGE_LINE_SIZE];
};

/* Sets one of a message's lines. */
PRINTF_LIKE(2)
void message_write(char line[static MESSAGE_LINE_SIZE], const char *format, ...);

/* Adds to a line what a key is for, unless `key` is empty. */
void message_add_key(char line[static MESSAGE_LINE_SIZE], const char *key, const char *purpose);

/* In a panel whose middle is `y` units down the field, or as near to that as fits. */
void message_draw(const struct viewport *viewport, const struct message *message, int y);

/* Large letters across the middle, `y` units down the field; if they do not fit, text in the
 * sky, and then it returns false. It can write digits, blanks and the capitals ABCDEGILMNORSTUVWY.
 */
bool message_draw_lettering(const struct viewport *viewport, const char *words, int y);

/* The same, with the words also on the bottom row as text, which a tape can wait for. */
void message_draw_banner(const struct viewport *viewport, const char *words, int y);
