/* The offer's keys and words. */
#include "continue_offer.h"

#include <inttypes.h>

#include "../activities/dialog.h"

enum { YES = COMMON_COUNT, NO };

static const struct control CONTROLS[] = {{"yes", "Enter Space y c"}, {"no", "n"}, {0}};

struct offer {
    struct dialog dialog;
    const struct match *saved;
};

static unsigned press(UNUSED struct dialog *self, UNUSED const struct environment *environment,
                      int verb, UNUSED struct key key)
{
    return verb == YES ? REQUEST_CLOSE | REQUEST_YES : verb == NO ? REQUEST_CLOSE | REQUEST_NO : 0;
}

static void describe(const struct dialog *self, UNUSED const struct environment *environment,
                     struct text_panel *panel)
{
    const struct match *saved = ((const struct offer *)self)->saved;
    text_panel_add(panel, PANEL_TITLE, "Continue your saved game?");
    text_panel_add(panel, PANEL_TEXT, "Score %" PRId64 " (%s)", saved->status.score,
                   saved->rules.score_table);
    text_panel_skip(panel);
    text_panel_add(panel, PANEL_HINT, "%s continue   %s new game", self->keys.names[YES],
                   self->keys.names[NO]);
}

struct activity *continue_offer_start(const struct keys *keys, const struct match *saved)
{
    static const struct dialog_kind KIND = {sizeof(struct offer), CONTROLS, press, describe};
    struct offer *offer = dialog_new(&KIND, keys);
    offer->saved = saved;
    return &offer->dialog.activity;
}
