/* Runs a match by the clock, and stops the clock whenever the player cannot be playing. */
#include "play.h"

#include <stdlib.h>

#include "hall.h"
#include "pause.h"
#include "pilot.h"
#include "saves.h"
#include "ttycade/core/memory.h"

#define HALL_DELAY_US (4 * SECOND)
#define HALL_STILL_DELAY_US (3 * SECOND / 2)

struct play {
    struct activity activity;
    struct host *host;
    const struct keys *keys;
    struct match match;
    struct pilot pilot;
    struct ledger ledger;
    struct hall hall;

    enum pause pause;
    bool bot_is_playing, bot_stands_in;
    bool owns_save; /* it was offered, and is this game or was declined for it */
    uint64_t saved_id;
    struct stage stage;   /* as the game last heard of it */
    int64_t next_tick_us; /* NEVER while the clock is stopped */
    int64_t hall_due_us;
};

static struct game_window window_of(const struct play *play)
{
    return match_window(&play->match, &play->host->art, &play->host->stage, play->ledger.best);
}

/* A kiosk's visitors share one account, so a save would be offered to a stranger. */
static bool can_save(const struct play *play)
{
    return play->host->keeps_files && !play->host->settings->kiosk && !play->match.log.by_bot &&
           play->match.status.rule_set;
}

static bool start_match(struct play *play, const struct game *game, struct error *error)
{
    if (!match_start(&play->match, game, play->host->settings, play->bot_is_playing, error))
        return false;
    play->match.log.by_bot = play->bot_is_playing;
    if (play->host->keeps_files)
        play->match.log.id = clock_entropy();
    play->match.is_logging =
        can_save(play) || play->host->settings->record_path || play->host->transcript;
    return true;
}

static void answer_offer(struct play *play, struct key key)
{
    const struct game *game = play->match.game;
    bool is_yes = key.code == KEYCODE_ENTER || key.code == KEYCODE_SPACE || key.code == 'y' ||
                  key.code == 'c';
    if (!is_yes && key.code != 'n')
        return;
    if (!is_yes) {
        match_free(&play->match);
        play->ledger = (struct ledger){0};
        /* These options have made a game once already, in play_start(). */
        start_match(play, game, &(struct error){0});
        ledger_watch(&play->ledger, play->host, &play->match);
        play->stage = (struct stage){0};
    }
    play->pause = PAUSE_NONE;
    play->owns_save = true;
}

static void interrupt(struct play *play)
{
    pilot_let_go(&play->pilot);
    if (play->pause == PAUSE_NONE && play->match.status.pause_on_stall && !play->bot_is_playing)
        play->pause = PAUSE_FORCED;
}

/* True if the press is used up. */
static bool take_press(struct play *play, struct key key, int verb)
{
    if (play->pause == PAUSE_OFFER) {
        answer_offer(play, key);
        return true;
    }
    if (verb == COMMON_PAUSE || verb == COMMON_HELP)
        pilot_let_go(&play->pilot);
    return pause_press(&play->pause, verb);
}

static void play_event(struct activity *self, const struct event *event, int64_t now_us)
{
    struct play *play = (struct play *)self;
    int verb = keys_verb(play->keys, event);
    bool is_click = event->kind == EVENT_MOUSE && event->mouse.kind == MOUSE_PRESS;
    bool is_press = is_click || (event_is_keystroke(event) && event->phase != PHASE_REPEAT);
    bool is_release = event->kind == EVENT_KEY && event->phase == PHASE_RELEASE;
    if (event->kind == EVENT_FOCUS && !event->focused)
        interrupt(play);
    if (event->kind != EVENT_KEY && event->kind != EVENT_MOUSE)
        return;
    if (play->match.status.inviting && verb >= COMMON_PAUSE && verb <= COMMON_MUTE)
        verb = COMMON_QUIT;

    bool is_for_host = !play->hall.is_typing && host_request(play->host, verb, event);
    if (is_for_host || (host_is_cramped(play->host) && !is_release))
        return;

    /* To a note, a click is Enter. */
    struct key key = is_click ? (struct key){KEYCODE_ENTER} : event->key;
    if (is_press && play->hall.is_open && hall_key(&play->hall, &play->ledger, play->host, key))
        return;
    if (is_press && take_press(play, key, verb))
        return;

    bool is_for_game = play->pause == PAUSE_NONE && !play->hall.is_open && !play->bot_is_playing &&
                       (verb < 0 || verb >= COMMON_COUNT);
    struct game_window window = window_of(play);
    if (is_release || is_for_game)
        pilot_event(&play->pilot, &play->match, &window, event, now_us);
}

static void tick(struct play *play, int64_t now_us)
{
    struct match *match = &play->match;
    struct host *host = play->host;
    struct game_window window = window_of(play);
    struct actions actions = {0};
    pilot_tick(&play->pilot, match, &window, now_us, &actions);
    if (match->game->think)
        match->game->think(match->state, play->bot_is_playing, &actions);
    bool wanted_sound = match->status.sound_wanted;
    match_step(match, &actions);

    host->sounds |= match->status.sounds;
    if (match->status.dismissed)
        host->requests |= REQUEST_QUIT;
    if (match->status.sound_wanted && !wanted_sound)
        host->requests |= REQUEST_SOUND;

    bool was_final = play->ledger.is_final;
    ledger_watch(&play->ledger, host, match);
    if (!play->ledger.is_final || play->ledger.place < 0 || play->bot_is_playing)
        play->hall_due_us = NEVER;
    else if (!was_final)
        play->hall_due_us = now_us + HALL_DELAY_US;
    if (play->hall_due_us != NEVER && match->status.still)
        play->hall_due_us = earlier(play->hall_due_us, now_us + HALL_STILL_DELAY_US);
}

