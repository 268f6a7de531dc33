/* Recent keys as keycaps at the bottom right, lit while they are down. */
#include "ttycade/media/key_overlay.h"

#include <stdio.h>
#include <string.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/panel.h"
#include "ttycade/core/text.h"

#define LINGER_US SECOND

/* Reversed, so that a keycap stands out without colour too. */
static const struct style DOWN = {
    .ink = PANEL_GOLD, .paper = 0x101018, .bold = true, .reverse = true};
static const struct style UP = {.ink = 0xb8c0d8, .paper = 0x101018, .reverse = true};

static bool shows(const struct key_overlay_key *key, int64_t now_us)
{
    return key->presses > 0 && now_us - LINGER_US < key->released_us;
}

static void press(struct key_overlay *overlay, const char *name, int64_t now_us)
{
    struct key_overlay_key *newest = overlay->keys;
    if (!shows(newest, now_us) || strcmp(newest->name, name) != 0) {
        memmove(newest + 1, newest, sizeof overlay->keys - sizeof *newest);
        snprintf(newest->name, sizeof newest->name, "%s", name);
        newest->presses = 0;
    }
    newest->presses++;
    newest->released_us = NEVER;
}

static void release(struct key_overlay *overlay, const char *name, int64_t now_us)
{
    for (struct key_overlay_key *key = overlay->keys; key < overlay->keys + KEY_OVERLAY_MAX_KEYS;
         key++) {
        if (strcmp(key->name, name) == 0)
            key->released_us = earlier(key->released_us, now_us);
    }
}

void key_overlay_note(struct key_overlay *overlay, const struct event *event, int64_t now_us)
{
    char name[KEY_NAME_SIZE] = "Click";
    bool is_key = event->kind == EVENT_KEY;
    if (is_key)
        key_format(event->key, name);
    if (is_key ? event->phase == PHASE_PRESS : event->mouse.kind == MOUSE_PRESS)
        press(overlay, name, now_us);
    if (is_key ? event->phase == PHASE_RELEASE : event->mouse.kind == MOUSE_RELEASE)
        release(overlay, name, now_us);
}

void key_overlay_draw(const struct key_overlay *overlay, struct scene *scene, int64_t now_us)
{
    scene_zoom_text(scene, stage_text_zoom(&scene->stage));
    int column = scene->stage.columns - 1;
    for (int i = 0; i < KEY_OVERLAY_MAX_KEYS; i++) {
        const struct key_overlay_key *key = &overlay->keys[i];
        char label[2 * KEY_NAME_SIZE];
        if (!shows(key, now_us))
            continue;
        if (key->presses > 1)
            snprintf(label, sizeof label, " %s x%d ", key->name, key->presses);
        else
            snprintf(label, sizeof label, " %s ", key->name);
        column -= text_width(label) + 1;
        scene_text(scene, LAYER_OVERLAY, column, scene->stage.rows - 2,
                   key->released_us == NEVER ? DOWN : UP, "%s", label);
    }
    scene_zoom_text(scene, 1);
}
