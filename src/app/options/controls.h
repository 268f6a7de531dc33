/* The keys in force: the controls that work everywhere, then a game's own, in one keymap. */
#pragma once

#include "ttycade/input/keymap.h"

/* A game's verb is numbered COMMON_COUNT higher here than in its own table. */
enum {
    COMMON_PAUSE,
    COMMON_HELP,
    COMMON_LOOK,
    COMMON_MUTE,
    COMMON_WATCHERS,
    COMMON_SNAPSHOT,
    COMMON_REPAINT,
    COMMON_SUSPEND,
    COMMON_QUIT,
    COMMON_COUNT,
};

enum { KEYS_MAX_CONTROLS = 32, KEYS_TEXT_SIZE = 64 };

struct keys {
    int count;
    struct control controls[KEYS_MAX_CONTROLS + 1];
    struct keymap map;
    char names[KEYS_MAX_CONTROLS][KEY_NAME_SIZE]; /* by verb: the first key, or "" */
};

/* `own` may be NULL. */
void keys_init(struct keys *keys, const struct control *own);

/* The same, with the keys of the controls that are only for a game for two. */
void keys_init_versus(struct keys *keys, const struct control *own);

/* For a screen that is not a game: its own controls, with the common ones as `common` has them. */
void keys_init_beside(struct keys *keys, const struct control *own, const struct keys *common);

/* As keymap_bind(). */
bool keys_bind(struct keys *keys, int verb, const char *names, struct error *error);

/* The verb of a keystroke or release; -1 for any other event, or a key that does nothing. */
int keys_verb(const struct keys *keys, const struct event *event);

/* The same, but also -1 for a release, and for a repeat of a control that is not CONTROL_REPEAT. */
int keys_acting_verb(const struct keys *keys, const struct event *event);

/* The names of a verb's first few keys, as in "Left a h". Returns `text`. */
const char *keys_text(const struct keys *keys, int verb, char text[static KEYS_TEXT_SIZE]);
