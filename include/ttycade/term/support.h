/* What a terminal can be trusted to show, and why. These are pure functions of the probe. */
#pragma once

#include "ttycade/term/probe.h"

struct support {
    enum trust {
        TRUST_NONE,   /* the picture would be broken */
        TRUST_UNSURE, /* it may work: the player may try it, but it is never the default */
        TRUST_FULL,
    } trust;
    const char *why; /* to follow "because" */
};

struct support support_half_blocks(const struct probe *probe);
struct support support_sextants(const struct probe *probe);
struct support support_sixel(const struct probe *probe, struct terminal_size size);
struct support support_kitty_graphics(const struct probe *probe, struct terminal_size size);
