/* Finding where each key, report and reply in the terminal's bytes begins and ends. */
#pragma once

#include <stddef.h>

#include "keyboard.h"

enum { ESC = 0x1b };

enum scanner_state {
    GROUND,
    CHARACTER,     /* within UTF-8 */
    ESCAPE,        /* ESC */
    CONTROL,       /* ESC [ or ESC O */
    CONSOLE_KEY,   /* ESC [ [, the Linux console's F1 to F5 */
    OLD_MOUSE,     /* ESC [ M, from a terminal without SGR reports */
    STRING,        /* ESC P, ESC ] or ESC _ */
    STRING_ESCAPE, /* ESC, within a string */
    PASTE,
};

/* A zeroed struct is in the ground state. */
struct scanner {
    enum scanner_state state;
    char text[256]; /* of what is open, without its ESC; any excess is dropped */
    size_t length;
    unsigned modifiers;  /* Alt, if an ESC came just before */
    bool escape_expired; /* the ESC was given out as a key, but the rest may yet follow */
    int64_t now_us, opened_us;
    int64_t deadline_us; /* for anything that is open, other than a lone ESC */
    struct keyboard keyboard;
};

/* What became of a byte. One that is not USED is offered again, in the new state. */
enum { USED = 1, EVENT = 2 };

int scanner_offer(struct scanner *scanner, unsigned char byte, int64_t now_us, struct event *event);

/* Drops what is open, and goes on as if an ESC had come at `opened_us`. */
void scanner_begin_escape(struct scanner *scanner, int64_t opened_us);

/* Stops waiting for the rest of what is open. True if that makes an event. */
bool scanner_give_up(struct scanner *scanner, struct event *event);
