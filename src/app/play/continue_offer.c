/* The keys and words of the dialogs about saved games. */
#include "continue_offer.h"

#include <inttypes.h>
#include <string.h>

#include "../activities/dialog.h"
#include "ttycade/store/daily.h"

enum { YES = COMMON_COUNT, NO, ANOTHER, DISCARD };

static const struct control CONTROLS[] = {
    {"yes", "Enter Space y c"}, {"no", "n"}, {"another", "Tab"}, {"discard", "Delete"}, {0}};

struct offer {
    struct dialog dialog;
    const struct waiting_games *games;
    const struct match *saved;
};

static unsigned answer(struct dialog *self, UNUSED const struct environment *environment, int verb,
                       UNUSED struct key key)
{
    if (verb == DISCARD)
        return REQUEST_CLOSE | REQUEST_NO | REQUEST_ANOTHER;
    if (verb == ANOTHER && ((struct offer *)self)->games->list.count > 1)
        return REQUEST_CLOSE | REQUEST_ANOTHER;
    return verb == YES ? REQUEST_CLOSE | REQUEST_YES : verb == NO ? REQUEST_CLOSE | REQUEST_NO : 0;
}

static void describe_offer(const struct dialog *self, UNUSED const struct environment *environment,
                           struct panel *panel)
{
    const struct offer *offer = (const struct offer *)self;
    const struct match *saved = offer->saved;
    panel_add(panel, PANEL_TITLE, "Continue your saved game?");
    panel_add(panel, PANEL_TEXT, "Score %" PRId64 " (%s)", saved->status.score,
              saved->rules.score_table);
    if (saved->setup.is_daily)
        panel_add(panel, PANEL_TEXT, "%s", daily_names(saved->log.seed).label);
    panel_add_blank(panel);
    bool is_replaced = waiting_games_replaces(offer->games, saved);
    panel_add(panel, PANEL_HINT, "%s continue   %s new game%s", self->keys.names[YES],
              self->keys.names[NO], is_replaced ? " in its place" : "");
    if (!is_replaced)
        panel_add(panel, PANEL_HINT, "%s discard this save", self->keys.names[DISCARD]);
    if (offer->games->list.count > 1)
        panel_add(panel, PANEL_HINT, "%s next save (%d of %d)", self->keys.names[ANOTHER],
                  offer->games->shown + 1, offer->games->list.count);
}

struct activity *continue_offer_start(const struct keys *keys, const struct match *saved,
                                      const struct waiting_games *games)
{
    static const struct dialog_kind KIND = {sizeof(struct offer), CONTROLS, answer, describe_offer};
    struct offer *offer = dialog_new(&KIND, keys);
    offer->games = games;
    offer->saved = saved;
    return &offer->dialog.activity;
}

static void describe_set_aside(const struct dialog *self,
                               UNUSED const struct environment *environment, struct panel *panel)
{
    const char *path = ((const struct offer *)self)->games->set_aside.bytes;
    panel_add(panel, PANEL_TITLE, "A saved game cannot be continued");
    panel_add(panel, PANEL_TEXT, "It is damaged, or from a newer ttycade.");
    panel_add(panel, PANEL_TEXT, "It has been moved aside, and is kept as");
    panel_add(panel, PANEL_HINT, "%s", strrchr(path, '/') + 1);
    panel_add_blank(panel);
    panel_add(panel, PANEL_HINT, "Press any key");
}

struct activity *set_aside_notice_start(const struct keys *keys, const struct waiting_games *games)
{
    static const struct dialog_kind KIND = {sizeof(struct offer), NULL, NULL, describe_set_aside};
    struct offer *offer = dialog_new(&KIND, keys);
    offer->games = games;
    return &offer->dialog.activity;
}
