/* Joins a shared match to the player's settings, screen and row. */
#include "other_players.h"

#include <stdio.h>

#include "ttycade/arcade/broadcast.h"

/* How often a panel's count of seconds is looked at. */
#define PANEL_FRAME_US (SECOND / 4)

static void start_log(struct other_players *others)
{
    struct match *match = &others->session->match;
    others->is_log_needed =
        match->is_logging && others->session->environment->player->kind == PLAYER_ACCOUNT;
    match->is_logging |= others->shared != NULL;
}

void other_players_open(struct other_players *others, struct session *session)
{
    const struct environment *environment = session->environment;
    struct match *match = &session->match;
    struct error error;
    *others = (struct other_players){session};
    snprintf(others->name, sizeof others->name, "%s",
             match->log.by_bot ? "BOT" : player_name(environment->player, "GUEST"));
    if (environment->arcade)
        others->shared = shared_match_open(environment->arcade, match, others->name, &error);
    if (others->shared) {
        others->status = *shared_match_status(others->shared);
    } else if (environment->arcade &&
               (match->rules.is_versus || environment->settings->arcade_folder)) {
        error_set(&error, "other players cannot be met: %s", error.message);
        report_warn(&session->report, error.message);
        if (match->rules.is_versus)
            error_set(&others->refusal, "You play the bot, since %s", error.message);
    }
    start_log(others);
}

void other_players_close(struct other_players *others)
{
    if (others->shared)
        shared_match_close(others->shared);
}

void other_players_restart(struct other_players *others)
{
    start_log(others);
    if (others->shared)
        shared_match_restart(others->shared);
}

static struct shared_input input_of(const struct other_players *others)
{
    const struct environment *environment = others->session->environment;
    return (struct shared_input){
        .now_us = environment->now_us,
        .lost_us = environment->lost_us,
        .has_traffic = environment->has_traffic,
        .is_stalled = environment->is_stalled || environment->is_too_small,
        .has_acted = others->has_acted,
        .is_private = environment->settings->watchers == WATCHERS_OFF,
    };
}

/* Only a game that a person has played to its end can be won. */
static void tell_autosave(const struct other_players *others)
{
    struct autosave *autosave = &others->session->autosave;
    bool is_against_person = has_opponent(others) || others->status.has_ended_together;
    autosave->winning_side = is_against_person ? others->status.player : -1;
    if (has_opponent(others))
        snprintf(autosave->next.game.opponent, NAME_SIZE, "%s", others->status.opponent);
}

struct result other_players_receive(struct other_players *others)
{
    struct session *session = others->session;
    if (error_is_set(&others->refusal)) {
        others->label = safe_text("%s", others->refusal.message);
        others->refusal = (struct error){""};
        return (struct result){.notice = others->label.text};
    }
    if (!others->shared)
        return (struct result){0};
    struct shared_input input = input_of(others);
    bool was_waiting = others->status.phase == SHARED_WAITING;
    struct result result = {.sounds = shared_match_receive(others->shared, &input)};
    others->status = *shared_match_status(others->shared);
    if (was_waiting && has_opponent(others)) {
        result.requests = REQUEST_NEW_SCENE;
        result.sounds |= sound_bit(SOUND_WIN);

        /* A second player's match has been replaced by the first's. */
        autosave_start(&session->autosave, session->environment->player, &session->match, NULL);
    }
    tell_autosave(others);
    return result;
}

void other_players_publish(struct other_players *others, bool is_paused, struct result *result)
{
    struct match *match = &others->session->match;
    int64_t now_us = others->session->environment->now_us;
    if (!others->is_log_needed && match->log.count > BROADCAST_MAX_ENTRIES)
        match->is_logging = false;
    if (!others->shared)
        return;
    struct shared_input input = input_of(others);
    input.is_paused = is_paused;
    input.best_score = others->session->best;
    result->peers = shared_match_publish(others->shared, &input, result->next_us);
    others->status = *shared_match_status(others->shared);
    if (is_waiting_for_others(others))
        result->next_us = (now_us / PANEL_FRAME_US + 1) * PANEL_FRAME_US;
}

