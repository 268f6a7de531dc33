/* Joins a match to the clock, the player and the dialogs that lie over it. */
#include "play.h"

#include <stdlib.h>

#include "../activities/dialog.h"
#include "../activities/initials.h"
#include "dialogs.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"

/* The keyboard's, in milliseconds. Its measurements differ a little, which is not worth a write. */
static const char REPEAT_DELAY[] = "repeat-delay";
enum { LONGEST_DELAY_MS = 9999, NOTABLE_CHANGE_MS = 20 };

static struct game_window window_of(const struct play *play)
{
    struct game_window window = window_for_game(play->environment, play->keys);
    window.best_score = play->session.best;
    window.is_covered = play->dialogs.count > 0;
    other_players_describe(&play->others, &window);
    return window;
}

static bool is_bot_playing(const struct play *play)
{
    return play->bot_stands_in || play->match->log.by_bot;
}

/* For a new match, another player or another way to steer. */
static void take_controls(struct play *play)
{
    play->bot_stands_in = play->environment->bot_stands_in;
    play->steering = play->environment->settings->steering;
    player_input_init(&play->input, play->match, play->steering == STEERING_STEP);
    if (text_to_int(player_choice(play->environment->player, REPEAT_DELAY), 0, LONGEST_DELAY_MS,
                    &play->repeat_delay_ms))
        held_set_delay(&play->input.held, play->repeat_delay_ms * MILLISECOND);
    play->stage = (struct stage){0};
}

static void remember_repeat_delay(struct play *play)
{
    int delay_ms = (int)(held_delay_us(&play->input.held) / MILLISECOND);
    if (!play->environment->player->store || delay_ms == 0 ||
        abs(delay_ms - play->repeat_delay_ms) < NOTABLE_CHANGE_MS)
        return;
    play->repeat_delay_ms = delay_ms;
    player_choose(play->environment->player, REPEAT_DELAY, safe_text("%d", delay_ms).text);
}

static void offer_if_saved(struct play *play)
{
    if (play->session.is_offering)
        stack_push(&play->dialogs, continue_offer_start(play->keys, &play->session), COVER_PAUSE);
}

static void pause_unasked(struct play *play)
{
    player_input_let_go(&play->input);
    if (play->dialogs.count == 0 && play->match->status.pause_on_stall && !is_bot_playing(play) &&
        play->others.status.phase == SHARED_ALONE)
        stack_push(&play->dialogs, pause_start(play->keys, &play->session, true), COVER_PAUSE);
}

static unsigned open_help(struct play *play)
{
    const struct match *match = play->match;
    return stack_push(
        &play->dialogs,
        help_start(match->game->title, &match->rules, play->keys, has_opponent(&play->others)),
        COVER_PAUSE);
}

/* Takes an event that no dialog wants, and returns its requests. */
static unsigned take_event(struct play *play, const struct event *event)
{
    const struct match *match = play->match;
    int verb = keys_verb(play->keys, event);
    if (match->status.phase == GAME_ASKING && verb >= COMMON_PAUSE && verb <= COMMON_MUTE)
        verb = COMMON_QUIT;
    if (common_request(verb, event) || play->environment->is_too_small)
        return common_request(verb, event);
    if ((verb == COMMON_PAUSE || verb == COMMON_HELP) && event->phase != PHASE_REPEAT) {
        player_input_let_go(&play->input);
        return verb == COMMON_HELP
                   ? open_help(play)
                   : stack_push(&play->dialogs, pause_start(play->keys, &play->session, false),
                                COVER_PAUSE);
    }
    struct game_window window = window_of(play);
    if (other_players_event(&play->others, event) && !is_bot_playing(play) &&
        (verb < 0 || verb >= COMMON_COUNT))
        player_input_event(&play->input, &window, event, verb - COMMON_COUNT,
                           play->environment->now_us);
    remember_repeat_delay(play);
    return 0;
}

static void begin_match(struct play *play)
{
    other_players_restart(&play->others);
    take_controls(play);
}

/* The prompt takes the place of any other dialog, an earlier prompt included. */
static void ask_for_initials(struct play *play, const char *title, int64_t listens_from_us)
{
    player_input_let_go(&play->input);
    stack_clear(&play->dialogs, play->environment);
    stack_push(&play->dialogs, initials_prompt_start(play->keys, title, listens_from_us),
               COVER_PAUSE);
}

