/* What the end card offers, and what its keys and buttons do. */
#include "end_card.h"

#include <stdlib.h>
#include <string.h>

#include "../activities/initials.h"
#include "../activities/replay_viewer.h"
#include "ttycade/core/memory.h"

#define LONGEST_SOLUTION_US (600 * SECOND)

/* The key that plays again may be the one that was pressed all through the game. The card is deaf
 * while it goes on being pressed, but for no longer than this. */
#define LONGEST_DEAF_US (3 * SECOND)

/* Beating a best of less than this is no record. */
enum { LEAST_REAL_BEST = 100 };

/* None of these steers or fires in a game. */
static const struct control CONTROLS[] = {{"retry", "r"}, {"watch", "v"},    {"solver", "b"},
                                          {"copy", "c"},  {"initials", "i"}, {0}};

bool end_card_is_listening(const struct end_card *card)
{
    return card->session->environment->now_us >= card->listens_from_us;
}

static void type(struct end_card *card, const struct environment *environment, struct key key)
{
    struct player *player = environment->player;
    struct score *own = &card->session->table.entries[card->place];
    initials_type(card->typed, key);
    card->refusal = (struct error){""};
    if (key.code == KEYCODE_ENTER && card->typed[0]) {
        if (!player_rename(player, environment->settings, card->typed, &card->refusal)) {
            card->typed[0] = '\0';
            return;
        }
        memcpy(own->name, player->name, sizeof own->name);
        store_rename_game(player->store, own->holder, own->name);
    }
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE) {
        card->takes_initials = false;
        card->typed[0] = '\0';
    }
}

static unsigned watch(struct end_card *card, struct match *match)
{
    struct buffer log = {0};
    match_format(match, &log);
    struct activity *viewer = replay_viewer_open(card->session->environment->settings, log.bytes);
    buffer_free(&log);
    return viewer ? stack_push(card->replays.stack, viewer, COVER_WINDOW) : 0;
}

/* It is played through first, so that it can be paused and gone back in. */
static unsigned watch_solver(struct end_card *card)
{
    const struct game *game = card->session->game;
    struct game_setup setup = card->session->match.setup;
    struct match match;
    setup.unattended = true;
    match_start(&match, game, &setup);
    match.is_logging = match.log.by_bot = true;
    while (match.status.phase != GAME_OVER && match.ticks * game->tick_us < LONGEST_SOLUTION_US) {
        struct actions actions = {0};
        game->think(match.state, 1, &actions);
        match_step(&match, &actions);
    }
    unsigned requests = watch(card, &match);
    match_free(&match);
    return requests;
}

/* The clipboard may not take it, so it is printed too. */
static unsigned copy(struct end_card *card, struct buffer *copied)
{
    buffer_clear(copied);
    session_add_result(card->session, copied);
    report_add_farewell(&card->session->report, copied);
    return REQUEST_COPY;
}

static unsigned press_button(struct end_card *card, const struct environment *environment,
                             int button)
{
    switch (card->buttons[button].verb) {
    case CARD_AGAIN:
        return REQUEST_CLOSE | REQUEST_NEW_GAME;
    case CARD_RETRY:
        return REQUEST_CLOSE | REQUEST_RETRY;
    case CARD_WATCH:
        return watch(card, &card->session->match);
    case CARD_SOLVER:
        return watch_solver(card);
    case CARD_COPY:
        return copy(card, environment->copied);
    default:
        return REQUEST_QUIT;
    }
}

static bool is_restart(const struct end_card *card, struct key key)
{
    return keymap_verb(&card->game_keys->map, key) ==
           COMMON_COUNT + card->session->game->restart_verb;
}

static unsigned take_key(struct end_card *card, const struct environment *environment,
                         struct key key, int verb)
{
    if (key_equals(key, (struct key){KEYCODE_ENTER}))
        return press_button(card, environment, card->chosen);
    if (is_restart(card, key))
        verb = CARD_AGAIN;
    for (int i = 0; i < card->button_count; i++)
        if (card->buttons[i].verb == verb)
            return press_button(card, environment, i);
    if (key.code == KEYCODE_LEFT || key.code == KEYCODE_UP)
        card->chosen = max_int(0, card->chosen - 1);
    if (key.code == KEYCODE_RIGHT || key.code == KEYCODE_DOWN)
        card->chosen = min_int(card->chosen + 1, card->button_count - 1);
    card->takes_initials = verb == CARD_RENAME && card->place >= 0;
    unsigned requests = verb == COMMON_HELP          ? REQUEST_HELP
                        : key.code == KEYCODE_ESCAPE ? REQUEST_CLOSE
                                                     : 0;
    replay_picker_press(&card->replays, environment, &card->session->table, key, &requests);
    return requests;
}

