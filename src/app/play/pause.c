/* What a key does to a pause, and what it shows. */
#include "pause.h"

#include "../activities/dialog.h"

struct pause {
    struct dialog dialog;
    bool is_forced;
};

static unsigned press(struct dialog *self, UNUSED const struct environment *environment, int verb,
                      UNUSED struct key key)
{
    if (verb == COMMON_PAUSE)
        return REQUEST_CLOSE;
    return verb == COMMON_HELP || ((struct pause *)self)->is_forced ? REQUEST_CLOSE | REQUEST_PASS
                                                                    : 0;
}

static void describe(const struct dialog *self, UNUSED const struct environment *environment,
                     struct text_panel *panel)
{
    const struct keys *keys = &self->keys;
    text_panel_add(panel, PANEL_TITLE, "Paused");
    text_panel_add(panel, PANEL_TEXT, "Press %s to resume",
                   ((const struct pause *)self)->is_forced ? "any key" : keys->names[COMMON_PAUSE]);
    text_panel_skip(panel);
    text_panel_add(panel, PANEL_HINT, "%s help   %s quit", keys->names[COMMON_HELP],
                   keys->names[COMMON_QUIT]);
}

struct activity *pause_start(const struct keys *keys, bool is_forced)
{
    static const struct dialog_kind KIND = {sizeof(struct pause), NULL, press, describe};
    struct pause *pause = dialog_new(&KIND, keys);
    pause->is_forced = is_forced;
    return &pause->dialog.activity;
}
