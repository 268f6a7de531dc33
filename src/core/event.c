/* The names of keys. */
#include "ttycade/core/event.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* Where a key has two names, the first is the one shown. */
static const struct {
    const char *name;
    uint32_t code;
} NAMED_KEYS[] = {
    {"Space", KEYCODE_SPACE},    {"Enter", KEYCODE_ENTER},         {"Return", KEYCODE_ENTER},
    {"Tab", KEYCODE_TAB},        {"Escape", KEYCODE_ESCAPE},       {"Esc", KEYCODE_ESCAPE},
    {"Up", KEYCODE_UP},          {"Down", KEYCODE_DOWN},           {"Left", KEYCODE_LEFT},
    {"Right", KEYCODE_RIGHT},    {"Home", KEYCODE_HOME},           {"End", KEYCODE_END},
    {"PageUp", KEYCODE_PAGE_UP}, {"PageDown", KEYCODE_PAGE_DOWN},  {"Insert", KEYCODE_INSERT},
    {"Delete", KEYCODE_DELETE},  {"Backspace", KEYCODE_BACKSPACE}, {"Comma", ','},
    {"Semicolon", ';'},
};

static const struct {
    const char *prefix;
    unsigned modifier;
} MODIFIERS[] = {{"Ctrl+", MODIFIER_CTRL}, {"Alt+", MODIFIER_ALT}, {"Shift+", MODIFIER_SHIFT}};

/* Takes one "Ctrl+" or "Ctrl-" off the name; 0 if it starts with no modifier. */
static unsigned take_modifier(const char **name)
{
    for (size_t i = 0; i < COUNT_OF(MODIFIERS); i++) {
        size_t length = strlen(MODIFIERS[i].prefix) - 1;
        if (strncasecmp(*name, MODIFIERS[i].prefix, length) == 0 &&
            ((*name)[length] == '+' || (*name)[length] == '-')) {
            *name += length + 1;
            return MODIFIERS[i].modifier;
        }
    }
    return 0;
}

/* 0 if the name is not a key's. */
static uint32_t parse_code(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (text_is(name, NAMED_KEYS[i].name))
            return NAMED_KEYS[i].code;
    int number;
    if (tolower((unsigned char)*name) == 'f' && text_to_int(name + 1, 1, 12, &number))
        return (uint32_t)(KEYCODE_F1 + number - 1);
    const char *rest = name;
    uint32_t code = *name ? text_next(&rest) : 0;
    if (*rest || (code == '?' && *name != '?'))
        return 0;
    return code < 0x80 ? (uint32_t)tolower((int)code) : code;
}

bool key_parse(const char *name, struct key *key)
{
    struct key parsed = {0};
    for (unsigned modifier; (modifier = take_modifier(&name));)
        parsed.modifiers |= modifier;
    parsed.code = parse_code(name);
    if (parsed.code)
        *key = parsed;
    return parsed.code != 0;
}

static void name_code(struct key key, char *name, size_t size)
{
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == key.code) {
            snprintf(name, size, "%s", NAMED_KEYS[i].name);
            return;
        }
    }
    if (key.code >= KEYCODE_F1 && key.code <= KEYCODE_F12)
        snprintf(name, size, "F%d", (int)(key.code - KEYCODE_F1 + 1));
    else if (key.code < ' ' || key.code > KEYCODE_F12)
        snprintf(name, size, "?");
    else if (key.code < 0x80 && key.modifiers)
        snprintf(name, size, "%c", toupper((int)key.code));
    else
        text_encode(key.code, name);
}

const char *key_format(struct key key, char name[static KEY_NAME_SIZE])
{
    char *end = name;
    for (size_t i = 0; i < COUNT_OF(MODIFIERS); i++)
        if (key.modifiers & MODIFIERS[i].modifier)
            end = stpcpy(end, MODIFIERS[i].prefix);
    name_code(key, end, (size_t)(name + KEY_NAME_SIZE - end));
    return name;
}

bool key_equals(struct key a, struct key b)
{
    return a.code == b.code && a.modifiers == b.modifiers;
}

bool event_is_keystroke(const struct event *event)
{
    return event->kind == EVENT_KEY && event->phase != PHASE_RELEASE &&
           event->key.code != KEYCODE_MODIFIER;
}

bool event_is_interrupt(const struct event *event)
{
    return event_is_keystroke(event) && event->key.modifiers & MODIFIER_CTRL &&
           (event->key.code == 'c' || event->key.code == '\\');
}