static unsigned take_mouse(struct end_card *card, const struct environment *environment,
                           struct mouse mouse)
{
    int button = end_card_button_at(card, environment, mouse);
    if (card->takes_initials && mouse.kind == MOUSE_PRESS)
        type(card, environment, (struct key){KEYCODE_ENTER});
    else if (button != MENU_NO_ITEM && mouse.kind == MOUSE_PRESS)
        return press_button(card, environment, button);
    card->chosen = button == MENU_NO_ITEM ? 0 : button;
    return 0;
}

static struct result card_event(struct activity *self, const struct environment *environment,
                                const struct event *event)
{
    struct end_card *card = (struct end_card *)self;
    int verb = keys_verb(&card->keys, event);
    bool is_typed = card->takes_initials && event->kind == EVENT_KEY &&
                    !(event->key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT));
    if (!is_typed && common_request(verb, event))
        return (struct result){REQUEST_PASS};
    if (!end_card_is_listening(card) && event_is_keystroke(event) && is_restart(card, event->key))
        card->listens_from_us =
            min_int64(environment->now_us + INITIALS_DEAF_US, card->opened_us + LONGEST_DEAF_US);
    if (!end_card_is_listening(card) || environment->is_too_small)
        return (struct result){0};
    if (event->kind == EVENT_MOUSE)
        return (struct result){take_mouse(card, environment, event->mouse)};
    if (!event_is_keystroke(event) || event->phase == PHASE_REPEAT)
        return (struct result){0};
    if (is_typed)
        type(card, environment, event->key);
    else if (!card->takes_initials)
        return (struct result){take_key(card, environment, event->key, verb)};
    return (struct result){0};
}

static struct result card_advance(struct activity *self, const struct environment *environment)
{
    const struct end_card *card = (const struct end_card *)self;
    int64_t elapsed_us = environment->now_us - card->opened_us;
    if (card->place < 0) /* the game's last write tells how far down its owner is */
        store_refresh_top_ten(environment->player->store, &card->session->table);
    bool is_moving =
        card->feat && stage_is_lively(&environment->stage) && elapsed_us < CELEBRATION_US;
    int64_t next_us = is_moving ? (elapsed_us / CELEBRATION_FRAME_US + 1) * CELEBRATION_FRAME_US
                                : card->listens_from_us - card->opened_us;
    return (struct result){.next_us = next_us > elapsed_us ? card->opened_us + next_us : NEVER};
}

static void card_end(struct activity *self, UNUSED const struct environment *environment,
                     UNUSED struct report *report)
{
    free(self);
}

/* A game that was lost on its first board sets no record, whatever it had reached on the way. */
static enum feat feat_of(const struct session *session, const struct game_outcome *outcome)
{
    const struct game_status *status = &session->match.status;
    if (outcome->kind == OUTCOME_TRIUMPH)
        return FEAT_TRIUMPH;
    bool is_record = session->own_best >= LEAST_REAL_BEST &&
                     session->autosave.next.game.score.points > session->own_best &&
                     (status->score > 0 || status->level > 1);
    return is_record && !status->assisted && !session_is_practice(session) ? FEAT_RECORD
                                                                           : FEAT_NONE;
}

static void add_button(struct end_card *card, int verb, const char *label)
{
    const char *key = verb == CARD_AGAIN
                          ? card->game_keys->names[COMMON_COUNT + card->session->game->restart_verb]
                          : card->keys.names[verb];
    card->buttons[card->button_count++] = (struct menu_item){verb, key, label};
}

static void add_buttons(struct end_card *card)
{
    const struct session *session = card->session;
    bool is_daily = session->match.setup.is_daily;
    add_button(card, CARD_AGAIN,
               session_is_past_daily(session) ? "Today's daily"
               : is_daily                     ? "Practise"
                                              : "Play again");
    if (!is_daily)
        add_button(card, CARD_RETRY, "Retry seed");
    if (session->match.is_logging)
        add_button(card, CARD_WATCH, "Watch");
    if (card->outcome.has_solution)
        add_button(card, CARD_SOLVER, "Watch solver");
    if (session->environment->copied && (!is_daily || session->first_attempt.text.size > 0))
        add_button(card, CARD_COPY, session_is_practice(session) ? "Copy first try" : "Copy");
    add_button(card, COMMON_QUIT, "Quit");
}

void end_card_open(struct stack *stack, const struct keys *keys, struct session *session, int place)
{
    struct end_card *card = memory_new(1, sizeof *card);
    *card = (struct end_card){
        .activity = {card_event, card_advance, end_card_draw, card_end},
        .session = session,
        .outcome = session->game->outcome(session->match.state),
        .place = place,
        .opened_us = session->environment->now_us,
        .listens_from_us = session->environment->now_us + INITIALS_DEAF_US,
        .game_keys = keys,
        .replays.stack = stack,

        /* A guest has no name but the one they type. */
        .takes_initials = place >= 0 && session->environment->player->kind == PLAYER_GUEST,
    };
    card->feat = feat_of(session, &card->outcome);
    keys_init_beside(&card->keys, CONTROLS, keys);
    add_buttons(card);
    stack_push(stack, &card->activity, card->feat ? COVER_WINDOW : COVER_PAUSE);
}
