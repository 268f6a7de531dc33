/* The top ten and the pause that lie over the menu. */
#include "dialogs.h"

#include <string.h>

#include "../activities/dialog.h"
#include "../play/score_replays.h"
#include "../play/score_screen.h"

struct top_ten_dialog {
    struct dialog dialog;
    const struct game_menu *menu;
    struct score_replays replays;
    int page; /* 0 for the chosen mode's table; then each that the game has in the book */
};

/* NULL past the last page. */
static const struct top_ten *table_of(const struct top_ten_dialog *dialog, int page)
{
    const struct game_menu *menu = dialog->menu;
    const struct menu_entry *entry = &menu->entries[menu->chosen];
    const struct top_ten *own = &entry->modes[entry->mode].table;
    for (const struct top_ten *table = menu->book.tables;
         page > 0 && table < menu->book.tables + menu->book.count; table++)
        if (strcmp(table->game, entry->game->name) == 0 && strcmp(table->rules, own->rules) != 0 &&
            --page == 0)
            return table;
    return page == 0 ? own : NULL;
}

static unsigned press_in_top_ten(struct dialog *self, const struct environment *environment,
                                 int verb, struct key key)
{
    struct top_ten_dialog *dialog = (struct top_ten_dialog *)self;
    unsigned requests;
    if (score_replays_press(&dialog->replays, environment, table_of(dialog, dialog->page), key,
                            &requests))
        return requests;
    bool turns = verb == MENU_SCORES && table_of(dialog, 1);
    dialog->page = turns && table_of(dialog, dialog->page + 1) ? dialog->page + 1 : 0;
    if (turns)
        return 0;
    return verb >= MENU_PREVIOUS && verb <= MENU_NEXT_MODE ? REQUEST_PASS : REQUEST_CLOSE;
}

static void describe_top_ten(const struct dialog *self, const struct environment *environment,
                             struct panel *panel)
{
    enum { OTHER_ROWS = 5 /* the border, the title, the heading and the hint */ };
    const struct top_ten_dialog *dialog = (const struct top_ten_dialog *)self;
    const struct game_menu *menu = dialog->menu;
    const struct menu_entry *entry = &menu->entries[menu->chosen];
    const struct top_ten *table = table_of(dialog, dialog->page);
    char line[SCORE_LINE_SIZE];
    panel_add(panel, PANEL_TITLE, "%s%s%s", entry->game->title, table->rules[0] ? ": " : "",
              table->rules);
    panel_add_blank(panel);
    if (table->count == 0)
        panel_add(panel, PANEL_TEXT, table->rules[0] ? "No scores yet" : "It keeps no score");
    else
        panel_add(panel, PANEL_HINT, "%s", score_heading(table, line));
    for (int place = 0; place < min_int(table->count, environment->stage.rows - OTHER_ROWS);
         place++)
        panel_add(panel, PANEL_TEXT, "%s", score_line(table, place, line));
    panel_add_blank(panel);
    panel_add(panel, PANEL_HINT, "%sArrows more   %sEnter back",
              score_replays_hint(&dialog->replays, table, line),
              table_of(dialog, 1) ? "t other tables   " : "");
}

struct activity *top_ten_dialog_start(const struct game_menu *menu, struct stack *stack)
{
    static const struct dialog_kind KIND = {sizeof(struct top_ten_dialog), MENU_CONTROLS,
                                            press_in_top_ten, describe_top_ten};
    struct top_ten_dialog *dialog = dialog_new(&KIND, &menu->keys);
    dialog->menu = menu;
    dialog->replays.stack = stack;
    return &dialog->dialog.activity;
}

static void describe_pause(UNUSED const struct dialog *self,
                           UNUSED const struct environment *environment, struct panel *panel)
{
    panel_add(panel, PANEL_TITLE, "Paused");
    panel_add_blank(panel);
    panel_add(panel, PANEL_HINT, "Any key resumes");
}

struct activity *menu_pause_start(const struct game_menu *menu)
{
    static const struct dialog_kind KIND = {sizeof(struct dialog), NULL, NULL, describe_pause};
    return dialog_new(&KIND, &menu->keys);
}
