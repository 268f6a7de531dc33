/* Reading the values of the settings that dress a clip. */
#include <cJSON.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "parser.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { MAX_SIDE = 8192, MAX_BORDER = 1000, MAX_RADIUS = 200 };

static bool set_width(struct tape *tape, struct tape_word value)
{
    tape->size_word = value;
    return text_to_int(value.text, 1, MAX_SIDE, &tape->style.dressing.width);
}

static bool set_height(struct tape *tape, struct tape_word value)
{
    tape->size_word = value;
    return text_to_int(value.text, 1, MAX_SIDE, &tape->style.dressing.height);
}

static bool set_padding(struct tape *tape, struct tape_word value)
{
    return text_to_int(value.text, 0, MAX_BORDER, &tape->style.dressing.padding);
}

static bool set_margin(struct tape *tape, struct tape_word value)
{
    return text_to_int(value.text, 0, MAX_BORDER, &tape->style.dressing.margin);
}

static bool set_border_radius(struct tape *tape, struct tape_word value)
{
    return text_to_int(value.text, 0, MAX_RADIUS, &tape->style.dressing.radius);
}

static bool set_window_bar_size(struct tape *tape, struct tape_word value)
{
    return text_to_int(value.text, 0, MAX_BORDER, &tape->style.dressing.bar_size);
}

static bool set_window_bar(struct tape *tape, struct tape_word value)
{
    static const char *const NAMES[] = {"None", "Colorful", "ColorfulRight", "Rings", "RingsRight"};
    for (enum window_bar bar = 0; bar < COUNT_OF(NAMES); bar++) {
        if (text_is(value.text, NAMES[bar])) {
            tape->style.dressing.bar = bar;
            return true;
        }
    }
    return false;
}

/* "#rrggbb" or "#rgb". `text` may be NULL. */
static bool read_color(const char *text, rgb *color)
{
    uint64_t digits;
    if (!text_starts_with(text, "#"))
        return false;
    if (text_to_hex(text + 1, 6, &digits))
        *color = (rgb)digits;
    else if (text_to_hex(text + 1, 3, &digits))
        *color = 0x11 * rgb_of((int)digits >> 8, (int)digits >> 4 & 0xf, (int)digits & 0xf);
    else
        return false;
    return true;
}

static bool set_margin_fill(struct tape *tape, struct tape_word value)
{
    bool is_file = *value.text && *value.text != '#';
    tape->margin_file = is_file ? value : (struct tape_word){0};
    return is_file || read_color(value.text, &tape->style.dressing.margin_color);
}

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

static bool theme_background(const char *name, rgb *background)
{
    for (size_t i = 0; i < COUNT_OF(THEMES); i++) {
        if (is_named(name, THEMES[i].name)) {
            *background = THEMES[i].background;
            return true;
        }
    }
    return false;
}

static bool set_theme(struct tape *tape, struct tape_word value)
{
    rgb *background = &tape->style.dressing.background;
    if (*value.text != '{')
        return theme_background(value.text, background);
    cJSON *theme = cJSON_Parse(value.text);
    bool ok =
        read_color(cJSON_GetStringValue(cJSON_GetObjectItem(theme, "background")), background);
    cJSON_Delete(theme);
    return ok;
}

/* As in VHS, it is a percentage with or without the sign. */
static bool set_loop_offset(struct tape *tape, struct tape_word value)
{
    char *end;
    double percent = strtod(value.text, &end);
    bool ok = end > value.text && strlen(end) == (*end == '%') && percent >= 0 && percent <= 100;
    if (ok)
        tape->style.loop_permille = (int)(percent * 10) % 1000;
    return ok;
}

const struct dressing_setting DRESSING_SETTINGS[] = {
    {"Width", "a number from 1 to 8192", set_width},
    {"Height", "a number from 1 to 8192", set_height},
    {"Padding", "a number from 0 to 1000", set_padding},
    {"Margin", "a number from 0 to 1000", set_margin},
    {"MarginFill", "a colour such as #674eff, or a PNG file", set_margin_fill},
    {"BorderRadius", "a number from 0 to 200", set_border_radius},
    {"WindowBar", "Colorful, ColorfulRight, Rings, RingsRight or None", set_window_bar},
    {"WindowBarSize", "a number from 0 to 1000", set_window_bar_size},
    {"Theme", "a theme in ttycade-tape(5), or {\"background\": \"#282a36\"}", set_theme},
    {"LoopOffset", "a percentage from 0 to 100", set_loop_offset},
    {0},
};
