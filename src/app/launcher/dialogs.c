/* The top ten and the pause that lie over the menu. */
#include "dialogs.h"

#include <stdio.h>
#include <string.h>

#include "../activities/dialog.h"
#include "../activities/top_ten.h"

struct top_ten_dialog {
    struct dialog dialog;
    const struct game_menu *menu;
    struct replay_picker replays;
    struct top_ten other; /* of the game's; it has no name while the chosen mode's is shown */
};

static const struct top_ten *chosen_table(const struct top_ten_dialog *dialog)
{
    const struct menu_entry *entry = &dialog->menu->entries[dialog->menu->chosen];
    return &entry->modes[entry->mode].table;
}

static const struct top_ten *shown_table(const struct top_ten_dialog *dialog)
{
    return dialog->other.name[0] ? &dialog->other : chosen_table(dialog);
}

/* The game's next table after `name`, other than the chosen mode's. Zeroed if there is none. */
static struct top_ten table_after(const struct top_ten_dialog *dialog, struct store *store,
                                  const char *name)
{
    const char *game = dialog->menu->entries[dialog->menu->chosen].game->name;
    struct top_ten table = {0};
    snprintf(table.game, sizeof table.game, "%s", game);
    snprintf(table.name, sizeof table.name, "%s", name);
    while (store_next_top_ten(store, &table) && strcmp(table.game, game) == 0)
        if (strcmp(table.name, chosen_table(dialog)->name) != 0)
            return table;
    return (struct top_ten){0};
}

static unsigned press_in_top_ten(struct dialog *self, const struct environment *environment,
                                 int verb, struct key key)
{
    struct top_ten_dialog *dialog = (struct top_ten_dialog *)self;
    unsigned requests;
    if (replay_picker_press(&dialog->replays, environment, shown_table(dialog), key, &requests))
        return requests;
    struct top_ten before = dialog->other;
    dialog->other = verb == MENU_SCORES
                        ? table_after(dialog, environment->player->store, before.name)
                        : (struct top_ten){0};
    if (verb == MENU_SCORES && (before.name[0] || dialog->other.name[0]))
        return 0;
    return verb >= MENU_PREVIOUS && verb <= MENU_NEXT_MODE ? REQUEST_PASS : REQUEST_CLOSE;
}

static void describe_top_ten(const struct dialog *self, const struct environment *environment,
                             struct panel *panel)
{
    enum { OTHER_ROWS = 5 /* the border, the title, the heading and the hint */ };
    const struct top_ten_dialog *dialog = (const struct top_ten_dialog *)self;
    const struct menu_entry *entry = &dialog->menu->entries[dialog->menu->chosen];
    const struct top_ten *table = shown_table(dialog);
    panel_add(panel, PANEL_TITLE, "%s%s%s", entry->game->title, table->name[0] ? ": " : "",
              table->name[0] ? top_ten_title(table).text : "");
    panel_add_blank(panel);
    if (table->count == 0)
        panel_add(panel, PANEL_TEXT, table->name[0] ? "No scores yet" : "It keeps no score");
    else
        panel_add_top_ten(panel, table, -1, environment->stage.rows - OTHER_ROWS);
    panel_add_blank(panel);
    bool has_others = entry->table_count > (chosen_table(dialog)->count > 0);
    struct safe_text words;
    panel_add_hints(panel, KEY_HINTS(replay_picker_hint(&dialog->replays, table, &words),
                                     {"Arrows", "more"}, {has_others ? "t" : "", "other tables"},
                                     {"Enter", "back"}));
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
