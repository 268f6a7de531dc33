/* Lays out every control that has a key, in as many columns as the stage needs. */
#include "help.h"

#include <stdio.h>
#include <string.h>

#include "dialog.h"

enum { OTHER_ROWS = 4 /* the border, and a hint with a gap */ };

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

/* The list's first `rows`, with the rest beside them. */
static struct table tabulate(const struct key_list *list, int rows)
{
    struct table table = {"rlrl"};
    for (int row = 0, beside = rows; row < rows; row++, beside++) {
        if (beside < list->count)
            table_add(&table, "%s\t%s\t %s\t%s", list->keys[row], list->help[row],
                      list->keys[beside], list->help[beside]);
        else
            table_add(&table, "%s\t%s", list->keys[row], list->help[row]);
    }
    return table;
}

static void add_keys(struct panel *panel, const struct keys *keys,
                     const struct environment *environment)
{
    const struct stage *stage = &environment->stage;
    struct key_list list = list_keys(keys, environment, false);
    int rows =
        panel->count + list.count + OTHER_ROWS <= stage->rows ? list.count : (list.count + 1) / 2;
    struct table table = tabulate(&list, rows);
    if (table_width(&table) > stage->columns) {
        list = list_keys(keys, environment, true);
        table = tabulate(&list, rows);
    }
    panel_add_table(panel, &table);
}

/* The keys matter more, so a small window goes without. */
static void add_rules(struct panel *panel, const char *rules, const struct stage *stage)
{
    enum { FEWEST_COLUMNS = 68, FEWEST_ROWS = 21 };
    if (!rules || stage->columns < FEWEST_COLUMNS || stage->rows < FEWEST_ROWS)
        return;
    for (; *rules; rules += *rules == '\n') {
        int length = (int)strcspn(rules, "\n");
        panel_add(panel, PANEL_HINT, "%.*s", length, rules);
        rules += length;
    }
    panel_add_blank(panel);
}

static unsigned press(struct dialog *self, UNUSED const struct environment *environment, int verb,
                      UNUSED struct key key)
{
    return ((struct help *)self)->passes_keys && verb != COMMON_HELP ? REQUEST_CLOSE | REQUEST_PASS
                                                                     : REQUEST_CLOSE;
}

static void describe(const struct dialog *self, const struct environment *environment,
                     struct panel *panel)
{
    const struct help *help = (const struct help *)self;
    panel_add(panel, PANEL_TITLE, help->rules ? "%s" : "%s: keys", help->title);
    panel_add_blank(panel);
    add_rules(panel, help->rules, &environment->stage);
    add_keys(panel, help->keys, environment);
    if (!help->passes_keys) {
        panel_add_blank(panel);
        panel_add(panel, PANEL_HINT, "Any key resumes");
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
