/* Adds and removes whole UTF-8 letters as keys are typed. */
#include "initials.h"

#include <stdio.h>
#include <wctype.h>

#include "ttycade/core/text.h"

void initials_type(char typed[static INITIALS_SIZE], struct key key)
{
    char before[2 * INITIALS_SIZE];
    char letter[5] = "";
    if (key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT))
        return;
    if (key.code < KEYCODE_UP && iswalnum((wint_t)key.code) && text_code_width(key.code) == 1)
        text_encode(key.code, letter);
    snprintf(before, sizeof before, "%s%s", typed, letter);
    text_capitals(before, key.code == KEYCODE_BACKSPACE ? text_width(typed) - 1 : MAX_INITIALS,
                  typed, INITIALS_SIZE);
}

void initials_show(const char *typed, char *shown, size_t size)
{
    snprintf(shown, size, "%s%.*s", typed, MAX_INITIALS - text_width(typed), "___");
}
