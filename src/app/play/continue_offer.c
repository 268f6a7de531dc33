/* The keys and words of the offer to continue a saved game. */
#include "dialogs.h"

#include <inttypes.h>

#include "../activities/dialog.h"
#include "../activities/top_ten.h"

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
    if (verb == YES && (key.code != KEYCODE_SPACE || !session_is_past_daily(offer->session)))
        return REQUEST_CLOSE | REQUEST_YES;
    unsigned usual = session_is_past_daily(offer->session) ? REQUEST_NO : REQUEST_YES;
    return key_equals(key, (struct key){KEYCODE_ENTER}) ? REQUEST_CLOSE | usual : 0;
}

static void describe(const struct dialog *self, UNUSED const struct environment *environment,
                     struct panel *panel)
{
    const struct session *session = ((const struct offer *)self)->session;
    const struct match *saved = &session->match;
    const char(*names)[KEY_NAME_SIZE] = self->keys.names;
    bool is_past = session_is_past_daily(session);
    bool is_first_attempt = saved->setup.is_daily && !is_past && !session_is_practice(session);
    panel_add(panel, PANEL_TITLE, is_past ? "This daily has closed" : "Continue your saved game?");
    panel_add(panel, PANEL_TEXT, "%s", top_ten_title(&session->table).text);
    panel_add(panel, PANEL_TEXT, "Score %" PRId64 "%s", saved->status.score,
              session_is_practice(session) ? ", in practice" : "");
    if (is_first_attempt)
        panel_add(panel, PANEL_HINT, "Only this attempt ranks");
    panel_add_blank(panel);

    struct safe_text next =
        safe_text("Next save (%d of %d)", session->save_index + 1, session->save_count);
    struct menu_item yes = {YES, names[YES], is_past ? "Finish it as practice" : "Continue"};
    struct menu_item no = {NO, names[NO],
                           is_past ? "Play today's"
                           : is_first_attempt && session_replaces_save(session)
                               ? "Give up, and practise"
                           : session_replaces_save(session) ? "New game in its place"
                                                            : "New game"};
    const struct menu_item items[] = {
        is_past ? no : yes,
        is_past ? yes : no,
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
