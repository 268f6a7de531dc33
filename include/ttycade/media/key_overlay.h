/* The key overlay of ShowKeys: what is being pressed, for viewers who cannot see the keyboard. */
#pragma once

#include <stdint.h>

#include "ttycade/core/event.h"
#include "ttycade/core/scene.h"

enum { KEY_OVERLAY_MAX_KEYS = 5 };

/* A zeroed struct shows nothing. */
struct key_overlay {
    struct key_overlay_key {
        char name[KEY_NAME_SIZE];
        int presses;
        int64_t released_us;      /* NEVER while it is down */
    } keys[KEY_OVERLAY_MAX_KEYS]; /* the newest first */
};

/* Notes keys and clicks going down and up. */
void key_overlay_note(struct key_overlay *overlay, const struct event *event, int64_t now_us);
void key_overlay_draw(const struct key_overlay *overlay, struct scene *scene, int64_t now_us);
