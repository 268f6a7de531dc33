/* Which key a character or a control sequence stands for, in the legacy and kitty protocols. */
#pragma once

#include "sequence.h"

enum { KEYBOARD_MAX_DOWN = 16 };

struct keyboard {
    bool reports_releases;

    /* What each key meant when it went down. Its release means the same, though Shift or Ctrl may
     * have gone up in between. */
    struct pressed_key {
        uint32_t identity;
        struct key key;
    } pressed[KEYBOARD_MAX_DOWN];
    int next_slot;
};

/* A character that came as itself, a control character included. */
struct key keyboard_character(uint32_t character);

/* The key of ESC O, some parameters and a final byte. */
struct key keyboard_application_key(const struct sequence *sequence);

/* The event of a CSI sequence that is not anything else. */
struct event keyboard_event(struct keyboard *keyboard, const struct sequence *sequence);
