/* A few centred lines in a panel, over whatever else is on the screen. */
#pragma once

#include "ttycade/core/scene.h"

enum { TEXT_PANEL_MAX_LINES = 32 };

struct text_panel {
    int rows_above; /* kept clear */
    int count;
    struct {
        struct style style;
        char text[128];
    } lines[TEXT_PANEL_MAX_LINES];
};

/* Lines of one width line up as a table. */
PRINTF_LIKE(3)
void text_panel_add(struct text_panel *panel, struct style style, const char *format, ...);
void text_panel_skip(struct text_panel *panel);

void text_panel_draw(const struct text_panel *panel, struct scene *scene);
