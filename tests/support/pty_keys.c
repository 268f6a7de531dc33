/* The bytes that a terminal sends for keys and clicks. */
#include "support/pty.h"

#include <stdio.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { KITTY_EVENT_TYPES = 2, KITTY_ALL_KEYS = 8 };

static const struct {
    uint32_t code;
    int number;
    char final;
} FUNCTION_KEYS[] = {
    {KEYCODE_UP, 1, 'A'},      {KEYCODE_DOWN, 1, 'B'},      {KEYCODE_RIGHT, 1, 'C'},
    {KEYCODE_LEFT, 1, 'D'},    {KEYCODE_HOME, 1, 'H'},      {KEYCODE_END, 1, 'F'},
    {KEYCODE_PAGE_UP, 5, '~'}, {KEYCODE_PAGE_DOWN, 6, '~'}, {KEYCODE_INSERT, 2, '~'},
    {KEYCODE_DELETE, 3, '~'},  {KEYCODE_F1, 11, '~'},       {KEYCODE_F12, 24, '~'},
};

static void type_character(struct pty *pty, struct key key)
{
    char bytes[5];
    text_encode(key.modifiers & MODIFIER_CTRL ? key.code & 0x1f : key.code, bytes);
    pty_type(pty, key.modifiers & MODIFIER_ALT ? "\033" : "");
    pty_type(pty, bytes);
}

void pty_key(struct pty *pty, const char *name, enum key_phase phase)
{
    struct key key;
    assert_true(key_parse(name, &key));
    int flags = pty_screen_key_flags(&pty->screen);
    if (phase == PHASE_RELEASE && !(flags & KITTY_EVENT_TYPES))
        return;
    if (key.code < KEYCODE_UP && !(flags & KITTY_ALL_KEYS)) {
        type_character(pty, key);
        return;
    }

    int number = (int)key.code;
    char final = 'u';
    for (size_t i = 0; i < COUNT_OF(FUNCTION_KEYS); i++) {
        if (FUNCTION_KEYS[i].code == key.code) {
            number = FUNCTION_KEYS[i].number;
            final = FUNCTION_KEYS[i].final;
        }
    }
    assert_true(number < KEYCODE_UP);
    char bytes[32];
    if ((flags & KITTY_EVENT_TYPES) && (phase == PHASE_REPEAT || phase == PHASE_RELEASE))
        snprintf(bytes, sizeof bytes, "\033[%d;%u:%d%c", number, key.modifiers + 1,
                 phase == PHASE_REPEAT ? 2 : 3, final);
    else if (key.modifiers)
        snprintf(bytes, sizeof bytes, "\033[%d;%u%c", number, key.modifiers + 1, final);
    else if (number != 1)
        snprintf(bytes, sizeof bytes, "\033[%d%c", number, final);
    else
        snprintf(bytes, sizeof bytes, "\033[%c", final);
    pty_type(pty, bytes);
}

void pty_tap(struct pty *pty, const char *name)
{
    pty_key(pty, name, PHASE_PRESS);
    pty_key(pty, name, PHASE_RELEASE);
}

void pty_click(struct pty *pty, int column, int row)
{
    char bytes[64];
    snprintf(bytes, sizeof bytes, "\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1, column + 1,
             row + 1);
    pty_type(pty, bytes);
}
