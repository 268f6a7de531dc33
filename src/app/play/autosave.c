/* When a game is written, and what of it is new. */
#include "autosave.h"

#include <stdio.h>

#include "ttycade/core/clock.h"

#define BETWEEN_WRITES_US (5 * SECOND)
#define BETWEEN_BOT_WRITES_US (20 * SECOND)
#define WORTH_REPLAYING_US (10 * SECOND)

bool match_is_worth_replaying(const struct match *match)
{
    const struct game_status *status = &match->status;
    return status->phase == GAME_OVER || max_int64(status->score, status->peak_score) > 0 ||
           match->rules.is_versus ||
           (status->phase == GAME_UNDERWAY &&
            match->ticks * match->game->tick_us >= WORTH_REPLAYING_US);
}

/* Only the new entries are made into text, so a write costs the same however long the game is. A
 * second player's log runs ahead of their match. */
static void add_new_entries(struct autosave *autosave)
{
    const struct replay *log = &autosave->match->log;
    size_t first = autosave->written_entries;
    while (autosave->written_entries < log->count &&
           log->entries[autosave->written_entries].tick < autosave->match->ticks)
        autosave->written_entries++;
    replay_format_entries(log, first, autosave->written_entries, &autosave->next.more_log);
}

void autosave_start(struct autosave *autosave, const struct player *player,
                    const struct match *match, const struct stored_game *saved)
{
    autosave_free(autosave);
    *autosave = (struct autosave){
        .player = player,
        .match = match,
        .has_log = !match->log.by_bot && match->log.ticks >= match->ticks,
        .next.game = stored_game_of(match),
        .written = match->status,
        .written_ticks = match->ticks,
        .due_us = NEVER,
    };
    struct stored_game *game = &autosave->next.game;
    autosave->is_on = player->store && game->table[0];
    snprintf(game->player, sizeof game->player, "%s", match->log.by_bot ? "bot" : player->key);
    game->score.id = clock_entropy();
    if (saved) {
        game->score = saved->score;
        autosave_set_seed_chosen(autosave, saved->is_seed_chosen);
        autosave->next.previous_position = saved->position;
    }
    game->score.holder = clock_entropy();
    if (autosave->is_on && autosave->has_log) {
        replay_format_header(&match->log, &autosave->next.more_log);
        add_new_entries(autosave);
    }
}

void autosave_set_seed_chosen(struct autosave *autosave, bool is_chosen)
{
    autosave->next.game.is_seed_chosen = is_chosen;
    if (is_chosen && autosave->player->kind != PLAYER_ACCOUNT)
        score_table_set_apart(autosave->next.game.table);
}

static bool can_be_continued(const struct autosave *autosave)
{
    return autosave->next.game.state == STORED_OPEN && autosave->has_log &&
           player_has_saves(autosave->player) && !autosave->match->rules.is_versus;
}

static void write_row(struct autosave *autosave, bool is_last, int64_t now_us)
{
    const struct match *match = autosave->match;
    struct stored_game *game = &autosave->next.game;
    snprintf(game->score.name, sizeof game->score.name, "%s",
             match->log.by_bot ? "BOT" : player_name(autosave->player, "???"));
    snprintf(game->score.owner, sizeof game->score.owner, "%s",
             match->log.by_bot ? "" : player_owner(autosave->player).text);
    if (autosave->has_log)
        add_new_entries(autosave);
    struct game_write write = autosave->next;
    autosave->next.more_log = (struct buffer){0};
    autosave->next.previous_position = game->position;
    write.is_worth_replaying =
        match->ticks != autosave->written_ticks && match_is_worth_replaying(match);
    write.is_last = is_last;
    if (game->state == STORED_OPEN && !can_be_continued(autosave))
        write.game.state = STORED_ABANDONED;
    if (autosave->has_log)
        replay_format_ending(match->ticks, match->game->hash(match->state), &write.log_end);
    store_write_game(autosave->player->store, &write);

    autosave->written = match->status;
    autosave->written_ticks = match->ticks;
    autosave->due_us = NEVER;
    autosave->quiet_until_us =
        now_us + (match->log.by_bot ? BETWEEN_BOT_WRITES_US : BETWEEN_WRITES_US);
}

void autosave_take_over(struct autosave *autosave, int64_t now_us)
{
    write_row(autosave, false, now_us);
    autosave->quiet_until_us = now_us;
}

/* A rematch goes on in the same match, which both players follow. A log that has reached its limit
 * stays as a save, and the score goes on without one. */
static bool needs_new_row(const struct autosave *autosave)
{
    const struct match *match = autosave->match;
    return (autosave->next.game.state == STORED_FINISHED &&
            match->status.attempt != autosave->written.attempt) ||
           (autosave->has_log && match->log.ticks < match->ticks);
}

bool autosave_follow(struct autosave *autosave, int64_t now_us)
{
    const struct match *match = autosave->match;
    struct stored_game *game = &autosave->next.game;
    bool is_over = match->status.phase == GAME_OVER;
    if (!autosave->is_on || match->ticks == game->ticks ||
        (is_over ? game->state == STORED_FINISHED : match->status.phase != GAME_UNDERWAY))
        return false;
    if (needs_new_row(autosave)) {
        bool is_seed_chosen = game->is_seed_chosen;
        autosave_start(autosave, autosave->player, match, NULL);
        autosave_set_seed_chosen(autosave, is_seed_chosen);
    }
    stored_game_follow(game, match);
    if (is_over)
        write_row(autosave, true, now_us);
    else if (autosave->has_log || match->status.score != autosave->written.score)
        autosave->due_us =
            game->score.points > autosave->record ? now_us : autosave->quiet_until_us;
    if (game->score.points > autosave->record)
        autosave->record = INT64_MAX;
    return is_over;
}

void autosave_set_result(struct autosave *autosave, bool is_won, const char *opponent,
                         int64_t now_us)
{
    struct stored_game *game = &autosave->next.game;
    stored_game_set_points(game, is_won);
    snprintf(game->opponent, sizeof game->opponent, "%s", opponent);
    if (autosave->is_on)
        write_row(autosave, false, now_us);
}

int64_t autosave_advance(struct autosave *autosave, bool is_paused, int64_t now_us)
{
    if (autosave->due_us != NEVER && (now_us >= autosave->due_us || is_paused))
        write_row(autosave, false, now_us);
    return autosave->due_us;
}

/* It writes even if nothing is new, which undoes another window's declining of this game. */
bool autosave_stop(struct autosave *autosave)
{
    const struct match *match = autosave->match;
    bool is_underway = autosave->is_on && match->status.phase == GAME_UNDERWAY && match->ticks > 0;
    if (is_underway)
        write_row(autosave, true, 0);
    return is_underway && can_be_continued(autosave);
}

void autosave_abandon(struct autosave *autosave)
{
    autosave->next.game.state = STORED_ABANDONED;
    autosave_stop(autosave);
}

void autosave_free(struct autosave *autosave)
{
    buffer_free(&autosave->next.more_log);
}
