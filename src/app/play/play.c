/* Joins a match to the clock, the player, the score keeper and the dialogs that lie over it. */
#include "play.h"

#include <stdlib.h>

#include "../activities/help.h"
#include "../activities/stack.h"
#include "continue_offer.h"
#include "pause.h"
#include "saves.h"
#include "score_screen.h"
#include "ttycade/core/memory.h"
#include "ttycade/match/player_input.h"
#include "ttycade/match/ticker.h"

#define SCORES_DELAY_US (4 * SECOND)
#define SCORES_STILL_DELAY_US (3 * SECOND / 2)

struct play {
    struct activity activity;
    const struct environment *environment;
    const struct keys *keys;
    struct game_setup setup; /* of a new game */
    struct match match;
    struct ticker ticker;
    struct player_input input;
    struct score_keeper keeper;
    struct stack dialogs;
    struct report report;

    bool is_offering;   /* the match is a saved one, and the player has not yet taken it */
    uint64_t saved_id;  /* of the save that this game was offered, and so may remove; or 0 */
    bool bot_stands_in; /* as the environment last said */
    struct stage stage; /* as the game last heard of it */
    int64_t scores_due_us;
};

static struct game_window window_of(const struct play *play)
{
    struct game_window window = window_for_game(play->environment, play->keys);
    window.best_score = play->keeper.best;
    window.is_covered = play->dialogs.count > 0;
    return window;
}

static bool is_bot_playing(const struct play *play)
{
    return play->bot_stands_in || play->match.log.by_bot;
}

/* A kiosk's visitors share one account, so a save would be offered to a stranger. */
static bool can_save(const struct play *play)
{
    return play->environment->keeps_files && !play->environment->settings->kiosk &&
           !play->match.log.by_bot && play->match.rules.score_table;
}

static void start_new_game(struct play *play, const struct game *game)
{
    const struct environment *environment = play->environment;
    struct match *match = &play->match;
    match_free(match);
    match_start(match, game, &play->setup);
    match->log.by_bot = environment->settings->bot;
    match->log.id = environment->keeps_files ? clock_entropy() : 0;
    match->is_logging =
        can_save(play) || environment->settings->record_path || environment->wants_replay;
    play->stage = (struct stage){0};
}

static void pause_unasked(struct play *play)
{
    player_input_let_go(&play->input);
    if (play->dialogs.count == 0 && play->match.status.pause_on_stall && !is_bot_playing(play))
        stack_push(&play->dialogs, pause_start(play->keys, true), COVER_PAUSE);
}

/* Takes an event that no dialog wants, and returns its requests. */
static unsigned take_event(struct play *play, const struct event *event)
{
    int verb = keys_verb(play->keys, event);
    if (play->match.status.phase == GAME_ASKING && verb >= COMMON_PAUSE && verb <= COMMON_MUTE)
        verb = COMMON_QUIT;
    if (common_request(verb, event) || play->environment->is_too_small)
        return common_request(verb, event);
    if ((verb == COMMON_PAUSE || verb == COMMON_HELP) && event->phase != PHASE_REPEAT) {
        player_input_let_go(&play->input);
        struct activity *dialog = verb == COMMON_PAUSE
                                      ? pause_start(play->keys, false)
                                      : help_start(play->match.game->title, play->keys, false);
        return stack_push(&play->dialogs, dialog, COVER_PAUSE);
    }
    struct game_window window = window_of(play);
    if (!is_bot_playing(play) && (verb < 0 || verb >= COMMON_COUNT))
        player_input_event(&play->input, &window, event, verb - COMMON_COUNT,
                           play->environment->now_us);
    return 0;
}

static struct result play_event(struct activity *self, const struct environment *environment,
                                const struct event *event)
{
    struct play *play = (struct play *)self;
    play->environment = environment;
    if (event->kind == EVENT_FOCUS && !event->focused)
        pause_unasked(play);
    if (event->kind == EVENT_KEY && event->phase == PHASE_RELEASE)
        player_input_release(&play->input, event, environment->now_us);
    if (event->kind != EVENT_MOUSE && !event_is_keystroke(event))
        return (struct result){0};

    unsigned requests = stack_event(&play->dialogs, environment, event).requests;
    play->is_offering &= !(requests & (REQUEST_YES | REQUEST_NO));
    if (requests & REQUEST_NO) {
        start_new_game(play, play->match.game);
        score_keeper_restart(&play->keeper);
    }
    return (struct result){requests & REQUEST_PASS ? take_event(play, event) : 0};
}

static bool is_running(const void *self)
{
    const struct play *play = self;
    bool is_resting =
        play->match.status.still && !is_bot_playing(play) && !player_input_is_busy(&play->input);
    return stack_cover(&play->dialogs) < COVER_PAUSE && !play->environment->is_too_small &&
           !is_resting;
}

