/* An activity that is a panel of text with keys of its own, to be stacked over another. It passes
 * on the common keys that quit, change the look and so on. A click is Enter, unless it
 * is on an item of its menu. */
#pragma once

#include "activity.h"

enum { DIALOG_CLICK = -2 };

/* The first member of each dialog's own struct. */
struct dialog {
    struct activity activity;
    const struct dialog_kind *kind;
    struct keys keys;
    bool takes_text;        /* so even the common keys go to `press` */
    bool uses_menu;         /* the arrows, Enter and the mouse go to the menu on its panel */
    bool is_menu_for_mouse; /* but of those, only the mouse */
    int chosen;             /* the menu's item, or MENU_NO_ITEM */
};

struct dialog_kind {
    size_t size;                    /* of its struct */
    const struct control *controls; /* may be NULL */

    /* Returns its requests. `verb` is a menu item's, a control's, DIALOG_CLICK, or -1 for any other
     * key. Without this, any key closes it. */
    unsigned (*press)(struct dialog *self, const struct environment *environment, int verb,
                      struct key key);
    void (*describe)(const struct dialog *self, const struct environment *environment,
                     struct panel *panel);

    /* Optional: draws pictures on the panel, which lies at panel_centered(). */
    void (*draw_over)(const struct dialog *self, const struct environment *environment,
                      const struct panel *panel, struct scene *scene);
};

/* A zeroed dialog of this kind, with the common keys as `common` has them. */
void *dialog_new(const struct dialog_kind *kind, const struct keys *common);

/* help.c: the dialog that lists an activity's keys, after any `rules` and their legend. The title
 * and the keys must outlive it. Any key closes it, and if it `passes_keys` acts as well. */
struct activity *help_start(const char *title, const struct game_rules *rules,
                            const struct keys *keys, bool passes_keys);
