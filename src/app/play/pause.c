/* What a key does to a pause, and what it shows. */
#include "dialogs.h"

#include "../activities/dialog.h"

enum { NEXT_LOOK = COMMON_COUNT, NEXT_SOUND, NEXT_STEERING };

static const struct control CONTROLS[] = {
    {"next-look", "1"}, {"next-sound", "2"}, {"next-steering", "3"}, {0}};

struct pause {
    struct dialog dialog;
    bool is_forced, steers;
};

/* The recorder has no terminal to suit and no visit to remember. */
static bool offers_settings(const struct environment *environment)
{
    return environment->player->store;
}

static unsigned press(struct dialog *self, const struct environment *environment, int verb,
                      UNUSED struct key key)
{
    static const unsigned REQUESTS[] = {[NEXT_LOOK] = REQUEST_LOOK,
                                        [NEXT_SOUND] = REQUEST_NEXT_SOUND,
                                        [NEXT_STEERING] = REQUEST_NEXT_STEERING};
    const struct pause *pause = (struct pause *)self;
    if (verb >= NEXT_LOOK && offers_settings(environment) &&
        (verb != NEXT_STEERING || pause->steers))
        return REQUESTS[verb];
    if (verb == COMMON_WATCHERS)
        return REQUEST_NEXT_WATCHERS;
    if (verb == COMMON_PAUSE)
        return REQUEST_CLOSE;
    return verb == COMMON_HELP || pause->is_forced ? REQUEST_CLOSE | REQUEST_PASS : 0;
}

static void add_settings(const struct pause *pause, const struct environment *environment,
                         struct panel *panel)
{
    static const char *const STEERINGS[] = {
        [STEERING_HOLD] = "hold to sail", [STEERING_STEP] = "tap to step "};
    const struct settings *settings = environment->settings;
    const char(*names)[KEY_NAME_SIZE] = pause->dialog.keys.names;
    struct menu_item items[4] = {
        {NEXT_LOOK, names[NEXT_LOOK], "Look", LOOK_NAMES[environment->look]},
        {NEXT_SOUND, names[NEXT_SOUND], "Sound",
         SOUND_NAMES[max_int(SOUND_CHOICE_OFF, settings->sound)]},
    };
    int count = 2;
    if (pause->steers)
        items[count++] = (struct menu_item){NEXT_STEERING, names[NEXT_STEERING], "Steering",
                                            STEERINGS[settings->steering]};
    if (environment->arcade)
        items[count++] = (struct menu_item){COMMON_WATCHERS, names[COMMON_WATCHERS], "Watchers",
                                            WATCHERS_NAMES[settings->watchers]};
    panel_add_menu(panel, items, count, pause->dialog.chosen);
    panel_add_blank(panel);
}

static void describe(const struct dialog *self, const struct environment *environment,
                     struct panel *panel)
{
    const struct pause *pause = (const struct pause *)self;
    const char(*names)[KEY_NAME_SIZE] = self->keys.names;
    panel_add(panel, PANEL_TITLE, "Paused");
    panel_add(panel, PANEL_TEXT, "Press %s to resume",
              pause->is_forced ? "any key" : names[COMMON_PAUSE]);
    panel_add_blank(panel);
    if (offers_settings(environment))
        add_settings(pause, environment, panel);
    panel_add_hints(panel, KEY_HINTS({names[COMMON_HELP], "help"}, {names[COMMON_QUIT], "quit"}));
}

struct activity *pause_start(const struct game *game, const struct keys *keys, bool is_forced)
{
    static const struct dialog_kind KIND = {sizeof(struct pause), CONTROLS, press, describe};
    struct pause *pause = dialog_new(&KIND, keys);
    pause->dialog.uses_menu = !is_forced;
    pause->dialog.chosen = MENU_NO_ITEM;
    pause->is_forced = is_forced;
    pause->steers = game_steers(game);
    return &pause->dialog.activity;
}
