/* Decoding keys. The kitty protocol is described at sw.kovidgoyal.net/kitty/keyboard-protocol. */
#include "keyboard.h"

#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

#define F(number) (KEYCODE_F1 + (number)-1)

/* CSI or SS3, then one of these. */
static const uint32_t BY_FINAL[] = {
    ['A'] = KEYCODE_UP,  ['B'] = KEYCODE_DOWN, ['C'] = KEYCODE_RIGHT, ['D'] = KEYCODE_LEFT,
    ['F'] = KEYCODE_END, ['H'] = KEYCODE_HOME, ['P'] = F(1),          ['Q'] = F(2),
    ['R'] = F(3),        ['S'] = F(4),         ['Z'] = KEYCODE_TAB,
};

/* CSI, one of these, then a tilde. */
// clang-format off
static const uint32_t BY_NUMBER[] = {
    [1] = KEYCODE_HOME, KEYCODE_INSERT, KEYCODE_DELETE, KEYCODE_END,
    [5] = KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN, KEYCODE_HOME, KEYCODE_END,
    [11] = F(1), F(2), F(3), F(4), F(5),
    [17] = F(6), F(7), F(8), F(9), F(10),
    [23] = F(11), F(12),
};

/* From KITTY_KEYPAD on. */
static const uint32_t KEYPAD[] = {
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9',
    '.', '/', '*', '-', '+', KEYCODE_ENTER, '=', ',',
    KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP, KEYCODE_DOWN, KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN,
    KEYCODE_HOME, KEYCODE_END, KEYCODE_INSERT, KEYCODE_DELETE,
};
// clang-format on

/* Kitty numbers the keys that have no character in Unicode's private use area. */
enum {
    KITTY_FIRST = 0xe000,
    KITTY_CAPS_LOCK = 57358,
    KITTY_NUM_LOCK = 57360,
    KITTY_KEYPAD = 57399,
    KITTY_FIRST_MODIFIER = 57441,
    KITTY_LAST_MODIFIER = 57454,
    KITTY_LAST = 0xf8ff,
};

enum { FIRST_NON_LATIN = 0x370 };

static uint32_t look_up(const uint32_t *codes, size_t count, int index)
{
    return index >= 0 && (size_t)index < count && codes[index] ? codes[index] : KEYCODE_UNKNOWN;
}