/* For REQUEST_QUIT, REQUEST_NEW_GAME or REQUEST_RETRY. */
static struct result leave_match(struct play *play, unsigned request)
{
    if (!play->pending_leave && !play->environment->is_too_small &&
        session_leaves_score_unnamed(&play->session)) {
        play->pending_leave = request;
        ask_for_initials(play, "YOU MADE THE TOP TEN", 0);
        return (struct result){0};
    }
    play->pending_leave = 0;
    if (request & REQUEST_QUIT)
        return (struct result){REQUEST_CLOSE};
    session_restart(&play->session, request);
    begin_match(play);
    return (struct result){REQUEST_NEW_SCENE};
}

static struct result play_event(struct activity *self, const struct environment *environment,
                                const struct event *event)
{
    struct play *play = (struct play *)self;
    if (event->kind == EVENT_FOCUS && !event->focused)
        pause_unasked(play);
    if (event->kind == EVENT_KEY && event->phase == PHASE_RELEASE)
        player_input_release(&play->input, event, environment->now_us);
    if (event->kind != EVENT_MOUSE && !event_is_keystroke(event))
        return (struct result){0};

    unsigned requests = stack_event(&play->dialogs, environment, event).requests;
    if (requests & (REQUEST_YES | REQUEST_NO | REQUEST_ANOTHER)) {
        session_answer(&play->session, requests);
        begin_match(play);
        offer_if_saved(play);
        return (struct result){REQUEST_NEW_SCENE};
    }
    if (requests & REQUEST_HELP)
        return (struct result){open_help(play)};
    if (play->pending_leave && play->dialogs.count == 0)
        return leave_match(play, play->pending_leave);
    if (requests & (REQUEST_NEW_GAME | REQUEST_RETRY | REQUEST_QUIT))
        return leave_match(play, requests);
    if (requests & REQUEST_PASS && keys_verb(play->keys, event) == COMMON_PAUSE &&
        has_opponent(&play->others))
        return (struct result){.notice = "A game against a person cannot be paused"};
    requests = requests & REQUEST_PASS ? take_event(play, event) : requests & HOST_REQUESTS;
    return requests & REQUEST_CLOSE ? leave_match(play, REQUEST_QUIT) : (struct result){requests};
}

static bool is_paused(const struct play *play)
{
    return (stack_cover(&play->dialogs) >= COVER_PAUSE || play->environment->is_too_small) &&
           !has_opponent(&play->others);
}

static bool is_running(const void *self)
{
    const struct play *play = self;
    bool is_resting = play->match->status.still && !is_bot_playing(play) &&
                      !player_input_is_busy(&play->input) && !has_opponent(&play->others);
    return !is_paused(play) && !is_resting && !is_waiting_for_others(&play->others);
}

static void ask_winners_name(struct play *play)
{
    const char *cause = play->others.status.cause.text;
    struct safe_text title =
        *cause ? safe_text("%s: YOU WIN", cause) : safe_text("YOU WIN THE MATCH");
    if (play->environment->player->kind == PLAYER_GUEST && !play->environment->player->name[0])
        ask_for_initials(play, title.text, play->environment->now_us + INITIALS_DEAF_US);
}

static void show_ending(struct play *play)
{
    if (play->match->rules.is_versus)
        return;
    int place = session_rank(&play->session);
    if (is_bot_playing(play))
        return;
    while (player_input_take_queued(&play->input, &(struct actions){0}))
        continue; /* they would start another game behind the scores */
    end_card_open(&play->dialogs, play->keys, &play->session, place);
}

static void act_on(struct play *play, enum session_change change)
{
    if (change == SESSION_GAME_ENDED)
        show_ending(play);
    if (change == SESSION_NEW_MATCH)
        begin_match(play);
}

static void step(void *self, int64_t at_us)
{
    struct play *play = self;
    struct match *match = play->match;
    struct game_window window = window_of(play);
    struct actions actions = {0};
    player_input_tick(&play->input, &window, at_us, &actions);
    unsigned bots = other_players_exchange(&play->others, &actions) | is_bot_playing(play);
    if (is_led_by_opponent(&play->others))
        return;
    if (match->game->think)
        match->game->think(match->state, bots, &actions);
    act_on(play, session_step(&play->session, &actions));
}

