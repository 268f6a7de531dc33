/* Lays out every control that has a key, in as many columns as the stage needs. */
#include "dialog.h"

#include <stdio.h>
#include <string.h>

#include "ttycade/core/text.h"

enum { OTHER_ROWS = 4 /* the border, and a hint with a gap */, LEGEND_ITEM_COLUMNS = 17 };

struct help {
    struct dialog dialog;
    const char *title, *rules;
    const struct game_legend *legend;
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
    int rows = panel->count + list.count + OTHER_ROWS <= min_int(stage->rows, PANEL_MAX_LINES + 2)
                   ? list.count
                   : (list.count + 1) / 2;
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

/* The rows that its pictures take; 0 if there is no room for the legend. */
static int legend_rows(const struct help *help, const struct stage *stage)
{
    enum { FEWEST_COLUMNS = 74, FEWEST_ROWS = 24, ROWS_FOR_PICTURES = 32, MOST_PICTURE_ROWS = 10 };
    if (!help->legend || stage->columns < FEWEST_COLUMNS || stage->rows < FEWEST_ROWS)
        return 0;
    if (stage_has_pixels(stage))
        return 2;
    return stage->ascii || stage->rows < ROWS_FOR_PICTURES
               ? 1
               : min_int(stage->rows / 7, MOST_PICTURE_ROWS);
}

/* Empty lines for the pictures, and then their meanings. */
static void add_legend(struct panel *panel, const struct game_legend *legend, int rows)
{
    for (int i = 0; i < rows; i++)
        panel_add(panel, PANEL_TEXT, " ");
    char line[PANEL_LINE_SIZE];
    int length = 0;
    for (int i = 0; i < GAME_LEGEND_ITEMS; i++) {
        int left = (LEGEND_ITEM_COLUMNS - text_width(legend->meanings[i])) / 2;
        length += snprintf(line + length, sizeof line - (size_t)length, "%*s%-*s", left, "",
                           LEGEND_ITEM_COLUMNS - left, legend->meanings[i]);
    }
    panel_add(panel, PANEL_TEXT, "%s", line);
    panel_add_blank(panel);
}

static unsigned press(struct dialog *self, UNUSED const struct environment *environment, int verb,
                      UNUSED struct key key)
{
    return ((struct help *)self)->passes_keys && verb != COMMON_HELP ? REQUEST_CLOSE | REQUEST_PASS
                                                                     : REQUEST_CLOSE;
}

static void add_opening(struct panel *panel, const struct help *help, const struct stage *stage)
{
    panel_add(panel, PANEL_TITLE, help->rules ? "%s" : "%s: keys", help->title);
    panel_add_blank(panel);
    add_rules(panel, help->rules, stage);
}

static void describe(const struct dialog *self, const struct environment *environment,
                     struct panel *panel)
{
    const struct help *help = (const struct help *)self;
    add_opening(panel, help, &environment->stage);
    if (legend_rows(help, &environment->stage) > 0)
        add_legend(panel, help->legend, legend_rows(help, &environment->stage));
    add_keys(panel, help->keys, environment);
    if (!help->passes_keys) {
        panel_add_blank(panel);
        panel_add(panel, PANEL_HINT, "Any key resumes");
    }
}

static void draw_legend(const struct dialog *self, const struct environment *environment,
                        const struct panel *panel, struct scene *scene)
{
    const struct help *help = (const struct help *)self;
    struct panel opening = {0};
    add_opening(&opening, help, &environment->stage);
    struct rect box = panel_centered(panel, &environment->stage);
    struct rect cells = {box.x + box.width / 2 - GAME_LEGEND_ITEMS * LEGEND_ITEM_COLUMNS / 2,
                         panel_row(panel, box, opening.count), LEGEND_ITEM_COLUMNS,
                         legend_rows(help, &environment->stage)};
    for (int i = 0; i < GAME_LEGEND_ITEMS && cells.height > 0; i++, cells.x += cells.width)
        help->legend->draw(environment->art, i, cells, scene);
}

struct activity *help_start(const char *title, const struct game_rules *rules,
                            const struct keys *keys, bool passes_keys)
{
    static const struct dialog_kind KIND = {sizeof(struct help), NULL, press, describe,
                                            .draw_over = draw_legend};
    struct help *help = dialog_new(&KIND, keys);
    help->title = title;
    help->rules = rules ? rules->text : NULL;
    help->legend = rules ? rules->legend : NULL;
    help->keys = keys;
    help->passes_keys = passes_keys;
    return &help->dialog.activity;
}