bool has_opponent(const struct other_players *others)
{
    return shared_has_opponent(&others->status);
}

bool is_waiting_for_others(const struct other_players *others)
{
    return others->status.phase != SHARED_TOGETHER && others->status.phase != SHARED_ALONE;
}

bool is_led_by_opponent(const struct other_players *others)
{
    return others->shared && shared_match_is_led(others->shared);
}

unsigned other_players_exchange(struct other_players *others, struct actions *actions)
{
    others->has_acted = false;
    if (others->shared)
        shared_match_exchange(others->shared, actions);
    bool is_against_bot = others->session->match.rules.is_versus && !has_opponent(others);
    return is_against_bot ? 1U << !others->status.player : 0;
}

bool other_players_event(struct other_players *others, const struct event *event)
{
    others->has_acted = true;
    if (!is_waiting_for_others(others))
        return true;
    if (event_is_keystroke(event) && event->key.code == KEYCODE_ENTER &&
        event->phase != PHASE_REPEAT)
        shared_match_take_on_bot(others->shared);
    return false;
}

void other_players_describe(const struct other_players *others, struct game_window *window)
{
    const struct shared_status *status = &others->status;
    if (!others->shared)
        return;
    bool names_person = has_opponent(others) || status->has_ended_together;
    window->player = status->player;
    window->player_names[status->player] = others->name;
    window->player_names[!status->player] = names_person                      ? status->opponent
                                            : status->phase == SHARED_WAITING ? "?"
                                                                              : "BOT";
    window->is_covered |= is_waiting_for_others(others);
}

const char *other_players_label(struct other_players *others, const char *label)
{
    if (others->status.watchers == 0)
        return label;
    others->label = safe_text("%s%s%d watching", label ? label : "", label ? ", " : "",
                              others->status.watchers);
    return others->label.text;
}

void other_players_draw(const struct other_players *others, const struct keys *keys,
                        struct scene *scene)
{
    const struct shared_status *status = &others->status;
    int seconds = (int)((status->left_us + SECOND - 1) / SECOND);
    struct panel panel = {0};
    if (status->phase == SHARED_WAITING) {
        int dots = (int)(others->session->environment->now_us / (2 * PANEL_FRAME_US) % 4);
        panel_add(&panel, PANEL_TITLE, "   Waiting for an opponent%-3.*s", dots, "...");
        panel_add(&panel, PANEL_TEXT, "%s",
                  status->cause.text[0] ? status->cause.text
                                        : "It starts when somebody else picks versus");
        panel_add_blank(&panel);
        panel_add_hints(&panel,
                        KEY_HINTS({"Enter", "take on the bot"}, {keys->names[COMMON_HELP], "help"},
                                  {keys->names[COMMON_QUIT], "quit"}));
    } else if (status->phase == SHARED_STALLED) {
        panel_add(&panel, PANEL_TITLE, "Waiting for %s", status->opponent);
        panel_add(&panel, PANEL_TEXT, "The bot takes over in %2d", seconds);
    } else if (status->phase == SHARED_DESERTED && status->has_ended_together) {
        panel_add(&panel, PANEL_TITLE, "%s", status->cause.text);
        panel_add(&panel, PANEL_TEXT, "A rematch would be against the bot");
    } else if (status->phase == SHARED_DESERTED) {
        panel_add(&panel, PANEL_TITLE, "%s", status->cause.text);
        panel_add(&panel, PANEL_TEXT, "You play on against the bot, unranked");
        panel_add_blank(&panel);
        panel_add(&panel, PANEL_HIGHLIGHT, " %d ", seconds);
    } else {
        return;
    }
    scene_zoom_text(scene, stage_text_zoom(&scene->stage));
    panel_draw(&panel, scene);
    scene_zoom_text(scene, 1);
}