/* Returns when the next tick is due, and adds the sounds of those that it plays. */
static int64_t run_ticks(struct play *play, unsigned *sounds)
{
    static const struct action_source PLAYER = {is_running, step};
    int64_t now_us = play->environment->now_us;
    if (!is_led_by_opponent(&play->others)) {
        *sounds |= ticker_run(&play->ticker, play->match, &PLAYER, play, now_us);
        return play->ticker.next_us;
    }

    /* The ticks are the other player's, and an action need not wait for one of ours. */
    play->ticker = TICKER_STOPPED;
    if (!is_running(play))
        return NEVER;
    step(play, now_us);
    return now_us + play->match->game->tick_us;
}

static struct result play_advance(struct activity *self, const struct environment *environment)
{
    struct play *play = (struct play *)self;
    struct result result = other_players_receive(&play->others);
    if (result.requests & REQUEST_NEW_SCENE) /* an opponent has come */
        stack_clear(&play->dialogs, environment);
    if (play->match->rules.is_versus)
        act_on(play, session_follow(&play->session));
    if (environment->bot_stands_in != play->bot_stands_in ||
        environment->settings->steering != play->steering)
        take_controls(play);
    if (environment->is_stalled)
        pause_unasked(play);
    if (!stage_equals(&play->stage, &environment->stage) && !environment->is_too_small) {
        struct game_window window = window_of(play);
        play->stage = environment->stage;
        player_input_event(&play->input, &window, NULL, -1, environment->now_us);
    }

    const struct game_status *status = &play->match->status;
    result.next_us = run_ticks(play, &result.sounds);
    result.music =
        is_paused(play) || is_waiting_for_others(&play->others) ? MUSIC_NONE : status->music;
    other_players_publish(&play->others, is_paused(play) && status->phase != GAME_OVER, &result);
    if (other_players_settle(&play->others))
        ask_winners_name(play);

    self->needs.uses_mouse =
        play->dialogs.count > 0 || (play->match->game->uses_mouse && !environment->settings->bot);
    struct result dialog = stack_advance(&play->dialogs, environment);
    result.sounds |= dialog.sounds;
    result.music = dialog.music ? dialog.music : result.music; /* a replay's, over the end card */
    result.next_us =
        earlier(earlier(result.next_us, dialog.next_us),
                autosave_advance(&play->session.autosave, is_paused(play), environment->now_us));
    result.requests |= (dialog.requests & HOST_REQUESTS) |
                       (status->phase == GAME_DECLINED ? REQUEST_CLOSE : 0) |
                       (status->asks_for_sound ? REQUEST_SOUND : 0);
    return result;
}

static void play_draw(struct activity *self, const struct environment *environment,
                      struct scene *scene)
{
    struct play *play = (struct play *)self;
    struct game_window window = window_of(play);
    struct safe_text daily = {""};
    if (play->match->setup.is_daily)
        daily = safe_text("%s %s", session_is_practice(&play->session) ? "Practice" : "Daily",
                          daily_names(play->match->log.seed).brief);
    window.label = other_players_label(&play->others, daily.text[0] ? daily.text : NULL);
    if (stack_cover(&play->dialogs) != COVER_WINDOW)
        play->match->game->draw(play->match->state, &window, scene);
    if (play->dialogs.count == 0)
        other_players_draw(&play->others, play->keys, scene);
    stack_draw(&play->dialogs, environment, scene);
}

static void play_end(struct activity *self, const struct environment *environment,
                     struct report *report)
{
    struct play *play = (struct play *)self;

    /* Keys typed just before the one that quits have not had their tick yet. */
    for (struct actions actions = {0}; play->others.status.opponent.name[0] == '\0' &&
                                       player_input_take_queued(&play->input, &actions);
         actions.count = 0)
        if (session_step(&play->session, &actions) == SESSION_NEW_MATCH)
            break;
    stack_end(&play->dialogs, environment, report);
    other_players_close(&play->others);
    session_close(&play->session, report);
    free(play);
}

struct activity *play_start(const struct environment *environment, const struct game *game,
                            struct game_setup setup)
{
    const struct settings *settings = environment->settings;
    struct play *play = memory_new(1, sizeof *play);
    play->activity = (struct activity){
        play_event, play_advance, play_draw, play_end, {game->min_columns, game->min_rows}};
    play->environment = environment;
    play->keys = game->rules(&setup).is_versus ? &settings->games[game_index(game)].versus_keys
                                               : settings_keys(settings, game);
    play->match = &play->session.match;
    play->ticker = TICKER_STOPPED;
    session_open(&play->session, environment, game, setup);
    other_players_open(&play->others, &play->session);
    take_controls(play);
    offer_if_saved(play);
    return &play->activity;
}
