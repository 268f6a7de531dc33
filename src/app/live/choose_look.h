/* Chooses the look and the colour depth, from what the user asked and the terminal said. */
#pragma once

#include "../options/settings.h"
#include "ttycade/term/support.h"

struct looks_asked {
    int look, depth; /* as in struct settings */
    int remembered;  /* the look last chosen with its key in this terminal, or AUTOMATIC */
    bool is_kiosk;   /* the window's size is a stranger's word, so the picture is kept smaller */
};

struct looks_choice {
    struct display_mode mode;
    bool slow_link;
    const char *why_look, *why_depth;
};

/* The best that the terminal can show. */
struct looks_choice looks_choose(struct looks_asked asked, const struct probe *probe,
                                 struct terminal_size size);

/* Whether a look can be shown in this terminal, by this build and with these settings. */
struct support looks_support(enum look look, struct looks_asked asked, const struct probe *probe,
                             struct terminal_size size);

/* The look after this one, among those that the terminal may be able to show. */
enum look looks_next(enum look look, struct looks_asked asked, const struct probe *probe,
                     struct terminal_size size);

/* Gives up one more thing for a slow link: ambient effects, images, 24-bit colour, sextants, 256
 * colours, then half blocks. What was asked for is never given up. False when nothing is left. */
bool looks_economize(struct looks_choice *choice, struct looks_asked asked,
                     const struct probe *probe);

/* In bytes a second, what a link must carry before a mode is even tried. Mostly 0. */
int64_t looks_least_rate(const struct display_mode *mode, struct looks_asked asked);
