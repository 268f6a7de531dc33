/* Shows the top ten, and takes initials. */
#include "dialogs.h"

#include <string.h>

#include "../activities/dialog.h"
#include "../activities/initials.h"
#include "../activities/top_ten.h"

enum { RENAME = COMMON_COUNT };
enum { OTHER_ROWS = 7 /* the border, the title, the heading, the hint and two gaps */ };

static const struct control CONTROLS[] = {{"initials", "i"}, {0}};

struct end_card {
    struct dialog dialog;
    struct top_ten table;
    int place;
    struct top_ten *next_games_table;
    const struct keys *game_keys;
    int restart_verb; /* among those keys */
    struct replay_picker replays;
    int64_t opened_us;
    char typed[INITIALS_SIZE];
};

static void type(struct end_card *card, struct player *player, struct key key)
{
    struct score *own = &card->table.entries[card->place];
    initials_type(card->typed, key);
    if (key.code == KEYCODE_ENTER && card->typed[0]) {
        player_rename(player, card->typed);
        memcpy(own->name, player->name, sizeof own->name);
        store_rename_game(player->store, own->holder, own->name);
        *card->next_games_table = card->table; /* in case the store cannot be written */
    }
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE) {
        card->dialog.takes_text = false;
        card->typed[0] = '\0';
    }
}

static bool is_listening(const struct end_card *card, const struct environment *environment)
{
    return environment->now_us >= card->opened_us + INITIALS_DEAF_US;
}

/* Keys that only steer leave it open. */
static unsigned leave(const struct end_card *card, struct key key)
{
    int verb = keymap_verb(&card->game_keys->map, key);
    if (verb == card->restart_verb || verb == COMMON_HELP)
        return REQUEST_CLOSE | REQUEST_PASS;
    return key.code == KEYCODE_ESCAPE || key.code == KEYCODE_ENTER ? REQUEST_CLOSE : 0;
}

static unsigned press(struct dialog *self, const struct environment *environment, int verb,
                      struct key key)
{
    struct end_card *card = (struct end_card *)self;
    if (!is_listening(card, environment))
        return 0;
    if (self->takes_text && key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT))
        return verb >= COMMON_LOOK && verb < COMMON_COUNT ? REQUEST_PASS : 0;
    unsigned requests = 0;
    if (self->takes_text)
        type(card, environment->player, key);
    else if (verb == RENAME)
        self->takes_text = true;
    else if (!replay_picker_press(&card->replays, environment, &card->table, key, &requests))
        return leave(card, key);
    return requests;
}

static void describe(const struct dialog *self, const struct environment *environment,
                     struct panel *panel)
{
    const struct end_card *card = (const struct end_card *)self;
    struct top_ten table = card->table;
    struct score *own = &table.entries[card->place];
    bool any_assisted = false;
    for (int place = 0; place < table.count; place++)
        any_assisted |= table.entries[place].assisted;
    if (self->takes_text)
        initials_show(card->typed, own->name, sizeof own->name);
    panel_add(panel, PANEL_TITLE, "%s", card->place == 0 ? "A NEW RECORD!" : "TOP TEN");
    panel_add_blank(panel);
    panel_add_top_ten(panel, &table, card->place,
                      max_int(1, environment->stage.rows - panel->rows_above - OTHER_ROWS));
    panel_add_blank(panel);

    struct key_hint footnote = {any_assisted ? "*" : "", "assisted"};
    struct safe_text words;
    if (!is_listening(card, environment))
        panel_add(panel, PANEL_HINT, " ");
    else if (self->takes_text)
        panel_add_hints(panel, KEY_HINTS(footnote, {"Type", "your initials, then Enter"}));
    else
        panel_add_hints(panel,
                        KEY_HINTS(footnote, replay_picker_hint(&card->replays, &table, &words),
                                  {self->keys.names[RENAME], "initials"},
                                  {card->game_keys->names[card->restart_verb], "play again"}));
}

static int draw_behind(const struct dialog *self, const struct environment *environment,
                       struct scene *scene)
{
    const struct end_card *card = (const struct end_card *)self;
    if (card->place == 0)
        return celebration_draw(scene, environment->now_us - card->opened_us);
    scene_shade(scene, LAYER_OVERLAY, (struct rect){0, 0, scene->stage.width, scene->stage.height},
                PANEL_SHADOW, 60);
    return 0;
}

static struct result advance(struct activity *self, const struct environment *environment)
{
    const struct end_card *card = (const struct end_card *)self;
    int64_t elapsed_us = environment->now_us - card->opened_us;
    bool is_moving =
        card->place == 0 && stage_is_lively(&environment->stage) && elapsed_us < CELEBRATION_US;
    int64_t next_us = is_moving ? (elapsed_us / CELEBRATION_FRAME_US + 1) * CELEBRATION_FRAME_US
                                : INITIALS_DEAF_US;
    return (struct result){.next_us = next_us > elapsed_us ? card->opened_us + next_us : NEVER};
}

struct activity *end_card_start(const struct keys *keys, struct session *session, int place,
                                struct stack *stack)
{
    static const struct dialog_kind KIND = {sizeof(struct end_card), CONTROLS, press, describe,
                                            draw_behind};
    struct end_card *card = dialog_new(&KIND, keys);
    card->dialog.activity.advance = advance;
    card->table = session->table;
    card->place = place;
    card->next_games_table = &session->table;
    card->replays.stack = stack;
    card->game_keys = keys;
    card->restart_verb = COMMON_COUNT + session->game->restart_verb;
    card->opened_us = session->environment->now_us;

    /* A guest has no name but the one they type. */
    card->dialog.takes_text = session->environment->player->kind == PLAYER_GUEST;
    return &card->dialog.activity;
}
