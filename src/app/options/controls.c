/* The controls that work everywhere. */
#include "controls.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const struct control COMMON[COMMON_COUNT] = {
    [COMMON_PAUSE] = {"pause", "p Escape", "pause"},
    [COMMON_HELP] = {"help", "? F1", "show this help"},
    [COMMON_LOOK] = {"look", "g", "change the look"},
    [COMMON_MUTE] = {"mute", "m", "mute"},
    [COMMON_WATCHERS] = {"watchers", "o", "watchers on or off"},
    [COMMON_SNAPSHOT] = {"screenshot", "F12", "save a picture"},
    [COMMON_REPAINT] = {"repaint", "Ctrl+L", "repaint"},
    [COMMON_SUSPEND] = {"suspend", "Ctrl+Z", "suspend"},
    [COMMON_QUIT] = {"quit", "q", "quit"},
};

static void name_keys(struct keys *keys)
{
    for (int verb = 0; verb < keys->count; verb++) {
        struct key first;
        keys->names[verb][0] = '\0';
        if (keymap_keys(&keys->map, verb, &first, 1))
            key_format(first, keys->names[verb]);
    }
}

static void init(struct keys *keys, const struct control *own, bool is_versus)
{
    *keys = (struct keys){.count = COMMON_COUNT};
    memcpy(keys->controls, COMMON, sizeof COMMON);
    for (; own && own->name; own++) {
        assert(keys->count < KEYS_MAX_CONTROLS);
        keys->controls[keys->count] = *own;
        keys->controls[keys->count++].keys = own->is_versus && !is_versus ? NULL : own->keys;
    }
    keymap_init(&keys->map, keys->controls);
    name_keys(keys);
}

void keys_init(struct keys *keys, const struct control *own)
{
    init(keys, own, false);
}

void keys_init_versus(struct keys *keys, const struct control *own)
{
    init(keys, own, true);
}

void keys_init_beside(struct keys *keys, const struct control *own, const struct keys *common)
{
    keys_init(keys, own);
    for (int verb = 0; verb < COMMON_COUNT; verb++)
        keymap_copy(&keys->map, verb, &common->map);
    name_keys(keys);
}

bool keys_bind(struct keys *keys, int verb, const char *names, struct error *error)
{
    bool ok = keymap_bind(&keys->map, verb, names, error);
    name_keys(keys);
    return ok;
}

int keys_verb(const struct keys *keys, const struct event *event)
{
    return event->kind == EVENT_KEY ? keymap_verb(&keys->map, event->key) : -1;
}

int keys_acting_verb(const struct keys *keys, const struct event *event)
{
    int verb = event_is_keystroke(event) ? keys_verb(keys, event) : -1;
    bool may_repeat = verb >= 0 && keys->controls[verb].kind == CONTROL_REPEAT;
    return verb >= 0 && (may_repeat || event->phase != PHASE_REPEAT) ? verb : -1;
}

const char *keys_text(const struct keys *keys, int verb, char text[static KEYS_TEXT_SIZE])
{
    enum { MOST = 4 };
    struct key bound[MOST];
    int count = keymap_keys(&keys->map, verb, bound, MOST);
    text[0] = '\0';
    for (int i = 0; i < count; i++) {
        char name[KEY_NAME_SIZE];
        size_t length = strlen(text);
        snprintf(text + length, KEYS_TEXT_SIZE - length, "%s%s", i ? " " : "",
                 key_format(bound[i], name));
    }
    return text;
}
