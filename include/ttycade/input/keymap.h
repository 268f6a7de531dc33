/* Which key does what: a table of controls' default keys, and the user's changes to them. */
#pragma once

#include "ttycade/core/action.h"
#include "ttycade/core/error.h"
#include "ttycade/core/event.h"

enum { KEYMAP_MAX_KEYS = 96 };

/* A plain value: copy it freely. */
struct keymap {
    int count;
    struct binding {
        struct key key;
        int verb;
    } bindings[KEYMAP_MAX_KEYS];
};

void keymap_init(struct keymap *keymap, const struct control *controls);

/* Replaces a verb's keys, taking them from other verbs. `keys` is their names, separated by blanks
 * or commas, or "none". A failure changes nothing. */
bool keymap_bind(struct keymap *keymap, int verb, const char *keys, struct error *error);

/* The same, with the keys that the verb has in another keymap. */
void keymap_copy(struct keymap *keymap, int verb, const struct keymap *from);

/* -1 if the key does nothing. Shift is overlooked unless the key is bound with it. */
int keymap_verb(const struct keymap *keymap, struct key key);

/* Stores a verb's first keys, in the order they were given, and returns how many it stored. */
int keymap_keys(const struct keymap *keymap, int verb, struct key *keys, int capacity);
