/* Asks for initials when there is no end card: after a win at versus, or on leaving a game. */
#include "dialogs.h"

#include "../activities/dialog.h"
#include "../activities/initials.h"

struct initials_prompt {
    struct dialog dialog;
    struct safe_text title;
    int64_t listens_from_us;
    char typed[INITIALS_SIZE];
    struct error refusal;
};

static unsigned press(struct dialog *self, const struct environment *environment, int verb,
                      struct key key)
{
    struct initials_prompt *prompt = (struct initials_prompt *)self;
    if (key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT))
        return verb >= COMMON_LOOK && verb < COMMON_COUNT ? REQUEST_PASS : 0;
    if (environment->now_us < prompt->listens_from_us)
        return 0;
    initials_type(prompt->typed, key);
    prompt->refusal = (struct error){""};
    bool is_named =
        key.code == KEYCODE_ENTER && prompt->typed[0] &&
        player_rename(environment->player, environment->settings, prompt->typed, &prompt->refusal);
    if (key.code == KEYCODE_ENTER)
        prompt->typed[0] = '\0';
    return is_named || key.code == KEYCODE_ESCAPE ? REQUEST_CLOSE : 0;
}

static void describe(const struct dialog *self, UNUSED const struct environment *environment,
                     struct panel *panel)
{
    char shown[2 * INITIALS_SIZE];
    const struct initials_prompt *prompt = (const struct initials_prompt *)self;
    initials_show(prompt->typed, shown, sizeof shown);
    panel_add(panel, PANEL_TITLE, "%s", prompt->title.text);
    panel_add(panel, PANEL_TEXT, "Type your initials for the table");
    panel_add_blank(panel);
    panel_add(panel, PANEL_HIGHLIGHT, " %s ", shown);
    panel_add(panel, PANEL_TITLE, "%s", prompt->refusal.message);
    panel_add_hints(panel, KEY_HINTS({"Enter", "done"}, {"Escape", "skip"}));
}

struct activity *initials_prompt_start(const struct keys *keys, const char *title,
                                       int64_t listens_from_us)
{
    static const struct dialog_kind KIND = {sizeof(struct initials_prompt), NULL, press, describe};
    struct initials_prompt *prompt = dialog_new(&KIND, keys);
    prompt->dialog.takes_text = true;
    prompt->listens_from_us = listens_from_us;
    prompt->title = safe_text("%s", title);
    return &prompt->dialog.activity;
}
