/* Joins a shared match to the player's settings, screen and files. */
#include "sharing.h"

#include <stdio.h>

#include "score_keeper.h"
#include "ttycade/arcade/broadcast.h"
#include "ttycade/core/text.h"

/* How often a panel's count of seconds is looked at. */
#define PANEL_FRAME_US (SECOND / 4)

static void start_log(struct sharing *sharing)
{
    sharing->is_log_needed = sharing->match->is_logging && !sharing->environment->settings->kiosk;
    sharing->match->is_logging |= sharing->shared != NULL;
}

void sharing_open(struct sharing *sharing, const struct environment *environment,
                  struct match *match, struct report *report)
{
    const struct settings *settings = environment->settings;
    struct error error;
    *sharing = (struct sharing){environment, match, report};
    wins_init(&sharing->wins, environment, match, report);
    player_name(sharing->name, sizeof sharing->name, settings, report, "GUEST");
    if (environment->arcade)
        sharing->shared = shared_match_open(environment->arcade, match, sharing->name, &error);
    if (sharing->shared)
        sharing->status = *shared_match_status(sharing->shared);
    else if (environment->arcade && (match->rules.is_versus || settings->arcade_folder)) {
        error_set(&error, "other players cannot be met: %s", error.message);
        report_warn(report, &error);
    }
    start_log(sharing);
}

void sharing_close(struct sharing *sharing)
{
    struct match *match = sharing->match;
    if (!sharing->shared)
        return;
    shared_match_close(sharing->shared);
    if (match->rules.is_versus && match->ticks > 0 && !match->log.by_bot) {
        struct buffer replay = {0};
        struct error error;
        match_format(match, &replay);
        if (!kept_replay_store_last(settings_replay_places(sharing->environment->settings), &replay,
                                    &error))
            report_warn(sharing->report, &error);
        buffer_free(&replay);
    }
}

void sharing_restart(struct sharing *sharing)
{
    start_log(sharing);
    if (sharing->shared)
        shared_match_restart(sharing->shared);
}

static struct sharing_input input_of(const struct sharing *sharing)
{
    const struct environment *environment = sharing->environment;
    return (struct sharing_input){
        .now_us = environment->now_us,
        .lost_us = environment->lost_us,
        .has_traffic = environment->has_traffic,
        .is_stalled = environment->is_stalled || environment->is_too_small,
        .has_acted = sharing->has_acted,
        .is_private = environment->settings->watchers == WATCHERS_OFF,
    };
}

/* Returns a line to show for a moment, or NULL. */
static const char *follow_status(struct sharing *sharing)
{
    struct sharing_status before = sharing->status;
    sharing->status = *shared_match_status(sharing->shared);
    if (sharing->status.wins == before.wins)
        return NULL;
    wins_add(&sharing->wins, sharing->match);
    int64_t wins = sharing->wins.entry.points;
    error_set(&sharing->notice, "That makes %lld win%s", (long long)wins, text_plural(wins, "s"));
    return sharing->notice.message;
}

struct result sharing_receive(struct sharing *sharing)
{
    if (!sharing->shared)
        return (struct result){0};
    struct sharing_input input = input_of(sharing);
    bool was_waiting = sharing->status.phase == SHARING_WAITING;
    struct result result = {.sounds = shared_match_receive(sharing->shared, &input)};
    result.notice = follow_status(sharing);
    if (was_waiting && sharing_has_opponent(sharing)) {
        result.requests = REQUEST_NEW_SCENE;
        result.sounds |= sound_bit(SOUND_WIN);
    }
    return result;
}

void sharing_publish(struct sharing *sharing, bool is_paused, int64_t best_score,
                     struct result *result)
{
    struct match *match = sharing->match;
    int64_t now_us = sharing->environment->now_us;
    if (!sharing->is_log_needed && match->log.count > BROADCAST_MAX_ENTRIES)
        match->is_logging = false;
    if (!sharing->shared)
        return;
    struct sharing_input input = input_of(sharing);
    input.is_paused = is_paused;
    input.best_score = best_score;
    result->peers = shared_match_publish(sharing->shared, &input, result->next_us);
    const char *notice = follow_status(sharing);
    result->notice = notice ? notice : result->notice;
    if (sharing_is_holding(sharing))
        result->next_us = (now_us / PANEL_FRAME_US + 1) * PANEL_FRAME_US;
}