static bool is_running(const struct play *play)
{
    bool is_resting =
        play->match.status.still && !play->bot_is_playing && !pilot_is_busy(&play->pilot);
    return play->pause == PAUSE_NONE && !host_is_cramped(play->host) && !is_resting;
}

static void change_hands(struct play *play)
{
    play->bot_stands_in = play->host->bot_stands_in;
    play->bot_is_playing = play->bot_stands_in || play->match.log.by_bot;
    pilot_init(&play->pilot, play->keys, play->host->settings->stepwise);
    play->stage = (struct stage){0};
}

static int64_t play_advance(struct activity *self, int64_t now_us)
{
    struct play *play = (struct play *)self;
    struct host *host = play->host;
    if (host->bot_stands_in != play->bot_stands_in)
        change_hands(play);
    if (host->is_stalled)
        interrupt(play);
    if (!stage_equals(&play->stage, &host->stage) && !host_is_cramped(host)) {
        struct game_window window = window_of(play);
        play->stage = host->stage;
        pilot_event(&play->pilot, &play->match, &window, NULL, now_us);
    }

    play->next_tick_us = play->next_tick_us == NEVER ? now_us : play->next_tick_us;
    for (; is_running(play) && play->next_tick_us <= now_us;
         play->next_tick_us += play->match.game->tick_us)
        tick(play, play->next_tick_us);
    if (!is_running(play))
        play->next_tick_us = NEVER;

    if (now_us >= play->hall_due_us) {
        hall_open(&play->hall, host);
        play->hall_due_us = NEVER;
    }
    host->music = play->match.status.music && play->pause == PAUSE_NONE && !host_is_cramped(host);
    return earlier(play->next_tick_us, play->hall_due_us);
}

static void play_draw(struct activity *self, struct scene *scene)
{
    struct play *play = (struct play *)self;
    struct game_window window = window_of(play);
    window.is_covered = play->hall.is_open || play->pause != PAUSE_NONE;
    play->match.game->draw(play->match.state, &window, scene);
    if (play->hall.is_open) {
        hall_draw(&play->hall, &play->ledger, window.key_names[play->match.game->restart_verb],
                  scene);
    } else if (play->pause != PAUSE_NONE) {
        pause_draw(play->pause, &play->match, play->keys, play->host->settings->kiosk, scene);
    }
}

static void play_end(struct activity *self)
{
    struct play *play = (struct play *)self;
    struct match *match = &play->match;
    struct host *host = play->host;
    struct error error;

    /* Keys typed just before the one that quits have not had their tick yet. */
    for (struct actions actions = {0}; pilot_take_queued(&play->pilot, &actions);
         actions.count = 0) {
        match_step(match, &actions);
        ledger_watch(&play->ledger, host, match);
    }
    bool has_played = play->pause != PAUSE_OFFER && match->ticks > 0;
    if (has_played)
        ledger_close(&play->ledger, host);
    if (has_played && can_save(play) && match->status.underway)
        saves_store(match, host);
    else if (play->owns_save)
        saves_remove(match->game, play->saved_id);
    if (play->stage.columns > 0 && host->settings->record_path &&
        !match_save(match, host->settings->record_path, &error))
        host_fail(host, &error);
    if (host->transcript) {
        buffer_clear(host->transcript);
        replay_format(match_seal(match), host->transcript);
    }
    host->music = false;
    match_free(match);
    free(play);
}

static void offer_saved_game(struct play *play)
{
    const struct game *game = play->match.game;
    match_free(&play->match);
    if (saves_load(&play->match, game, play->host)) {
        play->match.is_logging = true;
        play->saved_id = play->match.log.id;
        play->pause = PAUSE_OFFER;
    } else {
        start_match(play, game, &(struct error){0});
    }
}

struct activity *play_start(struct host *host, const struct game *game, bool by_bot,
                            struct error *error)
{
    struct play *play = memory_new(1, sizeof *play);
    play->activity = (struct activity){play_event, play_advance, play_draw, play_end};
    play->host = host;
    play->keys = &host->settings->games[settings_game_index(game)].keys;
    play->bot_is_playing = by_bot;
    play->next_tick_us = play->hall_due_us = NEVER;
    if (!start_match(play, game, error)) {
        free(play);
        return NULL;
    }
    if (can_save(play) && saves_has_offer(game, host->settings))
        offer_saved_game(play);
    pilot_init(&play->pilot, play->keys, host->settings->stepwise);
    ledger_watch(&play->ledger, host, &play->match);
    host->min_columns = game->min_columns;
    host->min_rows = game->min_rows;
    host->wants_mouse = game->uses_mouse && !by_bot;
    return &play->activity;
}