static uint32_t lower_case(uint32_t code)
{
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

/* False for a control, and for a number that is no character. */
static bool is_printable(uint32_t code)
{
    char bytes[5];
    text_encode(code, bytes);
    return text_next(&(const char *){bytes}) == code;
}

struct key keyboard_character(uint32_t character)
{
    if (character == '\n')
        return (struct key){KEYCODE_ENTER};
    if (character == '\b')
        return (struct key){KEYCODE_BACKSPACE};
    if (character == '\0')
        return (struct key){KEYCODE_SPACE, MODIFIER_CTRL};
    if (character < ' ' && !strchr("\t\r\033", (int)character))
        return (struct key){lower_case(character + '@'), MODIFIER_CTRL};
    if (character > KEYCODE_BACKSPACE && !is_printable(character))
        return (struct key){KEYCODE_UNKNOWN};
    return (struct key){lower_case(character)};
}

/* The parameter is one more than a set of bits, of which the lowest three are ours too. The locks
 * are overlooked. Super, Hyper and Meta count as Alt, so that a shortcut is not a plain key. */
static unsigned modifiers_of(int parameter)
{
    enum { SUPER_HYPER_META = 8 | 16 | 32 };
    unsigned bits = parameter > 0 ? (unsigned)parameter - 1 : 0;
    return (bits & (MODIFIER_SHIFT | MODIFIER_ALT | MODIFIER_CTRL)) |
           (bits & SUPER_HYPER_META ? MODIFIER_ALT : 0);
}

static uint32_t functional_code(int number)
{
    if ((number >= KITTY_CAPS_LOCK && number <= KITTY_NUM_LOCK) ||
        (number >= KITTY_FIRST_MODIFIER && number <= KITTY_LAST_MODIFIER))
        return KEYCODE_MODIFIER;
    return look_up(KEYPAD, COUNT_OF(KEYPAD), number - KITTY_KEYPAD);
}

/* CSI key : shifted key : key on a US keyboard ; modifiers ; text u */
static struct key kitty_key(const struct sequence *sequence)
{
    const int *names = sequence->parameters[0];
    unsigned modifiers = modifiers_of(sequence->parameters[1][0]);
    int text = sequence->parameters[2][0];
    if (names[0] >= KITTY_FIRST && names[0] <= KITTY_LAST)
        return (struct key){functional_code(names[0]), modifiers};

    int character = (modifiers & MODIFIER_SHIFT) && names[1] ? names[1] : names[0];
    if (text && (text < 0x80 || !character))
        character = text;
    else if (character >= FIRST_NON_LATIN && names[2])
        character = names[2];
    struct key key = keyboard_character((uint32_t)character);
    if (key.code > ' ' && key.code != KEYCODE_BACKSPACE)
        modifiers &= ~(unsigned)MODIFIER_SHIFT;
    return (struct key){key.code, key.modifiers | modifiers};
}

static struct key legacy_key(const struct sequence *sequence)
{
    struct key key = {.modifiers = modifiers_of(sequence->parameters[1][0])};
    char final = sequence->final;
    if (final >= 'a' && final <= 'd') { /* rxvt's shifted arrows */
        final = (char)(final - 'a' + 'A');
        key.modifiers |= MODIFIER_SHIFT;
    } else if (final == 'Z') {
        key.modifiers |= MODIFIER_SHIFT;
    }
    key.code = final == '~' ? look_up(BY_NUMBER, COUNT_OF(BY_NUMBER), sequence->parameters[0][0])
                            : look_up(BY_FINAL, COUNT_OF(BY_FINAL), final);
    return key;
}

struct key keyboard_application_key(const struct sequence *sequence)
{
    /* The keypad sends its characters, Enter among them, 64 places higher. */
    char final = sequence->final;
    if (final == 'M' || (final >= 'j' && final <= 'y'))
        return (struct key){(uint32_t)(final - 64)};
    return legacy_key(sequence);
}

void keyboard_release_all(struct keyboard *keyboard)
{
    for (int i = 0; i < KEYBOARD_MAX_DOWN; i++)
        keyboard->pressed[i].is_down = false;
}

/* A key that is not known takes the place of the one that was heard from longest ago. */
static struct pressed_key *find_pressed(struct keyboard *keyboard, uint32_t identity,
                                        struct key key)
{
    struct pressed_key *oldest = keyboard->pressed;
    for (int i = 0; i < KEYBOARD_MAX_DOWN; i++) {
        struct pressed_key *pressed = &keyboard->pressed[i];
        if (pressed->identity == identity)
            return pressed;
        oldest = pressed->heard_us < oldest->heard_us ? pressed : oldest;
    }
    *oldest = (struct pressed_key){identity, key};
    return oldest;
}

/* xterm.js sends the repeats of a key with text as presses, and WezTerm those of every key. But a
 * release may have been lost, and the protocol lets a terminal send none for three of the keys. */
static bool is_still_down(const struct pressed_key *pressed, int64_t now_us)
{
    uint32_t identity = pressed->identity;
    bool may_lack_release =
        identity == KEYCODE_ENTER || identity == KEYCODE_TAB || identity == KEYCODE_BACKSPACE;
    return pressed->is_down && now_us - pressed->heard_us <= KEYBOARD_LONGEST_DELAY_US &&
           (pressed->was_ever_released || !may_lack_release);
}

struct event keyboard_event(struct keyboard *keyboard, const struct sequence *sequence,
                            int64_t now_us)
{
    enum { TYPE_REPEAT = 2, TYPE_RELEASE = 3 };
    bool is_kitty = sequence->final == 'u';
    struct key key = is_kitty ? kitty_key(sequence) : legacy_key(sequence);
    struct event event = {.kind = EVENT_KEY, .key = key, .phase = PHASE_TYPED};
    uint32_t identity = is_kitty ? (uint32_t)sequence->parameters[0][0] : key.code;
    int type = sequence->parameters[1][1];
    keyboard->reports_releases |= type != 0;
    /* No key is behind the text from an input method. */
    if (identity == 0 || !keyboard->reports_releases)
        return event;

    struct pressed_key *pressed = find_pressed(keyboard, identity, key);
    if (type == TYPE_RELEASE) {
        event.phase = PHASE_RELEASE;
        pressed->was_ever_released = true;
        /* In xterm.js, a key that went down as '?' comes up as '/' if Shift came up first. */
        if (!pressed->is_down)
            keyboard_release_all(keyboard);
    } else if (type == TYPE_REPEAT || is_still_down(pressed, now_us)) {
        event.phase = PHASE_REPEAT;
    } else {
        event.phase = PHASE_PRESS;
        pressed->key = key;
    }
    pressed->is_down = type != TYPE_RELEASE;
    pressed->heard_us = now_us;
    event.key = pressed->key;
    return event;
}
