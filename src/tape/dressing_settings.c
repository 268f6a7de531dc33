/* Reading the values of the settings that dress a clip. */
#include <cJSON.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "parser.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { MAX_BORDER = 1000, MAX_RADIUS = 200 };

static bool set_width(struct tape *tape, struct tape_word value)
{
    tape->size_word = value;
    return text_to_int(value.text, 1, PICTURE_MAX_SIDE, &tape->style.dressing.width);
}

static bool set_height(struct tape *tape, struct tape_word value)
{
    tape->size_word = value;
    return text_to_int(value.text, 1, PICTURE_MAX_SIDE, &tape->style.dressing.height);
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

/* From VHS's themes.json. Where it has two backgrounds under names that are spelt alike, both must
 * be here, or one would be taken for the other. */
static const struct theme {
    const char *name;
    rgb background;
} THEMES[] = {
    {"Builtin Dark", 0x000000},
    {"Builtin Light", 0xffffff},
    {"Builtin Solarized Dark", 0x002b36},
    {"Builtin Solarized Light", 0xfdf6e3},
    {"Catppuccin Frappe", 0x303446},
    {"Catppuccin Latte", 0xeff1f5},
    {"Catppuccin Macchiato", 0x24273a},
    {"Catppuccin Mocha", 0x1e1e2e},
    {"Dracula", 0x1e1f29},
    {"Dracula+", 0x212121},
    {"Github", 0xf4f4f4},
    {"GitHub Dark", 0x101216},
    {"GruvboxDark", 0x282828},
    {"Gruvbox Light", 0xfbf1c7},
    {"Kanagawa", 0x1f1f28},
    {"Monokai Pro", 0x403e41},
    {"nord", 0x2e3440},
    {"OneDark", 0x1e2127},
    {"OneHalfDark", 0x282c34},
    {"OneHalfLight", 0xfafafa},
    {"Rose Pine", 0x191724},
    {"rose-pine-dawn", 0xfaf4ed},
    {"rose-pine-moon", 0x232136},
    {"TokyoNight", 0x16161e},
    {"tokyonight", 0x1a1b26},
    {"tokyonight-day", 0xe1e2e7},
    {"TokyoNightLight", 0xcbccd1},
    {"TokyoNightStorm", 0x1f2335},
    {"tokyonight-storm", 0x24283b},
    {"Ubuntu", 0x300a24},
    {"Whimsy", 0x29283b},
    {"Zenburn", 0x3f3f3f},
};

/* Equal but for letter case and what is between the words. */
static bool is_spelt_alike(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " -_");
        b += strspn(b, " -_");
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return *a == *b;
    }
}

static bool set_named_theme(struct tape *tape, struct tape_word name)
{
    const struct theme *found = NULL;
    const struct theme *other = NULL;
    for (const struct theme *theme = THEMES; theme < THEMES + COUNT_OF(THEMES); theme++) {
        if (strcmp(name.text, theme->name) == 0) {
            tape->style.dressing.background = theme->background;
            return true;
        }
        if (is_spelt_alike(name.text, theme->name)) {
            other = found;
            found = theme;
        }
    }
    if (other)
        tape_warn(tape, name, "Theme is ignored: %s and %s are different themes; write one exactly",
                  other->name, found->name);
    else if (found)
        tape->style.dressing.background = found->background;
    return found != NULL;
}

static bool set_theme(struct tape *tape, struct tape_word value)
{
    rgb *background = &tape->style.dressing.background;
    if (*value.text != '{')
        return set_named_theme(tape, value);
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
    {"Theme",
     "a theme in ttycade-tape(5), quoted if it has blanks, or {\"background\": \"#282a36\"}",
     set_theme},
    {"LoopOffset", "a percentage from 0 to 100", set_loop_offset},
    {0},
};
