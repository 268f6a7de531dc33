/* Binding keys to verbs. */
#include "ttycade/input/keymap.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static const char SEPARATORS[] = " \t,";

/* Removes every binding of the verb, and that of the key. */
static void unbind(struct keymap *keymap, int verb, struct key key)
{
    int kept = 0;
    for (int i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].verb != verb && !key_equals(keymap->bindings[i].key, key))
            keymap->bindings[kept++] = keymap->bindings[i];
    keymap->count = kept;
}

static bool bind_one(struct keymap *keymap, int verb, const char *name, struct error *error)
{
    struct key key;
    if (!key_parse(name, &key))
        return error_set(error, "no key is called '%s'; write them as in a, Space, F5 or Ctrl+X",
                         name);
    if ((key.modifiers & MODIFIER_SHIFT) && key.code > ' ' && key.code < KEYCODE_UP)
        return error_set(error, "for '%s', write the character it types; A and a are one key",
                         name);
    unbind(keymap, -1, key);
    if (keymap->count == KEYMAP_MAX_KEYS)
        return error_set(error, "too many keys; the limit is %d", KEYMAP_MAX_KEYS);
    keymap->bindings[keymap->count++] = (struct binding){key, verb};
    return true;
}

bool keymap_bind(struct keymap *keymap, int verb, const char *keys, struct error *error)
{
    if (keys[strspn(keys, SEPARATORS)] == '\0')
        return error_set(error, "expected a key, or none; ',' is Comma and ';' is Semicolon");
    struct keymap changed = *keymap;
    unbind(&changed, verb, (struct key){0});

    char *names = memory_copy_text(keys);
    char *rest = NULL;
    bool ok = true;
    for (char *name = strtok_r(names, SEPARATORS, &rest); ok && name;
         name = strtok_r(NULL, SEPARATORS, &rest))
        ok = text_is(name, "none") || bind_one(&changed, verb, name, error);
    free(names);
    if (ok)
        *keymap = changed;
    return ok;
}

void keymap_copy(struct keymap *keymap, int verb, const struct keymap *from)
{
    unbind(keymap, verb, (struct key){0});
    for (int i = 0; i < from->count && keymap->count < KEYMAP_MAX_KEYS; i++) {
        if (from->bindings[i].verb == verb) {
            unbind(keymap, -1, from->bindings[i].key);
            keymap->bindings[keymap->count++] = from->bindings[i];
        }
    }
}

void keymap_init(struct keymap *keymap, const struct control *controls)
{
    *keymap = (struct keymap){0};
    for (int verb = 0; controls[verb].name; verb++) {
        const char *keys = controls[verb].keys;
        struct error error;
        UNUSED bool defaults_are_valid = !keys || keymap_bind(keymap, verb, keys, &error);
        assert(defaults_are_valid);
    }
}

static int exact_verb(const struct keymap *keymap, struct key key)
{
    for (int i = 0; i < keymap->count; i++)
        if (key_equals(keymap->bindings[i].key, key))
            return keymap->bindings[i].verb;
    return -1;
}

/* What a key that is bound to nothing stands for: a Cyrillic letter for the key in the same place
 * on a US keyboard, and a digit for the arrow that shares its key on the keypad. */
static uint32_t code_in_same_place(uint32_t code)
{
    enum { CAPITAL_A = 0x410, SMALL_A = 0x430, SMALL_YA = 0x44f };
    static const char FROM_A_TO_YA[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z";
    static const uint32_t OTHERS[][2] = {
        {'2', KEYCODE_DOWN}, {'4', KEYCODE_LEFT}, {'6', KEYCODE_RIGHT},
        {'8', KEYCODE_UP},   {0x456, 's'},        {0x406, 's'}, /* the Ukrainian I */
        {0x45e, 'o'},        {0x40e, 'o'},                      /* the Belarusian short U */
    };
    if (code >= CAPITAL_A && code <= SMALL_YA)
        return (uint32_t)FROM_A_TO_YA[(code - CAPITAL_A) % (SMALL_A - CAPITAL_A)];
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++)
        if (OTHERS[i][0] == code)
            return OTHERS[i][1];
    return code;
}

int keymap_verb(const struct keymap *keymap, struct key key)
{
    int verb = exact_verb(keymap, key);
    key.modifiers &= ~(unsigned)MODIFIER_SHIFT;
    verb = verb >= 0 ? verb : exact_verb(keymap, key);
    key.code = code_in_same_place(key.code);
    return verb >= 0 ? verb : exact_verb(keymap, key);
}

int keymap_keys(const struct keymap *keymap, int verb, struct key *keys, int capacity)
{
    int count = 0;
    for (int i = 0; i < keymap->count && count < capacity; i++)
        if (keymap->bindings[i].verb == verb)
            keys[count++] = keymap->bindings[i].key;
    return count;
}
