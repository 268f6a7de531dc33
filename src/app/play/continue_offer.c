/* The keys and words of the offer to continue a saved game. */
#include "dialogs.h"

#include <inttypes.h>

#include "../activities/dialog.h"
#include "ttycade/store/daily.h"

#define DOUBLE_CLICK_US (SECOND / 2)

enum { YES = COMMON_COUNT, NO, DISCARD, ANOTHER };

static const struct control CONTROLS[] = {
    {"yes", "c y Space"}, {"no", "n"}, {"discard", "Delete"}, {"another", "Tab"}, {0}};

struct offer {
    struct dialog dialog;
    const struct session *session;
    int64_t opened_us;
};

static unsigned answer(struct dialog *self, const struct environment *environment, int verb,
                       struct key key)
{
    const struct offer *offer = (struct offer *)self;
    bool is_second_click =
        key.code == KEYCODE_ENTER && environment->now_us < offer->opened_us + DOUBLE_CLICK_US;
    if (verb == DISCARD)
        return is_second_click ? 0 : REQUEST_CLOSE | REQUEST_NO | REQUEST_ANOTHER;
    if (verb == ANOTHER)
        return offer->session->save_count > 1 ? REQUEST_CLOSE | REQUEST_ANOTHER : 0;
    if (verb == NO)
        return REQUEST_CLOSE | REQUEST_NO;
    bool is_yes = verb == YES || key_equals(key, (struct key){KEYCODE_ENTER});
    return is_yes ? REQUEST_CLOSE | REQUEST_YES : 0;
}

static void describe(const struct dialog *self, UNUSED const struct environment *environment,
                     struct panel *panel)
{
    const struct session *session = ((const struct offer *)self)->session;
    const struct match *saved = &session->match;
    const char(*names)[KEY_NAME_SIZE] = self->keys.names;
    panel_add(panel, PANEL_TITLE, "Continue your saved game?");
    panel_add(panel, PANEL_TEXT, "Score %" PRId64 " (%s)", saved->status.score,
              saved->rules.score_table);
    if (saved->setup.is_daily)
        panel_add(panel, PANEL_TEXT, "%s", daily_names(saved->log.seed).label);
    panel_add_blank(panel);

    struct safe_text next =
        safe_text("Next save (%d of %d)", session->save_index + 1, session->save_count);
    const struct menu_item items[] = {
        {YES, names[YES], "Continue"},
        {NO, names[NO], session_replaces_save(session) ? "New game in its place" : "New game"},
        {DISCARD, names[DISCARD], "Discard this save"},
        {ANOTHER, names[ANOTHER], next.text},
    };
    panel_add_menu(panel, items, session->save_count > 1 ? 4 : 3, self->chosen);
}

struct activity *continue_offer_start(const struct keys *keys, const struct session *session)
{
    static const struct dialog_kind KIND = {sizeof(struct offer), CONTROLS, answer, describe};
    struct offer *offer = dialog_new(&KIND, keys);
    offer->dialog.uses_menu = true;
    offer->session = session;
    offer->opened_us = session->environment->now_us;
    return &offer->dialog.activity;
}
