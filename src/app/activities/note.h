/* A few centred lines in a panel, over whatever else is on the screen. */
#pragma once

#include "../options/keys.h"
#include "ttycade/core/scene.h"

enum { NOTE_MAX_LINES = 32 };

struct note {
    int count;
    struct {
        struct style style;
        char text[128];
    } lines[NOTE_MAX_LINES];
};

/* Lines of one width line up as a table. */
PRINTF_LIKE(3) void note_add(struct note *note, struct style style, const char *format, ...);
void note_skip(struct note *note);

/* A title, then every control that has a key, the game's first, in as many columns as the stage
 * needs. */
void note_add_keys(struct note *note, const char *title, const struct keys *keys, bool in_kiosk,
                   const struct stage *stage);
void note_draw(const struct note *note, struct scene *scene);
