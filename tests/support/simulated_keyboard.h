/* Turns fingers going down and up into the key events that a terminal would send. */
#pragma once

#include "ttycade/core/event.h"

enum { KEYBOARD_MAX_EVENTS = 16 };

/* Set the first three fields, and zero the rest. */
struct simulated_keyboard {
    bool reports_releases;
    int64_t delay_us, interval_us; /* of auto-repeat */

    uint32_t repeating_code; /* only the latest key to go down repeats; 0 for none */
    int64_t repeat_due_us;
    int count;
    struct timed_event {
        int64_t at_us;
        struct event event;
    } sent[KEYBOARD_MAX_EVENTS]; /* the caller takes these, and zeroes `count` */
};

/* Sends the repeats that are due. */
void keyboard_advance(struct simulated_keyboard *keyboard, int64_t now_us);

void keyboard_press(struct simulated_keyboard *keyboard, uint32_t code, int64_t now_us);
void keyboard_release(struct simulated_keyboard *keyboard, uint32_t code, int64_t now_us);
