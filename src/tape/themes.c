/* A table of themes, by the names that VHS gives them. */
#include "themes.h"

#include <ctype.h>

#include "ttycade/core/memory.h"

static const struct {
    const char *name;
    rgb background;
} THEMES[] = {
    {"builtindark", 0x000000},
    {"builtinlight", 0xffffff},
    {"builtinsolarizeddark", 0x002b36},
    {"builtinsolarizedlight", 0xfdf6e3},
    {"catppuccinfrappe", 0x303446},
    {"catppuccinlatte", 0xeff1f5},
    {"catppuccinmacchiato", 0x24273a},
    {"catppuccinmocha", 0x1e1e2e},
    {"dracula", 0x282a36},
    {"github", 0xf4f4f4},
    {"githubdark", 0x101216},
    {"gruvboxdark", 0x282828},
    {"gruvboxlight", 0xfbf1c7},
    {"kanagawa", 0x1f1f28},
    {"monokaipro", 0x2d2a2e},
    {"nord", 0x2e3440},
    {"onedark", 0x282c34},
    {"onehalfdark", 0x282c34},
    {"onehalflight", 0xfafafa},
    {"rosepine", 0x191724},
    {"rosepinedawn", 0xfaf4ed},
    {"rosepinemoon", 0x232136},
    {"tokyonight", 0x1a1b26},
    {"tokyonightday", 0xe1e2e7},
    {"tokyonightstorm", 0x24283b},
    {"ubuntu", 0x300a24},
    {"whimsy", 0x29283b},
    {"zenburn", 0x3f3f3f},
};

static bool is_named(const char *typed, const char *name)
{
    for (; *typed; typed++) {
        if (isalnum((unsigned char)*typed) && tolower((unsigned char)*typed) != *name++)
            return false;
    }
    return *name == '\0';
}

bool theme_background(const char *name, rgb *background)
{
    for (size_t i = 0; i < COUNT_OF(THEMES); i++) {
        if (is_named(name, THEMES[i].name)) {
            *background = THEMES[i].background;
            return true;
        }
    }
    return false;
}
