/* Chooses the look and the colour depth, from what the user asked and the terminal said. */
#pragma once

#include "../options/settings.h"
#include "ttycade/term/probe.h"
#include "ttycade/term/terminal.h"

struct looks_asked {
    int look, depth; /* as in struct settings */
};

struct looks_choice {
    struct display_mode mode;
    bool slow_link;
    const char *why_look, *why_depth;
};

/* The best that the terminal can show. */
struct looks_choice looks_choose(struct looks_asked asked, const struct probe *probe,
                                 struct terminal_size size);

/* Gives up one more thing for a slow link: ambient effects, then colours, then the look. Sixel has
 * no depth to give, so it goes right after the effects. What was asked for is never given up.
 * False when nothing is left. */
bool looks_economize(struct looks_choice *choice, struct looks_asked asked,
                     const struct probe *probe);

/* The look after this one, among those that the terminal can show. */
enum look looks_next(const struct display_mode *mode, const struct probe *probe,
                     struct terminal_size size);
