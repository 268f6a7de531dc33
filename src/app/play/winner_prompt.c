/* Takes initials for the table of wins. */
#include "dialogs.h"

#include "../activities/dialog.h"
#include "../activities/initials.h"

struct winner_prompt {
    struct dialog dialog;
    int64_t listens_from_us;
    char typed[INITIALS_SIZE];
};

static unsigned press(struct dialog *self, const struct environment *environment, int verb,
                      struct key key)
{
    struct winner_prompt *prompt = (struct winner_prompt *)self;
    if (key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT))
        return verb >= COMMON_LOOK && verb < COMMON_COUNT ? REQUEST_PASS : 0;
    if (environment->now_us < prompt->listens_from_us)
        return 0;
    initials_type(prompt->typed, key);
    bool is_named = key.code == KEYCODE_ENTER && prompt->typed[0];
    if (is_named)
        player_rename(environment->player, prompt->typed);
    return is_named || key.code == KEYCODE_ESCAPE ? REQUEST_CLOSE : 0;
}

static void describe(const struct dialog *self, UNUSED const struct environment *environment,
                     struct panel *panel)
{
    char shown[2 * INITIALS_SIZE];
    initials_show(((const struct winner_prompt *)self)->typed, shown, sizeof shown);
    panel_add(panel, PANEL_TITLE, "YOU WIN THE MATCH");
    panel_add(panel, PANEL_TEXT, "Type your initials for the table of wins");
    panel_add_blank(panel);
    panel_add(panel, PANEL_HIGHLIGHT, " %s ", shown);
    panel_add_blank(panel);
    panel_add_hints(panel, KEY_HINTS({"Enter", "done"}, {"Escape", "skip"}));
}

struct activity *winner_prompt_start(const struct keys *keys, int64_t now_us)
{
    static const struct dialog_kind KIND = {sizeof(struct winner_prompt), NULL, press, describe};
    struct winner_prompt *prompt = dialog_new(&KIND, keys);
    prompt->dialog.takes_text = true;
    prompt->listens_from_us = now_us + INITIALS_DEAF_US;
    return &prompt->dialog.activity;
}
