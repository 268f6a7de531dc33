/* Decoding keys. The kitty protocol is described at sw.kovidgoyal.net/kitty/keyboard-protocol. */
#include "key_decode.h"

#include <string.h>

#include "ttycade/core/memory.h"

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
    bool is_c1_control = character >= 0x80 && character < 0xa0; /* its name would be an escape */
    if (is_c1_control || character >= KEYCODE_UP)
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

static struct key match_press(struct keyboard *keyboard, struct pressed_key now, bool is_press)
{
    for (int i = 0; i < KEYBOARD_MAX_DOWN; i++) {
        if (keyboard->pressed[i].identity != now.identity)
            continue;
        if (!is_press)
            return keyboard->pressed[i].key;
        keyboard->pressed[i].identity = 0;
    }
    keyboard->pressed[keyboard->next_slot] = now;
    keyboard->next_slot = (keyboard->next_slot + 1) % KEYBOARD_MAX_DOWN;
    return now.key;
}

struct event keyboard_event(struct keyboard *keyboard, const struct sequence *sequence)
{
    enum { TYPE_REPEAT = 2, TYPE_RELEASE = 3 };
    bool is_kitty = sequence->final == 'u';
    struct key key = is_kitty ? kitty_key(sequence) : legacy_key(sequence);
    struct event event = {.kind = EVENT_KEY, .key = key, .phase = PHASE_TYPED};
    uint32_t identity = is_kitty ? (uint32_t)sequence->parameters[0][0] : key.code;
    if (identity == 0) /* text from an input method, with no key behind it */
        return event;

    int type = sequence->parameters[1][1];
    keyboard->reports_releases |= type != 0;
    event.key = match_press(keyboard, (struct pressed_key){identity, key}, type < TYPE_REPEAT);
    if (type == TYPE_RELEASE)
        event.phase = PHASE_RELEASE;
    else if (type == TYPE_REPEAT)
        event.phase = PHASE_REPEAT;
    else if (keyboard->reports_releases)
        event.phase = PHASE_PRESS;
    return event;
}
