/* Joins a match to the clock, the player and the dialogs that lie over it. */
#include "play.h"

#include <stdio.h>
#include <stdlib.h>

#include "../activities/help.h"
#include "../activities/stack.h"
#include "continue_offer.h"
#include "kept_game.h"
#include "pause.h"
#include "score_screen.h"
#include "sharing.h"
#include "ttycade/core/memory.h"
#include "ttycade/match/player_input.h"
#include "ttycade/match/ticker.h"
#include "ttycade/store/daily.h"
#include "winner_prompt.h"

struct play {
    struct activity activity;
    const struct environment *environment;
    const struct keys *keys;
    struct kept_game kept;
    struct match *match; /* the kept game's */
    struct sharing sharing;
    struct ticker ticker;
    struct player_input input;
    struct stack dialogs;

    /* As they were when the player last took the controls. */
    bool bot_stands_in;
    int steering;
    struct stage stage; /* as the game last heard of it */
};

static struct game_window window_of(const struct play *play)
{
    struct game_window window = window_for_game(play->environment, play->keys);
    window.best_score = play->kept.scores.best;
    window.is_covered = play->dialogs.count > 0;
    sharing_describe(&play->sharing, &window);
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
    player_input_remember_in(&play->input, play->environment->settings->player_folder);
    play->stage = (struct stage){0};
}

static void offer_if_saved(struct play *play)
{
    if (play->kept.is_offered)
        stack_push(&play->dialogs,
                   continue_offer_start(play->keys, play->match, &play->kept.waiting), COVER_PAUSE);
}

static void pause_unasked(struct play *play)
{
    player_input_let_go(&play->input);
    if (play->dialogs.count == 0 && play->match->status.pause_on_stall && !is_bot_playing(play) &&
        play->sharing.status.phase == SHARING_ALONE)
        stack_push(&play->dialogs, pause_start(play->match->game, play->keys, true), COVER_PAUSE);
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
        struct activity *dialog =
            verb == COMMON_PAUSE ? pause_start(match->game, play->keys, false)
                                 : help_start(match->game->title, match->rules.text, play->keys,
                                              sharing_has_opponent(&play->sharing));
        return stack_push(&play->dialogs, dialog, COVER_PAUSE);
    }
    struct game_window window = window_of(play);
    if (sharing_event(&play->sharing, event) && !is_bot_playing(play) &&
        (verb < 0 || verb >= COMMON_COUNT))
        player_input_event(&play->input, &window, event, verb - COMMON_COUNT,
                           play->environment->now_us);
    return 0;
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
        kept_game_answer(&play->kept, requests);
        sharing_restart(&play->sharing);
        take_controls(play);
        offer_if_saved(play);
        return (struct result){REQUEST_NEW_SCENE};
    }
    if (requests & REQUEST_PASS && keys_verb(play->keys, event) == COMMON_PAUSE &&
        sharing_has_opponent(&play->sharing))
        return (struct result){.notice = "A game against a person cannot be paused"};
    return (struct result){requests & REQUEST_PASS ? take_event(play, event)
                                                   : requests & HOST_REQUESTS};
}

static bool is_paused(const struct play *play)
{
    return (stack_cover(&play->dialogs) >= COVER_PAUSE || play->environment->is_too_small) &&
           !sharing_has_opponent(&play->sharing);
}

static bool is_running(const void *self)
{
    const struct play *play = self;
    bool is_resting = play->match->status.still && !is_bot_playing(play) &&
                      !player_input_is_busy(&play->input) && !sharing_has_opponent(&play->sharing);
    return !is_paused(play) && !is_resting && !sharing_is_holding(&play->sharing);
}

static void step(void *self, int64_t at_us)
{
    struct play *play = self;
    struct match *match = play->match;
    struct score_keeper *scores = &play->kept.scores;
    struct game_window window = window_of(play);
    struct actions actions = {0};
    player_input_tick(&play->input, &window, at_us, &actions);
    unsigned bots = sharing_exchange(&play->sharing, &actions) | is_bot_playing(play);
    if (sharing_is_led(&play->sharing))
        return;
    if (match->game->think)
        match->game->think(match->state, bots, &actions);

    bool was_final = scores->is_final;
    if (kept_game_step(&play->kept, &actions)) {
        sharing_restart(&play->sharing);
        take_controls(play);
    }
    if (scores->is_final && !was_final && scores->place >= 0 && !is_bot_playing(play)) {
        while (player_input_take_queued(&play->input, &(struct actions){0}))
            continue; /* they would start another game behind the scores */
        stack_push(&play->dialogs, score_screen_start(play->keys, scores, &play->dialogs),
                   COVER_PANEL);
    }
}

