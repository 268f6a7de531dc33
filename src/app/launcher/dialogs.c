/* The top ten and the pause that lie over the menu. */
#include "dialogs.h"

#include "../activities/dialog.h"
#include "../play/score_screen.h"

struct top_ten_dialog {
    struct dialog dialog;
    const struct menu *menu;
};

static unsigned press_in_top_ten(UNUSED struct dialog *self,
                                 UNUSED const struct environment *environment, int verb,
                                 UNUSED struct key key)
{
    return verb >= MENU_PREVIOUS && verb <= MENU_NEXT_MODE ? REQUEST_PASS : REQUEST_CLOSE;
}

static void describe_top_ten(const struct dialog *self, const struct environment *environment,
                             struct text_panel *panel)
{
    enum { OTHER_ROWS = 5 /* the border, the title, the heading and the hint */ };
    const struct menu *menu = ((const struct top_ten_dialog *)self)->menu;
    const struct menu_entry *entry = &menu->entries[menu->chosen];
    const struct top_ten *table = &entry->tables[entry->mode];
    text_panel_add(panel, PANEL_TITLE, "%s%s%s", entry->game->title, entry->is_scored ? ": " : "",
                   table->rules);
    text_panel_skip(panel);
    if (table->count == 0)
        text_panel_add(panel, PANEL_TEXT, entry->is_scored ? "No scores yet" : "It keeps no score");
    else
        text_panel_add(panel, PANEL_HINT, "%s", SCORE_HEADING);
    for (int place = 0; place < min_int(table->count, environment->stage.rows - OTHER_ROWS);
         place++) {
        char line[SCORE_LINE_SIZE];
        text_panel_add(panel, PANEL_TEXT, "%s", score_line(&table->entries[place], place, line));
    }
    text_panel_skip(panel);
    text_panel_add(panel, PANEL_HINT, "Arrows more   Enter back");
}

struct activity *top_ten_dialog_start(const struct menu *menu)
{
    static const struct dialog_kind KIND = {sizeof(struct top_ten_dialog), MENU_CONTROLS,
                                            press_in_top_ten, describe_top_ten};
    struct top_ten_dialog *dialog = dialog_new(&KIND, &menu->keys);
    dialog->menu = menu;
    return &dialog->dialog.activity;
}

static unsigned press_in_pause(UNUSED struct dialog *self,
                               UNUSED const struct environment *environment, UNUSED int verb,
                               UNUSED struct key key)
{
    return REQUEST_CLOSE;
}

static void describe_pause(UNUSED const struct dialog *self,
                           UNUSED const struct environment *environment, struct text_panel *panel)
{
    text_panel_add(panel, PANEL_TITLE, "Paused");
    text_panel_skip(panel);
    text_panel_add(panel, PANEL_HINT, "Any key resumes");
}

struct activity *menu_pause_start(const struct menu *menu)
{
    static const struct dialog_kind KIND = {sizeof(struct dialog), NULL, press_in_pause,
                                            describe_pause};
    return dialog_new(&KIND, &menu->keys);
}
