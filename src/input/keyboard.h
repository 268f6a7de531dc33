/* Which key a character or a control sequence stands for, in the legacy and kitty protocols. */
#pragma once

#include "sequence.h"
#include "ttycade/core/clock.h"

/* A key that is held has repeated by this time. */
#define KEYBOARD_LONGEST_DELAY_US (1200 * MILLISECOND)

enum { KEYBOARD_MAX_DOWN = 16 };

struct keyboard {
    bool reports_releases;

    /* What each key meant when it went down. Its release means the same, though Shift or Ctrl may
     * have gone up in between. */
    struct pressed_key {
        uint32_t identity;
        struct key key;
        bool is_down, was_ever_released;
        int64_t heard_us;
    } pressed[KEYBOARD_MAX_DOWN];
};

/* A character that came as itself, a control character included. */
struct key keyboard_character(uint32_t character);

/* The key of ESC O, some parameters and a final byte. */
struct key keyboard_application_key(const struct sequence *sequence);

/* The event of a CSI sequence that is not anything else. */
struct event keyboard_event(struct keyboard *keyboard, const struct sequence *sequence,
                            int64_t now_us);

/* For when keys may have gone up unseen: the next press of each is a press. */
void keyboard_release_all(struct keyboard *keyboard);
