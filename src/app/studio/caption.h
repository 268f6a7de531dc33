/* The key overlay of ShowKeys: what is being pressed, for viewers who cannot see the keyboard. */
#pragma once

#include <stdint.h>

#include "ttycade/core/event.h"
#include "ttycade/core/scene.h"

enum { CAPTION_MAX_KEYS = 5 };

/* A zeroed struct shows nothing. */
struct caption {
    struct caption_key {
        char name[KEY_NAME_SIZE];
        int presses;
        int64_t released_us;  /* NEVER while it is down */
    } keys[CAPTION_MAX_KEYS]; /* the newest first */
};

/* Notes keys and clicks going down and up. */
void caption_note(struct caption *caption, const struct event *event, int64_t now_us);
void caption_draw(const struct caption *caption, struct scene *scene, int64_t now_us);