/* Returns when the next tick is due, and adds the sounds of those that it plays. */
static int64_t run_ticks(struct play *play, unsigned *sounds)
{
    static const struct action_source PLAYER = {is_running, step};
    int64_t now_us = play->environment->now_us;
    if (!sharing_is_led(&play->sharing)) {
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
    int earlier_wins = play->sharing.status.wins;
    struct result result = sharing_receive(&play->sharing);
    while (result.requests & REQUEST_NEW_SCENE && play->dialogs.count > 0)
        stack_pop(&play->dialogs, environment); /* an opponent has come */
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
    result.music = status->music && result.next_us != NEVER;
    sharing_publish(&play->sharing, is_paused(play), play->kept.scores.best, &result);
    if (play->sharing.status.wins > earlier_wins && wins_lack_name(&play->sharing.wins)) {
        player_input_let_go(&play->input);
        stack_push(&play->dialogs, winner_prompt_start(play->keys, &play->sharing.wins),
                   COVER_PANEL);
    }

    struct result dialog = stack_advance(&play->dialogs, environment);
    result.sounds |= dialog.sounds;
    result.next_us = earlier(earlier(result.next_us, dialog.next_us),
                             kept_game_advance(&play->kept, is_paused(play)));
    result.requests |= (dialog.requests & HOST_REQUESTS) |
                       (status->phase == GAME_DECLINED ? REQUEST_CLOSE : 0) |
                       (status->music == MUSIC_REQUESTED ? REQUEST_SOUND : 0);
    return result;
}

static void play_draw(struct activity *self, const struct environment *environment,
                      struct scene *scene)
{
    struct play *play = (struct play *)self;
    struct game_window window = window_of(play);
    struct daily_names daily =
        play->match->setup.is_daily ? daily_names(play->match->log.seed) : (struct daily_names){""};
    window.label = sharing_label(&play->sharing, play->match->setup.is_daily ? daily.label : NULL);
    if (stack_cover(&play->dialogs) != COVER_WINDOW)
        play->match->game->draw(play->match->state, &window, scene);
    if (play->dialogs.count == 0)
        sharing_draw(&play->sharing, play->keys, scene);
    stack_draw(&play->dialogs, environment, scene);
}

static void play_end(struct activity *self, const struct environment *environment,
                     struct report *report)
{
    struct play *play = (struct play *)self;

    /* Keys typed just before the one that quits have not had their tick yet. */
    for (struct actions actions = {0}; play->sharing.status.opponent[0] == '\0' &&
                                       player_input_take_queued(&play->input, &actions);
         actions.count = 0)
        if (kept_game_step(&play->kept, &actions))
            break;
    stack_end(&play->dialogs, environment, report);
    sharing_close(&play->sharing);
    kept_game_close(&play->kept, report);
    free(play);
}

struct activity *play_start(const struct environment *environment, const struct game *game,
                            struct game_setup setup, const char *initials)
{
    const struct settings *settings = environment->settings;
    struct play *play = memory_new(1, sizeof *play);
    play->activity =
        (struct activity){play_event,
                          play_advance,
                          play_draw,
                          play_end,
                          {game->min_columns, game->min_rows, game->uses_mouse && !settings->bot}};
    play->environment = environment;
    play->keys = game->rules(&setup).is_versus ? &settings->games[game_index(game)].versus_keys
                                               : settings_keys(settings, game);
    play->match = &play->kept.match;
    play->ticker = TICKER_STOPPED;
    snprintf(play->kept.report.initials, INITIALS_SIZE, "%s", initials);
    kept_game_open(&play->kept, environment, game, setup);
    sharing_open(&play->sharing, environment, play->match, &play->kept.report);
    take_controls(play);
    offer_if_saved(play);
    if (play->kept.waiting.set_aside.size > 0)
        stack_push(&play->dialogs, set_aside_notice_start(play->keys, &play->kept.waiting),
                   COVER_PAUSE);
    return &play->activity;
}
