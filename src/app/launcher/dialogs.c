/* The top ten and the pause that lie over the menu. */
#include "game_menu.h"

#include <stdlib.h>
#include <string.h>

#include "../activities/dialog.h"
#include "../activities/top_ten.h"

struct top_ten_dialog {
    struct dialog dialog;
    const struct game_menu *menu;
    struct replay_picker replays;
    struct top_ten table;
    int other;       /* which of the game's tables that is, or -1 for the chosen mode's */
    bool has_others; /* than the chosen mode's */
    bool is_stale;   /* another mode may have been chosen */
};

/* Shows the next of the game's tables from number `first` on, and after the last the chosen
 * mode's. That is also where it starts, with a `first` of -1. */
static void show_table(struct top_ten_dialog *dialog, const struct player *player, int first)
{
    const struct menu_entry *entry = &dialog->menu->entries[dialog->menu->chosen];
    const struct top_ten *chosen = &entry->modes[entry->mode].table;
    struct table_list tables = store_list_tables(player->store, entry->game->name);
    table_list_put_newest_first(&tables);
    dialog->other = -1;
    dialog->is_stale = false;
    dialog->has_others = false;
    for (int i = (int)tables.count - 1; i >= 0; i--) {
        bool is_other = strcmp(tables.list[i].name, chosen->name) != 0;
        dialog->has_others |= is_other;
        dialog->other = is_other && first >= 0 && i >= first ? i : dialog->other;
    }
    dialog->table = dialog->other < 0 ? *chosen : top_ten_named(&tables.list[dialog->other]);
    store_read_top_ten_for(player->store, &dialog->table, player_owner(player).text);
    free(tables.list);
}

static struct result advance_top_ten(struct activity *self, const struct environment *environment)
{
    struct top_ten_dialog *dialog = (struct top_ten_dialog *)self;
    if (dialog->is_stale)
        show_table(dialog, environment->player, -1);
    return (struct result){.next_us = NEVER};
}

static unsigned press_in_top_ten(struct dialog *self, const struct environment *environment,
                                 int verb, struct key key)
{
    struct top_ten_dialog *dialog = (struct top_ten_dialog *)self;
    unsigned requests;
    advance_top_ten(&self->activity, environment);
    if (replay_picker_press(&dialog->replays, environment, &dialog->table, key, &requests))
        return requests;
    if (verb == MENU_SCORES && dialog->has_others) {
        show_table(dialog, environment->player, dialog->other + 1);
        return 0;
    }
    dialog->is_stale = true;
    return verb >= MENU_PREVIOUS && verb <= MENU_NEXT_MODE ? REQUEST_PASS : REQUEST_CLOSE;
}

static void describe_top_ten(const struct dialog *self, const struct environment *environment,
                             struct panel *panel)
{
    enum { OTHER_ROWS = 5 /* the border, the title, the heading and the hint */ };
    const struct top_ten_dialog *dialog = (const struct top_ten_dialog *)self;
    const struct menu_entry *entry = &dialog->menu->entries[dialog->menu->chosen];
    const struct top_ten *table = &dialog->table;
    panel_add(panel, PANEL_TITLE, "%s%s%s", entry->game->title, table->name[0] ? ": " : "",
              table->name[0] ? top_ten_title(table).text : "");
    panel_add_blank(panel);
    if (table->count == 0)
        panel_add(panel, PANEL_TEXT, table->name[0] ? "No scores yet" : "It keeps no score");
    else
        panel_add_top_ten(panel, table, top_ten_own_place(table, environment->player),
                          environment->stage.rows - OTHER_ROWS, true);
    panel_add_blank(panel);
    struct safe_text words;
    panel_add_hints(
        panel, KEY_HINTS(replay_picker_hint(&dialog->replays, table, &words), {"Arrows", "more"},
                         {dialog->has_others ? "t" : "", "other tables"}, {"Enter", "back"}));
}

struct activity *top_ten_dialog_start(const struct game_menu *menu, struct stack *stack)
{
    static const struct dialog_kind KIND = {sizeof(struct top_ten_dialog), MENU_CONTROLS,
                                            press_in_top_ten, describe_top_ten};
    struct top_ten_dialog *dialog = dialog_new(&KIND, &menu->keys);
    dialog->dialog.activity.advance = advance_top_ten;
    dialog->menu = menu;
    dialog->is_stale = true;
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