bool sharing_has_opponent(const struct sharing *sharing)
{
    return sharing->status.phase == SHARING_TOGETHER || sharing->status.phase == SHARING_STALLED;
}

bool sharing_is_holding(const struct sharing *sharing)
{
    return sharing->status.phase != SHARING_TOGETHER && sharing->status.phase != SHARING_ALONE;
}

bool sharing_is_led(const struct sharing *sharing)
{
    return sharing->shared && shared_match_is_led(sharing->shared);
}

unsigned sharing_exchange(struct sharing *sharing, struct actions *actions)
{
    sharing->has_acted = false;
    if (sharing->shared)
        shared_match_exchange(sharing->shared, actions);
    bool is_against_bot = sharing->match->rules.is_versus && !sharing_has_opponent(sharing);
    return is_against_bot ? 1U << !sharing->status.player : 0;
}

bool sharing_event(struct sharing *sharing, const struct event *event)
{
    sharing->has_acted = true;
    if (!sharing_is_holding(sharing))
        return true;
    if (event_is_keystroke(event) && event->key.code == KEYCODE_ENTER &&
        event->phase != PHASE_REPEAT)
        shared_match_take_on_bot(sharing->shared);
    return false;
}

void sharing_describe(const struct sharing *sharing, struct game_window *window)
{
    const struct sharing_status *status = &sharing->status;
    if (!sharing->shared)
        return;
    bool names_person = sharing_has_opponent(sharing) || status->has_ended_together;
    window->player = status->player;
    window->player_names[status->player] = sharing->name;
    window->player_names[!status->player] = names_person                       ? status->opponent
                                            : status->phase == SHARING_WAITING ? "?"
                                                                               : "BOT";
    window->is_covered |= sharing_is_holding(sharing);
}

const char *sharing_label(struct sharing *sharing, const char *label)
{
    if (sharing->status.watchers == 0)
        return label;
    error_set(&sharing->label, "%s%s%d watching", label ? label : "", label ? ", " : "",
              sharing->status.watchers);
    return sharing->label.message;
}

void sharing_draw(const struct sharing *sharing, const struct keys *keys, struct scene *scene)
{
    const struct sharing_status *status = &sharing->status;
    int seconds = (int)((status->left_us + SECOND - 1) / SECOND);
    struct panel panel = {0};
    if (status->phase == SHARING_WAITING) {
        int dots = (int)(sharing->environment->now_us / (2 * PANEL_FRAME_US) % 4);
        panel_add(&panel, PANEL_TITLE, "   Waiting for an opponent%-3.*s", dots, "...");
        panel_add(&panel, PANEL_TEXT, "%s",
                  error_is_set(&status->cause) ? status->cause.message
                                               : "It starts when somebody else picks versus");
        panel_add_blank(&panel);
        panel_add(&panel, PANEL_HINT, "Enter take on the bot   %s help   %s quit",
                  keys->names[COMMON_HELP], keys->names[COMMON_QUIT]);
    } else if (status->phase == SHARING_STALLED) {
        panel_add(&panel, PANEL_TITLE, "Waiting for %s", status->opponent);
        panel_add(&panel, PANEL_TEXT, "The bot takes over in %2d", seconds);
    } else if (status->phase == SHARING_DESERTED && status->has_ended_together) {
        panel_add(&panel, PANEL_TITLE, "%s", status->cause.message);
        panel_add(&panel, PANEL_TEXT, "A rematch would be against the bot");
    } else if (status->phase == SHARING_DESERTED) {
        panel_add(&panel, PANEL_TITLE, "%s", status->cause.message);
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