static void step(void *self, int64_t at_us)
{
    struct play *play = self;
    struct match *match = &play->match;
    struct game_window window = window_of(play);
    struct actions actions = {0};
    player_input_tick(&play->input, &window, at_us, &actions);
    if (match->game->think)
        match->game->think(match->state, is_bot_playing(play) | match->rules.is_versus << 1,
                           &actions);
    match_step(match, &actions);

    bool was_final = play->keeper.is_final;
    score_keeper_update(&play->keeper);
    if (!play->keeper.is_final || play->keeper.place < 0 || is_bot_playing(play))
        play->scores_due_us = NEVER;
    else if (!was_final)
        play->scores_due_us = at_us + SCORES_DELAY_US;
    if (play->scores_due_us != NEVER && match->status.still)
        play->scores_due_us = earlier(play->scores_due_us, at_us + SCORES_STILL_DELAY_US);
}

static struct result play_advance(struct activity *self, const struct environment *environment)
{
    static const struct action_source PLAYER = {is_running, step};
    struct play *play = (struct play *)self;
    play->environment = environment;
    if (environment->bot_stands_in != play->bot_stands_in) {
        play->bot_stands_in = environment->bot_stands_in;
        player_input_init(&play->input, &play->match,
                          environment->settings->steering == STEERING_STEP);
        play->stage = (struct stage){0};
    }
    if (environment->is_stalled)
        pause_unasked(play);
    if (!stage_equals(&play->stage, &environment->stage) && !environment->is_too_small) {
        struct game_window window = window_of(play);
        play->stage = environment->stage;
        player_input_event(&play->input, &window, NULL, -1, environment->now_us);
    }

    unsigned sounds = ticker_run(&play->ticker, &play->match, &PLAYER, play, environment->now_us);
    if (environment->now_us >= play->scores_due_us) {
        stack_push(&play->dialogs, score_screen_start(play->keys, &play->keeper), COVER_PANEL);
        play->scores_due_us = NEVER;
    }
    const struct game_status *status = &play->match.status;
    return (struct result){
        .requests = (status->phase == GAME_DECLINED ? REQUEST_CLOSE : 0) |
                    (status->music == MUSIC_REQUESTED ? REQUEST_SOUND : 0),
        .next_us = earlier(play->ticker.next_us, play->scores_due_us),
        .sounds = sounds,
        .music = status->music && play->ticker.next_us != NEVER,
    };
}

static void play_draw(struct activity *self, const struct environment *environment,
                      struct scene *scene)
{
    struct play *play = (struct play *)self;
    struct game_window window = window_of(play);
    play->match.game->draw(play->match.state, &window, scene);
    stack_draw(&play->dialogs, environment, scene);
}

static void play_end(struct activity *self, const struct environment *environment,
                     struct report *report)
{
    struct play *play = (struct play *)self;
    struct match *match = &play->match;

    /* Keys typed just before the one that quits have not had their tick yet. */
    for (struct actions actions = {0}; player_input_take_queued(&play->input, &actions);
         actions.count = 0) {
        match_step(match, &actions);
        score_keeper_update(&play->keeper);
    }
    bool has_played = !play->is_offering && match->ticks > 0;
    if (has_played)
        score_keeper_close(&play->keeper);
    if (has_played && can_save(play) && match->status.phase == GAME_UNDERWAY)
        saves_store(match, &play->report);
    else if (!play->is_offering && play->saved_id)
        saves_remove(match->game, play->saved_id);
    if (play->stage.columns > 0 && environment->settings->record_path)
        match_save(match, environment->settings->record_path, &play->report.failure);
    if (environment->wants_replay)
        match_format(match, &play->report.replay);

    stack_end(&play->dialogs, environment, report);
    report_merge(report, &play->report);
    match_free(match);
    free(play);
}

static void offer_saved_game(struct play *play)
{
    struct match saved;
    if (!can_save(play) ||
        !saves_load(&saved, play->match.game, play->environment->settings, &play->report))
        return;
    match_free(&play->match);
    play->match = saved;
    play->match.is_logging = play->is_offering = true;
    play->saved_id = saved.log.id;
    stack_push(&play->dialogs, continue_offer_start(play->keys, &play->match), COVER_PAUSE);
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
    play->setup = setup;
    play->setup.unattended = settings->bot;
    play->ticker = TICKER_STOPPED;
    play->scores_due_us = NEVER;
    start_new_game(play, game);
    offer_saved_game(play);
    player_input_init(&play->input, &play->match, settings->steering == STEERING_STEP);
    score_keeper_init(&play->keeper, environment, &play->match, initials, &play->report);
    return &play->activity;
}
