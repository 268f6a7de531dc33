/* Begins and ends the matches of one sitting, and tells each keeper of every tick. */
#include "kept_game.h"

#include <unistd.h>

static void begin_keeping(struct kept_game *kept, const char *path)
{
    const struct environment *environment = kept->environment;
    struct match *match = &kept->match;
    match->is_logging =
        (environment->keeps_files && match->rules.score_table && !match->log.by_bot) ||
        environment->settings->record_path || environment->wants_replay;
    save_keeper_init(&kept->saves, environment, match, path, &kept->report);
    score_keeper_init(&kept->scores, environment, match, &kept->report);
}

static void start_new(struct kept_game *kept, const struct game *game)
{
    struct match *match = &kept->match;
    match_free(match);
    match_start(match, game, &kept->setup);
    match->log.by_bot = kept->environment->settings->bot;
    match->log.id = kept->environment->keeps_files ? clock_entropy() : 0;
    kept->is_offered = false;
    begin_keeping(kept, NULL);
}

static void open_waiting_or_new(struct kept_game *kept, const struct game *game)
{
    match_free(&kept->match);
    kept->is_offered =
        waiting_games_open(&kept->waiting, kept->environment, &kept->match, &kept->report);
    if (!kept->is_offered) {
        start_new(kept, game);
        return;
    }
    kept->match.setup.is_daily = kept->setup.is_daily;
    begin_keeping(kept, kept->waiting.list.paths[kept->waiting.shown]);
}

void kept_game_open(struct kept_game *kept, const struct environment *environment,
                    const struct game *game, struct game_setup setup)
{
    kept->environment = environment;
    kept->setup = setup;
    kept->setup.unattended = environment->settings->bot;
    if (save_folder(environment))
        saves_clear_leftovers(save_folder(environment));
    kept->waiting = waiting_games_find(environment, game, &setup);
    open_waiting_or_new(kept, game);
}

void kept_game_answer(struct kept_game *kept, unsigned request)
{
    kept->is_offered = false;
    if (request & REQUEST_YES)
        return;
    if (request & REQUEST_NO &&
        (request & REQUEST_ANOTHER || waiting_games_replaces(&kept->waiting, &kept->match)))
        save_keeper_discard(&kept->saves);
    save_keeper_close(&kept->saves);
    kept->waiting.shown++;
    if (request & REQUEST_ANOTHER)
        open_waiting_or_new(kept, kept->match.game);
    else
        start_new(kept, kept->match.game);
}

/* So that each save, score and kept replay is of one game, and a daily begins the same way again.
 * A recording that was asked for holds the whole sitting instead. */
static void begin_again(struct kept_game *kept)
{
    const struct game *game = kept->match.game;
    struct actions leave_title = {game->has_title, {{game->restart_verb}}};
    score_keeper_close(&kept->scores);
    save_keeper_discard(&kept->saves);
    if (!kept->setup.is_daily)
        kept->setup.seed = kept->environment->settings->has_seed
                               ? kept->setup.seed + 1
                               : settings_seed(kept->environment->settings);
    start_new(kept, game);
    match_step(&kept->match, &leave_title);
}

bool kept_game_step(struct kept_game *kept, const struct actions *actions)
{
    const struct environment *environment = kept->environment;
    struct match *match = &kept->match;
    struct game_status before = match->status;
    match_step(match, actions);
    bool is_again = before.phase == GAME_OVER && match->status.attempt != before.attempt &&
                    match->rules.score_table && environment->keeps_files &&
                    !environment->settings->record_path && !match->log.by_bot;
    if (is_again)
        begin_again(kept);
    kept->was_played |= match->status.phase == GAME_UNDERWAY || match->status.phase == GAME_OVER;
    save_keeper_update(&kept->saves, environment->now_us);
    score_keeper_update(&kept->scores);
    if (before.phase != GAME_OVER && match->status.phase == GAME_OVER)
        daily_result_note(&kept->daily, &kept->scores);
    return is_again;
}

int64_t kept_game_advance(struct kept_game *kept, bool is_paused)
{
    if (kept->environment->now_us >= kept->scores.due_us)
        score_keeper_update(&kept->scores);
    int64_t save_us = save_keeper_advance(&kept->saves, is_paused, kept->environment->now_us);
    return is_paused ? save_us : earlier(save_us, kept->scores.due_us);
}

/* A game that was only looked at replaces nothing. One with no score to play for counts as played
 * if it was asked for by name, and has been watched for a moment. */
static void write_recording(struct kept_game *kept, const char *path)
{
    struct match *match = &kept->match;
    bool was_watched = !match->rules.score_table && match->status.phase == GAME_READY &&
                       !kept->environment->settings->opens_launcher &&
                       match->ticks * match->game->tick_us >= SECOND;
    struct error warning;
    if (kept->was_played || was_watched || file_stamp_of(path).size == 0) {
        match_save(match, path, &kept->report.failure);
    } else if (!kept->environment->settings->opens_launcher) {
        error_set(&warning, "nothing was played, so %s is left as it was", path);
        report_warn(&kept->report, &warning);
    }
}

static void say_saved(struct kept_game *kept)
{
    struct buffer command = {0};
    match_command(&kept->match, &command);
    error_set(&kept->report.saved, "Your game is saved. To continue it: %s",
              kept->environment->settings->kiosk ? "come back and start it again" : command.bytes);
    buffer_free(&command);
}

void kept_game_close(struct kept_game *kept, struct report *report)
{
    const struct environment *environment = kept->environment;
    struct match *match = &kept->match;
    bool is_saved = save_keeper_close(&kept->saves) && !kept->is_offered;
    if (!kept->is_offered) {
        score_keeper_update(&kept->scores);
        score_keeper_close(&kept->scores);
    }
    if (!kept->is_offered && match->status.phase == GAME_UNDERWAY)
        daily_result_note(&kept->daily, &kept->scores);
    if (kept->daily.text.size > 0)
        buffer_format(&kept->report.farewell, "%s", kept->daily.text.bytes);
    if (is_saved)
        say_saved(kept);
    kept->was_played |= match->rules.is_versus && match->ticks > 0; /* perhaps by another's ticks */
    if (environment->settings->record_path && environment->stage.columns > 0)
        write_recording(kept, environment->settings->record_path);
    if (environment->wants_replay)
        match_format(match, &kept->report.replay);

    report_merge(report, &kept->report);
    waiting_games_free(&kept->waiting);
    buffer_free(&kept->daily.text);
    match_free(match);
}
