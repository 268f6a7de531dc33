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

static void compose_invitation(struct other_players *others)
{
    const struct settings *settings = others->session->environment->settings;
    result_text_add_command(&others->invitation, &others->session->match, settings);
    if (settings->arcade_folder && !settings->kiosk)
        buffer_format(&others->invitation, " --arcade %s", settings->arcade_folder);
    buffer_format(&others->invitation, " --room %s", settings->room);
}

void other_players_open(struct other_players *others, struct session *session)
{
    const struct environment *environment = session->environment;
    struct match *match = &session->match;
    struct error error;
    *others = (struct other_players){session};
    snprintf(others->name, sizeof others->name, "%s",
             match->log.by_bot ? "BOT" : player_name(environment->player, "GUEST"));
    struct contender player = versus_contender(environment->player, others->name);
    if (environment->arcade)
        others->shared = shared_match_open(environment->arcade, match, &player,
                                           room_hash(environment->settings->room), &error);
    if (environment->settings->room && match->rules.is_versus)
        compose_invitation(others);
    if (others->shared) {
        others->status = *shared_match_status(others->shared);
    } else if (environment->arcade &&
               (match->rules.is_versus || environment->settings->arcade_folder)) {
        error_set(&error, "other players cannot be met: %s", error.message);
        report_warn(&session->report, error.message);
        others->notice = safe_text("You play the bot, since %s", error.message);
        others->is_notice_due = match->rules.is_versus;
    }
    start_log(others);
}

static void lose_by_leaving(struct other_players *others)
{
    const struct contender *opponent = &others->status.opponent;
    const struct safe_text *rating = &others->versus.rating_text;
    versus_result_set(&others->versus, others->session, opponent, SHARED_LOST);
    others->session->report.loss = safe_text("You left, so %s wins%s%s", opponent->name,
                                             rating->text[0] ? ". " : "", rating->text);
}

void other_players_close(struct other_players *others)
{
    if (others->status.result == SHARED_UNDECIDED && !others->versus.is_against_self)
        lose_by_leaving(others);
    buffer_free(&others->invitation);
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

struct result other_players_receive(struct other_players *others)
{
    struct session *session = others->session;
    if (others->is_notice_due) {
        others->is_notice_due = false;
        return (struct result){.notice = others->notice.text};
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
        versus_result_begin(&others->versus, session, &others->status.opponent);
        if (others->versus.is_against_self)
            result.notice = session->environment->player->kind == PLAYER_ACCOUNT
                                ? "Both players are you. Two people each give their --initials"
                                : "Both players have your ssh key, so this is unranked";
    }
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

bool other_players_settle(struct other_players *others)
{
    return versus_result_set(&others->versus, others->session, &others->status.opponent,
                             others->status.result);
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
    window->player_names[!status->player] = names_person ? status->opponent.name
                                            : status->phase == SHARED_WAITING ? "?"
                                                                              : "BOT";
    if (status->has_ended_together) {
        window->result_lines[0] = others->versus.wins_text.text;
        window->result_lines[1] = others->versus.rating_text.text;
    }
    window->is_covered |= is_waiting_for_others(others);
}

const char *other_players_label(struct other_players *others, const char *label)
{
    if (others->versus.is_against_self && has_opponent(others))
        label = "Unranked";
    if (others->status.watchers == 0)
        return label;
    others->label = safe_text("%s%s%d watching", label ? label : "", label ? ", " : "",
                              others->status.watchers);
    return others->label.text;
}

static int seconds_in(int64_t span_us)
{
    return (int)((span_us + SECOND - 1) / SECOND);
}

static void describe_waiting(const struct other_players *others, const struct keys *keys, int width,
                             struct panel *panel)
{
    const struct environment *environment = others->session->environment;
    const char *room = environment->settings->room;
    const char *cause = others->status.cause.text;
    int dots = (int)(environment->now_us / (2 * PANEL_FRAME_US) % 4);
    panel_add(panel, PANEL_TITLE, "   Waiting for an opponent%-3.*s", dots, "...");
    if (room) {
        panel_add(panel, PANEL_TEXT, "in room %s", room);
        panel_add_blank(panel);
    }
    panel_add(panel, PANEL_TEXT, "%s",
              *cause ? cause
              : room ? "A friend joins you with"
                     : "It starts when somebody else picks versus");
    if (room && !*cause)
        panel_add_wrapped(panel, (struct style){PANEL_GOLD, PANEL_PAPER}, others->invitation.bytes,
                          width);
    panel_add_blank(panel);
    panel_add_hints(panel,
                    KEY_HINTS({"Enter", "take on the bot"}, {keys->names[COMMON_HELP], "help"},
                              {keys->names[COMMON_QUIT], "quit"}));
}

static void describe_stall(const struct other_players *others, struct panel *panel)
{
    const struct shared_status *status = &others->status;
    bool is_away = input_of(others).is_stalled;
    bool counts = status->result == SHARED_UNDECIDED && !others->versus.is_against_self;
    panel_add(panel, PANEL_TITLE, "Waiting for %s", is_away ? "your link" : status->opponent.name);
    panel_add(panel, PANEL_TEXT, "%s in %2d",
              !counts   ? "The bot takes over"
              : is_away ? "You lose the match"
                        : "You win the match",
              seconds_in(is_away ? status->own_left_us : status->left_us));
}

static void describe_desertion(const struct other_players *others, struct panel *panel)
{
    const struct shared_status *status = &others->status;
    const struct versus_result *versus = &others->versus;
    panel_add(panel, PANEL_TITLE, "%s", status->cause.text);
    if (status->has_ended_together) {
        panel_add(panel, PANEL_TEXT, "A rematch would be against the bot");
        return;
    }
    if (status->result == SHARED_NO_RESULT && status->opponent.name[0])
        panel_add(panel, PANEL_TEXT, "The match does not count");
    else if (status->result == SHARED_WON && !versus->is_against_self)
        panel_add(panel, PANEL_TEXT, "You win the match");
    else if (status->result == SHARED_LOST && !versus->is_against_self)
        panel_add(panel, PANEL_TEXT, "%s wins the match", status->opponent.name);
    if (versus->wins_text.text[0])
        panel_add(panel, PANEL_TEXT, "%s", versus->wins_text.text);
    if (versus->rating_text.text[0])
        panel_add(panel, PANEL_TEXT, "%s", versus->rating_text.text);
    panel_add_blank(panel);
    panel_add(panel, PANEL_HINT, "You play on against the bot, unranked");
    panel_add(panel, PANEL_HIGHLIGHT, " %d ", seconds_in(status->left_us));
}

void other_players_draw(const struct other_players *others, const struct keys *keys,
                        struct scene *scene)
{
    enum shared_phase phase = others->status.phase;
    int zoom = stage_text_zoom(&scene->stage);
    struct panel panel = {0};
    if (phase == SHARED_WAITING)
        describe_waiting(others, keys, scene->stage.columns / zoom - 2 * PANEL_MARGIN, &panel);
    else if (phase == SHARED_STALLED)
        describe_stall(others, &panel);
    else if (phase == SHARED_DESERTED)
        describe_desertion(others, &panel);
    else
        return;
    scene_zoom_text(scene, zoom);
    panel_draw(&panel, scene);
    scene_zoom_text(scene, 1);
}
