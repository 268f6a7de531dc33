/* One thing that came from the keyboard, the mouse, a tape or the terminal itself. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A key is its Unicode character, with ASCII letters in lower case, or one of these. */
enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_SPACE = ' ',
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_F1, /* and so on, up to: */
    KEYCODE_F12 = KEYCODE_F1 + 11,
    KEYCODE_MODIFIER, /* Shift, Ctrl or the like on its own */
    KEYCODE_UNKNOWN,
};

/* Shift is reported only where it does not change the character: Shift+Tab, but plain '?'. */
enum { MODIFIER_SHIFT = 1, MODIFIER_ALT = 2, MODIFIER_CTRL = 4 };

struct key {
    uint32_t code;
    unsigned modifiers;
};

enum key_phase {
    PHASE_TYPED, /* a press or a repeat, from a terminal that will report no release */
    PHASE_PRESS,
    PHASE_REPEAT,
    PHASE_RELEASE,
};

enum mouse_kind { MOUSE_MOVE, MOUSE_PRESS, MOUSE_RELEASE, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };

struct mouse {
    enum mouse_kind kind;
    int column, row;        /* from 0 */
    int offset_x, offset_y; /* real pixels from the middle of the cell; 0 if only cells are told */
};

enum reply_kind {
    REPLY_STATUS,         /* CSI 0 n: an acknowledgement */
    REPLY_ATTRIBUTES,     /* CSI ? values c */
    REPLY_MODEL,          /* CSI > model ; version ; more c */
    REPLY_VERSION,        /* DCS > | text ST */
    REPLY_POSITION,       /* CSI row ; column R, below the first row */
    REPLY_KITTY_GRAPHICS, /* APC G text ST */
    REPLY_KEYBOARD,       /* CSI ? flags u */
    REPLY_MODE,           /* CSI ? mode ; state $ y */
    REPLY_SIXEL_LIMIT,    /* CSI ? item ; status ; values S */
    REPLY_WINDOW,         /* CSI what ; height ; width t */
    REPLY_PEN,            /* DCS 1 $ r values m ST: every number in it, however separated */
    REPLY_BACKGROUND,     /* OSC 11 ; rgb:... ST: red, green and blue, from 0 to 255 */
    REPLY_OTHER,
};

enum { REPLY_MAX_VALUES = 24, REPLY_TEXT_SIZE = 40 };

struct reply {
    enum reply_kind kind;
    int count;
    int values[REPLY_MAX_VALUES]; /* zero past `count` */
    char text[REPLY_TEXT_SIZE];   /* printable ASCII, cut to fit */
};

/* A paste is one event, at its start: what was pasted is never taken for keys. */
enum event_kind { EVENT_KEY, EVENT_MOUSE, EVENT_FOCUS, EVENT_PASTE, EVENT_REPLY };

struct event {
    enum event_kind kind;
    union {
        struct {
            struct key key;
            enum key_phase phase;
        };
        struct mouse mouse;
        bool focused;
        struct reply reply;
    };
};

enum { KEY_NAME_SIZE = 32 };

/* Reads "q", "?", "Space", "left", "F12", "Ctrl+L", "Shift+Tab" and the like, in any case. */
bool key_parse(const char *name, struct key *key);

/* The name to show for a key, which key_parse() reads back. Returns `name`. */
const char *key_format(struct key key, char name[static KEY_NAME_SIZE]);

bool key_equals(struct key a, struct key b);

/* Whether this is a key going down or repeating, other than a modifier on its own. */
bool event_is_keystroke(const struct event *event);

/* What the terminal driver would have made a signal of. No setting takes these away. */
bool event_is_interrupt(const struct event *event);
