/* The table of terminals. */
#include "ttycade/term/known_terminals.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ttycade/core/memory.h"

const struct known_terminal UNKNOWN_TERMINAL = {"unknown", "an unknown terminal"};

/* The first row that matches counts. */
// clang-format off
static const struct known_terminal TERMINALS[] = {
    {"xterm",     "xterm",            DRAWS_SIXEL | POINTS_AT_PIXELS,             "XTerm("},
    {"mlterm",    "mlterm",           DRAWS_SIXEL,                                "mlterm",   24, 279, 279},
    {"foot",      "foot",             DRAWS_SIXEL | DRAWS_SEXTANTS | DRAWS_24BIT |
                                      POINTS_AT_PIXELS,                           "foot"},
    {"wezterm",   "WezTerm",          DRAWS_SIXEL | DRAWS_SEXTANTS | DRAWS_24BIT, "WezTerm"},
    {"xtermjs",   "xterm.js",         DRAWS_24BIT | BREAKS_KITTY,                 "xterm.js", 0, 276, 276},
    {"windows",   "Windows Terminal", DRAWS_SIXEL | DRAWS_24BIT,                  NULL,       0, 10, 10},
    {"kitty",     "kitty",            DRAWS_KITTY | DRAWS_SEXTANTS | DRAWS_24BIT |
                                      POINTS_AT_PIXELS | ANCHORS_IMAGES,          "kitty",    .first_release = 3801},
    {"kitty",     "kitty",            DRAWS_KITTY | DRAWS_SEXTANTS | DRAWS_24BIT |
                                      POINTS_AT_PIXELS,                           "kitty"},
    {"ghostty",   "Ghostty",          DRAWS_KITTY | DRAWS_SEXTANTS | DRAWS_24BIT, "ghostty",  .first_release = 10400},
    {"ghostty",   "Ghostty",          DRAWS_KITTY | DRAWS_SEXTANTS | DRAWS_24BIT |
                                      LEAKS_ON_MOVES,                             "ghostty"},
    {"konsole",   "Konsole",          DRAWS_KITTY | DRAWS_SEXTANTS | DRAWS_24BIT |
                                      BREAKS_SIXEL,                               "Konsole"},
    {"vte",       "VTE",              DRAWS_SEXTANTS | DRAWS_24BIT,               "VTE",      65, 6000, 9999},
    {"vte",       "VTE",              DRAWS_SEXTANTS | DRAWS_24BIT,               NULL,       61, 7000, 9999},
    {"alacritty", "Alacritty",        DRAWS_SEXTANTS | DRAWS_24BIT,               NULL,       0, 2300, 3999},
    {"alacritty", "Alacritty",        DRAWS_24BIT,                                NULL,       0, 1000, 2299},
    {"iterm2",    "iTerm2",           DRAWS_SEXTANTS | DRAWS_24BIT |
                                      BREAKS_KITTY,                               "iTerm2",   .first_release = 30607},
    {"iterm2",    "iTerm2",           DRAWS_24BIT | BREAKS_KITTY,                 "iTerm2"},
    {"apple",     "Terminal.app",     PRINTS_QUERIES,                             "Apple",    1, 95, 95},
    {"putty",     "PuTTY",            PRINTS_QUERIES,                             NULL,       0, 136, 136},
    {"linux",     "the Linux console", PRINTS_QUERIES | LACKS_BLOCKS},

    {"tmux",      "tmux",             IS_MULTIPLEXER | BREAKS_SIXEL,              "tmux",     84, 0, 1},
    {"screen",    "screen",           IS_MULTIPLEXER | BREAKS_SIXEL,              "screen",   83, 1, 999999},
    {"zellij",    "zellij",           IS_MULTIPLEXER | BREAKS_SIXEL |
                                      RESENDS_ROWS,                               "Zellij"},
    {"mosh",      "mosh",             IS_MULTIPLEXER | BREAKS_SIXEL,              NULL,       1, 10, 10},
};
// clang-format on

/* The first three numbers, as two decimal digits each. */
static int release_in(const char *text)
{
    int release = 0;
    text += strcspn(text, "0123456789");
    for (int i = 0; i < 3; i++) {
        char *end;
        unsigned long number = strtoul(text, &end, 10);
        release = release * 100 + (number < 99 ? (int)number : 99);
        text = *end == '.' ? end + 1 : "";
    }
    return release;
}

const struct known_terminal *known_terminal_by_version(const char *xtversion)
{
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        const char *prefix = TERMINALS[i].version_prefix;
        if (prefix && strncasecmp(xtversion, prefix, strlen(prefix)) == 0 &&
            release_in(xtversion + strlen(prefix)) >= TERMINALS[i].first_release)
            return &TERMINALS[i];
    }
    return &UNKNOWN_TERMINAL;
}

const struct known_terminal *known_terminal_by_model(int model, int version)
{
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        const struct known_terminal *row = &TERMINALS[i];
        if (row->last_version > 0 && model == row->model && version >= row->first_version &&
            version <= row->last_version)
            return row;
    }
    return &UNKNOWN_TERMINAL;
}

const struct known_terminal *known_terminal_by_id(const char *id)
{
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++)
        if (strcmp(id, TERMINALS[i].id) == 0)
            return &TERMINALS[i];
    return &UNKNOWN_TERMINAL;
}
