/* What we know of particular terminals and multiplexers: how each is recognised, and what it draws
 * correctly. docs/terminals.md says which of this was seen, and which was read. */
#pragma once

#include <stdbool.h>

enum trait {
    DRAWS_SIXEL = 1 << 0,    /* small images keep their places, beside and over each other */
    BREAKS_SIXEL = 1 << 1,   /* it reports sixel, but the picture would be broken */
    DRAWS_KITTY = 1 << 2,    /* it moves and layers images as the kitty graphics protocol says */
    DRAWS_SEXTANTS = 1 << 3, /* by itself, whatever the font */
    DRAWS_24BIT = 1 << 4,
    LACKS_BLOCKS = 1 << 5,     /* its usual fonts have no half blocks */
    PRINTS_QUERIES = 1 << 6,   /* it shows the text of DCS, APC and DECRQM sequences */
    IS_MULTIPLEXER = 1 << 7,   /* it answers queries itself, and draws on another terminal */
    POINTS_AT_PIXELS = 1 << 8, /* if it has mode 1016, that counts the same pixels as its images */
    RESENDS_ROWS = 1 << 9,     /* for a change to one cell, it sends the whole row on */
    BREAKS_KITTY = 1 << 10,    /* it reports kitty graphics, but the picture would be broken */
    LEAKS_ON_MOVES = 1 << 11,  /* it loses memory when a kitty placement replaces another */
    ANCHORS_IMAGES = 1 << 12,  /* kitty placements follow a Unicode placeholder, as tmux needs */
};

struct known_terminal {
    const char *id; /* the look that a player chose is stored under it, so it never changes */
    const char *name;
    unsigned traits;

    /* How its answer to XTVERSION begins, in any letter case; or NULL. */
    const char *version_prefix;

    /* For one that does not answer that: the first two numbers of its answer to DA2. */
    int model, first_version, last_version;

    /* Unless 0, the least release that may follow the prefix: 30607 for 3.6.7. */
    int first_release;
};

/* These never return NULL. What they do not recognise is UNKNOWN_TERMINAL, which has no traits. */
const struct known_terminal *known_terminal_by_version(const char *xtversion);
const struct known_terminal *known_terminal_by_model(int model, int version);
const struct known_terminal *known_terminal_by_id(const char *id);

extern const struct known_terminal UNKNOWN_TERMINAL;
