/* What a key does to a pause, and what it shows. */
#include "dialogs.h"

#include "../activities/dialog.h"
#include "ttycade/core/memory.h"

enum { NEXT_LOOK = COMMON_COUNT, NEXT_SOUND, NEXT_STEERING, RESTART, NEW_GAME, FULL_MENU };
enum { MOST_ITEMS = 8 };

static const struct control CONTROLS[] = {{"next-look", "1"},
                                          {"next-sound", "2"},
                                          {"next-steering", "3"},
                                          {"restart", "r"},
                                          {"new-game", "n"},
                                          {"full-menu", "Tab"},
                                          {0}};

struct pause {
    struct dialog dialog;
    const struct session *session;
};

/* Then a key that was meant for the game must not end it, nor a click that was meant to give the
 * window the focus. */
static bool was_forced(const struct pause *pause)
{
    return pause->dialog.is_menu_for_mouse;
}

/* Returns how many there are. The recorder has no terminal to suit and no visit to remember. */
static int list_items(const struct pause *pause, const struct environment *environment,
                      struct menu_item items[static MOST_ITEMS])
{
    static const char *const STEERINGS[] = {
        [STEERING_HOLD] = "hold to sail", [STEERING_STEP] = "tap to step "};
    const struct settings *settings = environment->settings;
    const struct match *match = &pause->session->match;
    bool is_daily = match->setup.is_daily;
    bool has_settings = environment->player->store;
    bool may_restart = match->rules.score_table && !was_forced(pause);
    bool costs_first_attempt = is_daily && match->status.phase != GAME_READY;
    const struct {
        bool is_offered;
        int verb;
        const char *label, *value;
    } all[] = {
        {was_forced(pause), FULL_MENU, "Full menu"},
        {has_settings, NEXT_LOOK, "Look", LOOK_NAMES[environment->look]},
        {has_settings, NEXT_SOUND, "Sound",
         SOUND_NAMES[max_int(SOUND_CHOICE_OFF, settings->sound)]},
        {has_settings && game_steers(match->game), NEXT_STEERING, "Steering",
         STEERINGS[settings->steering]},
        {has_settings && environment->arcade, COMMON_WATCHERS, "Watchers",
         WATCHERS_NAMES[settings->watchers]},
        {may_restart, RESTART, "Restart", costs_first_attempt ? "as practice" : "this seed"},
        {may_restart && !is_daily, NEW_GAME, "New game"},
        {!was_forced(pause), COMMON_HELP, "Help"},
        {!was_forced(pause), COMMON_QUIT, "Quit"},
    };
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i].is_offered)
            items[count++] = (struct menu_item){all[i].verb, pause->dialog.keys.names[all[i].verb],
                                                all[i].label, all[i].value ? all[i].value : ""};
    return count;
}

static unsigned press(struct dialog *self, const struct environment *environment, int verb,
                      UNUSED struct key key)
{
    static const unsigned REQUESTS[] = {
        [COMMON_WATCHERS] = REQUEST_NEXT_WATCHERS,
        [COMMON_HELP] = REQUEST_CLOSE | REQUEST_HELP,
        [COMMON_QUIT] = REQUEST_QUIT,
        [NEXT_LOOK] = REQUEST_LOOK,
        [NEXT_SOUND] = REQUEST_NEXT_SOUND,
        [NEXT_STEERING] = REQUEST_NEXT_STEERING,
        [RESTART] = REQUEST_CLOSE | REQUEST_RETRY,
        [NEW_GAME] = REQUEST_CLOSE | REQUEST_NEW_GAME,
    };
    const struct pause *pause = (struct pause *)self;
    if (verb == FULL_MENU) {
        self->is_menu_for_mouse = false;
        self->chosen = MENU_NO_ITEM;
        return 0;
    }
    struct menu_item items[MOST_ITEMS];
    for (int i = list_items(pause, environment, items); i-- > 0;)
        if (items[i].verb == verb)
            return REQUESTS[verb];
    if (verb == COMMON_PAUSE || (verb == DIALOG_CLICK && !was_forced(pause)))
        return REQUEST_CLOSE;
    return was_forced(pause) ? REQUEST_CLOSE | REQUEST_PASS : 0;
}

/* In a low window the last items are left out, and their keys still work. */
static void describe(const struct dialog *self, const struct environment *environment,
                     struct panel *panel)
{
    enum { OTHER_ROWS = 4 /* the border and two lines */ };
    const struct pause *pause = (const struct pause *)self;
    struct menu_item items[MOST_ITEMS];
    int count =
        min_int(list_items(pause, environment, items), environment->stage.rows - OTHER_ROWS);
    panel_add(panel, PANEL_TITLE, "Paused");
    panel_add(panel, PANEL_HINT, "Press %s to resume",
              was_forced(pause) ? "any key" : self->keys.names[COMMON_PAUSE]);
    panel_add_blank(panel);
    panel_add_menu(panel, items, count, self->chosen);
}

struct activity *pause_start(const struct keys *keys, const struct session *session, bool is_forced)
{
    static const struct dialog_kind KIND = {sizeof(struct pause), CONTROLS, press, describe};
    struct pause *pause = dialog_new(&KIND, keys);
    pause->dialog.uses_menu = true;
    pause->dialog.is_menu_for_mouse = is_forced;
    pause->dialog.chosen = MENU_NO_ITEM;
    pause->session = session;
    return &pause->dialog.activity;
}
