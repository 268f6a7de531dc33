/* Lays out every control that has a key, in as many columns as the stage needs. */
#include "help.h"

#include <stdio.h>
#include <string.h>

#include "dialog.h"
#include "ttycade/core/text.h"

enum { GAP = 3, OTHER_ROWS = 4 /* the border, and a hint with a gap */ };

struct help {
    struct dialog dialog;
    const char *title, *rules;
    const struct keys *keys;
    bool passes_keys;
};

struct key_list {
    int count;
    char keys[KEYS_MAX_CONTROLS + 1][KEYS_TEXT_SIZE];
    const char *help[KEYS_MAX_CONTROLS + 1];
};

/* A brief list has each control's first key and its name. */
static struct key_list list_keys(const struct keys *keys, const struct environment *environment,
                                 bool is_brief)
{
    struct key_list list = {0};
    for (int i = 0; i < keys->count; i++) {
        int verb = (i + COMMON_COUNT) % keys->count;
        const struct control *control = &keys->controls[verb];
        bool is_barred =
            (environment->settings->kiosk && (verb == COMMON_SNAPSHOT || verb == COMMON_SUSPEND)) ||
            (!environment->arcade && verb == COMMON_WATCHERS);
        if (is_barred || !*keys_text(keys, verb, list.keys[list.count]))
            continue;
        if (is_brief)
            snprintf(list.keys[list.count], KEYS_TEXT_SIZE, "%s", keys->names[verb]);
        list.help[list.count++] = is_brief ? control->name : control->help;
    }
    return list;
}

static void measure(const struct key_list *list, int first, int end, int *keys, int *help)
{
    *keys = *help = 0;
    for (int i = first; i < end; i++) {
        *keys = max_int(*keys, text_width(list->keys[i]));
        *help = max_int(*help, text_width(list->help[i]));
    }
}

/* The widths of the keys and their help, in the left column and the right. Returns the whole. */
static int measure_columns(const struct key_list *list, int rows, int widths[static 4])
{
    measure(list, 0, rows, &widths[0], &widths[1]);
    measure(list, rows, list->count, &widths[2], &widths[3]);
    return widths[0] + 2 + widths[1] + (widths[2] ? GAP + widths[2] + 2 + widths[3] : 0);
}

static void add_keys(struct text_panel *panel, const struct keys *keys,
                     const struct environment *environment)
{
    const struct stage *stage = &environment->stage;
    struct key_list list = list_keys(keys, environment, false);
    int rows =
        panel->count + list.count + OTHER_ROWS <= stage->rows ? list.count : (list.count + 1) / 2;
    int widths[4];
    if (measure_columns(&list, rows, widths) > stage->columns) {
        list = list_keys(keys, environment, true);
        measure_columns(&list, rows, widths);
    }
    for (int row = 0; row < rows; row++) {
        int beside = min_int(rows + row, list.count);
        const char *help = beside < list.count ? list.help[beside] : "";
        text_panel_add(panel, PANEL_TEXT, "%*s  %-*s%*s%s%-*s", widths[0], list.keys[row],
                       widths[1], list.help[row], widths[2] ? widths[2] + GAP : 0,
                       beside < list.count ? list.keys[beside] : "", widths[2] ? "  " : "",
                       widths[3], help);
    }
}

/* The keys matter more, so a small window goes without. */
static void add_rules(struct text_panel *panel, const char *rules, const struct stage *stage)
{
    enum { FEWEST_COLUMNS = 68, FEWEST_ROWS = 21 };
    if (!rules || stage->columns < FEWEST_COLUMNS || stage->rows < FEWEST_ROWS)
        return;
    for (; *rules; rules += *rules == '\n') {
        int length = (int)strcspn(rules, "\n");
        text_panel_add(panel, PANEL_HINT, "%.*s", length, rules);
        rules += length;
    }
    text_panel_skip(panel);
}

static unsigned press(struct dialog *self, UNUSED const struct environment *environment, int verb,
                      UNUSED struct key key)
{
    return ((struct help *)self)->passes_keys && verb != COMMON_HELP ? REQUEST_CLOSE | REQUEST_PASS
                                                                     : REQUEST_CLOSE;
}

static void describe(const struct dialog *self, const struct environment *environment,
                     struct text_panel *panel)
{
    const struct help *help = (const struct help *)self;
    text_panel_add(panel, PANEL_TITLE, help->rules ? "%s" : "%s: keys", help->title);
    text_panel_skip(panel);
    add_rules(panel, help->rules, &environment->stage);
    add_keys(panel, help->keys, environment);
    if (!help->passes_keys) {
        text_panel_skip(panel);
        text_panel_add(panel, PANEL_HINT, "Any key resumes");
    }
}

struct activity *help_start(const char *title, const char *rules, const struct keys *keys,
                            bool passes_keys)
{
    static const struct dialog_kind KIND = {sizeof(struct help), NULL, press, describe};
    struct help *help = dialog_new(&KIND, keys);
    help->title = title;
    help->rules = rules;
    help->keys = keys;
    help->passes_keys = passes_keys;
    return &help->dialog.activity;
}
