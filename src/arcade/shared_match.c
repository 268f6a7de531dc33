/* Takes a match from waiting, through playing together and any stalls, to playing on alone. */
#include "ttycade/arcade/shared_match.h"

#include <stdlib.h>

#include "game_file.h"
#include "matchmaker.h"
#include "ttycade/arcade/broadcast.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

#define PRESENCE_INTERVAL_US (200 * MILLISECOND)
#define SILENCE_US (600 * MILLISECOND) /* from the other player, after which the game waits */
#define RETRY_US (25 * MILLISECOND)
#define DESERTED_US (3 * SECOND)

/* How long each player may keep the other waiting. Each second of play earns a tenth of one back,
 * so stalling again and again, or a trickle of ticks, runs out just as one long stall does. */
#define PATIENCE_US (OPPONENT_PATIENCE_SECONDS * SECOND)
enum { PATIENCE_EARNED_PERCENT = 10 };

struct shared_match {
    struct shared_status status;
    const char *folder;
    struct contender player;
    struct match *match;
    struct matchmaker matchmaker;
    struct broadcast *broadcast; /* NULL for a second player */
    struct follower *leader;     /* NULL for anybody else */

    int64_t updated_us, updated_ticks, moved_us; /* the last is when the match last went forward */
    int64_t presence_due_us, lost_us;

    bool is_over;
    int64_t end_tick; /* of a game that has ended together */
    uint64_t end_hash;
};

struct shared_match *shared_match_open(const char *folder, struct match *match,
                                       const struct contender *player, uint64_t room,
                                       struct error *error)
{
    struct shared_match *shared = memory_new(1, sizeof *shared);
    struct broadcast *broadcast = broadcast_open(folder, &shared->player, error);
    if (!broadcast) {
        free(shared);
        return NULL;
    }
    *shared = (struct shared_match){
        .status.phase =
            match->rules.is_versus && !match->log.by_bot ? SHARED_WAITING : SHARED_ALONE,
        .folder = folder,
        .player = *player,
        .match = match,
        .matchmaker = {folder, &shared->player, match, broadcast_listing(broadcast)->id, room},
        .broadcast = broadcast,
    };
    return shared;
}

static void cut_log(struct replay *log, int64_t tick, uint64_t hash)
{
    while (log->count > 0 && log->entries[log->count - 1].tick >= tick)
        log->count--;
    log->ticks = tick;
    replay_add_hash(log, tick, hash);
}

/* What a first player sent and was not played has not been checked either. */
static void cut_unplayed(struct match *match)
{
    cut_log(&match->log, match->ticks, match->game->hash(match->state));
}

void shared_match_close(struct shared_match *shared)
{
    if (shared->status.has_ended_together)
        cut_log(&shared->match->log, shared->end_tick, shared->end_hash);
    else if (shared->leader)
        cut_unplayed(shared->match);
    matchmaker_stop(&shared->matchmaker);
    follower_close(shared->leader);
    broadcast_close(shared->broadcast);
    free(shared);
}

const struct shared_status *shared_match_status(const struct shared_match *shared)
{
    return &shared->status;
}

/* Must see every tick at which a game ends. */
static void notice_ending(struct shared_match *shared)
{
    struct shared_status *status = &shared->status;
    const struct match *match = shared->match;
    bool was_over = shared->is_over;
    shared->is_over = match->status.phase == GAME_OVER;
    status->has_ended_together &= shared->is_over;
    if (!shared_has_opponent(status))
        return;
    if (!shared->is_over)
        status->result = match->status.is_at_stake ? SHARED_UNDECIDED : SHARED_NO_RESULT;
    if (was_over || !shared->is_over)
        return;
    status->has_ended_together = true;
    status->result = match->status.winner == status->player ? SHARED_WON : SHARED_LOST;
    shared->end_tick = match->ticks;
    shared->end_hash = match->game->hash(match->state);
}

static void seek_opponent(struct shared_match *shared, int64_t now_us)
{
    struct shared_status *status = &shared->status;
    const struct opponent *opponent = broadcast_opponent(shared->broadcast);
    shared->leader = opponent ? NULL : matchmaker_update(&shared->matchmaker, now_us);
    status->cause = safe_text("%s", shared->matchmaker.obstacle.message);
    if (!opponent && !shared->leader)
        return;
    *status = (struct shared_status){SHARED_TOGETHER, !opponent, .left_us = PATIENCE_US,
                                     .own_left_us = PATIENCE_US};
    status->opponent = opponent ? opponent->who : follower_status(shared->leader)->leader;
    shared->moved_us = now_us;
    if (shared->leader) {
        broadcast_close(shared->broadcast);
        shared->broadcast = NULL;
    }
}

/* `result` is of a game that was undecided. The opponent, if still there, is told the same. */
static void go_on_alone(struct shared_match *shared, enum shared_result result,
                        const char *what_happened)
{
    struct shared_status *status = &shared->status;
    struct match *match = shared->match;
    enum parting parting = result == SHARED_WON    ? PARTING_CLAIM
                           : result == SHARED_LOST ? PARTING_AWAY
                                                   : PARTING_CANCEL;
    if (status->result == SHARED_UNDECIDED)
        status->result = result;
    status->cause = safe_text("%s", what_happened);
    status->phase = SHARED_DESERTED;
    status->left_us = DESERTED_US;
    status->watchers = 0;
    matchmaker_stop(&shared->matchmaker);
    if (!shared->leader) {
        broadcast_drop_opponent(shared->broadcast, parting);
        return;
    }
    follower_part(shared->leader, parting);
    shared->leader = NULL;
    cut_unplayed(match);
    match->is_logging = true;
    shared->broadcast = broadcast_open(shared->folder, &shared->player, &(struct error){0});
}

/* Charges the time in which the game stood still to whichever player held it up. */
static void count_waiting(struct shared_match *shared, const struct shared_input *input,
                          int64_t passed_us, bool is_away)
{
    struct shared_status *status = &shared->status;
    const struct opponent *opponent = shared->leader ? NULL : broadcast_opponent(shared->broadcast);
    int64_t played_us =
        (shared->match->ticks - shared->updated_ticks) * shared->match->game->tick_us;
    shared->updated_ticks = shared->match->ticks;
    shared->moved_us = played_us > 0 ? input->now_us : shared->moved_us;
    bool is_silent =
        input->now_us - (opponent ? opponent->heard_us : shared->moved_us) > SILENCE_US;
    status->phase = input->is_stalled || is_silent ? SHARED_STALLED : SHARED_TOGETHER;

    int64_t earned_us = played_us * PATIENCE_EARNED_PERCENT / 100;
    int64_t waited_us = shared->leader ? passed_us - played_us : is_silent ? passed_us : 0;
    status->left_us =
        min_int64(PATIENCE_US, status->left_us + earned_us - (is_away ? 0 : waited_us));
    status->own_left_us =
        min_int64(PATIENCE_US, status->own_left_us + earned_us - (is_away ? passed_us : 0));
}

/* At most one of the two takes the win: whoever stops waiting says so before going. */
static void check_on_opponent(struct shared_match *shared, const struct shared_input *input,
                              int64_t passed_us)
{
    bool is_away = input->is_stalled || passed_us > SILENCE_US;
    count_waiting(shared, input, passed_us, is_away);
    const char *name = shared->status.opponent.name;
    const struct follower_status *leader = shared->leader ? follower_status(shared->leader) : NULL;
    bool has_gone = leader ? leader->has_ended : !broadcast_opponent(shared->broadcast);
    enum parting parting = leader ? leader->parting : broadcast_parting(shared->broadcast);
    if (parting == PARTING_CANCEL || (parting == PARTING_AWAY && is_away))
        go_on_alone(shared, SHARED_NO_RESULT, "The match cannot go on");
    else if (parting == PARTING_CLAIM || shared->status.own_left_us <= 0)
        go_on_alone(shared, SHARED_LOST, "You were away too long");
    else if (parting == PARTING_AWAY || shared->status.left_us <= 0)
        go_on_alone(shared, SHARED_WON, safe_text("%s is out of reach", name).text);
    else if (has_gone)
        go_on_alone(shared, SHARED_WON, safe_text("%s has left", name).text);
}

unsigned shared_match_receive(struct shared_match *shared, const struct shared_input *input)
{
    struct shared_status *status = &shared->status;
    int64_t passed_us = input->now_us - shared->updated_us;
    passed_us += shared_has_opponent(&shared->status) ? input->lost_us - shared->lost_us : 0;
    shared->updated_us = input->now_us;
    shared->lost_us = input->lost_us;
    if (shared->broadcast)
        broadcast_serve(shared->broadcast, input->has_traffic, input->now_us);
    unsigned sounds = shared->leader ? follower_update(shared->leader, input->now_us) : 0;
    notice_ending(shared);

    bool needs_others = status->phase == SHARED_WAITING || shared_has_opponent(&shared->status);
    if (needs_others && shared->broadcast && broadcast_is_full(shared->broadcast))
        go_on_alone(shared, SHARED_NO_RESULT, "The disk is too full for a game for two");
    else if (status->phase == SHARED_WAITING)
        seek_opponent(shared, input->now_us);
    else if (shared_has_opponent(&shared->status))
        check_on_opponent(shared, input, passed_us);
    else if (status->phase == SHARED_DESERTED && (status->left_us -= passed_us) <= 0)
        status->phase = SHARED_ALONE;
    return sounds;
}

bool shared_match_is_led(const struct shared_match *shared)
{
    return shared->leader != NULL;
}

void shared_match_exchange(struct shared_match *shared, struct actions *actions)
{
    notice_ending(shared);
    for (int i = 0; i < actions->count; i++)
        actions->list[i].player = shared->status.player;
    if (shared->leader)
        follower_send_actions(shared->leader, actions);
    struct opponent *opponent = shared->broadcast ? broadcast_opponent(shared->broadcast) : NULL;
    for (int i = 0; opponent && i < opponent->actions.count && actions->count < ACTIONS_PER_TICK;
         i++)
        actions->list[actions->count++] = opponent->actions.list[i];
    if (opponent)
        opponent->actions.count = 0;
}

static struct listing listing_of(struct shared_match *shared, const struct shared_input *input)
{
    const struct shared_status *status = &shared->status;
    const struct opponent *opponent = broadcast_opponent(shared->broadcast);
    struct listing listing = {
        .phase = shared->matchmaker.challenge      ? LISTING_MATCHING
                 : status->phase == SHARED_WAITING ? LISTING_WAITING
                 : status->phase == SHARED_STALLED ? LISTING_STALLED
                 : input->is_paused                ? LISTING_PAUSED
                                                   : LISTING_PLAYING,
        .is_private = input->is_private || (opponent && opponent->is_private),
        .best_score = input->best_score,
        .room = status->phase == SHARED_WAITING ? shared->matchmaker.room : 0,
        .is_swapped = status->player == 1,
    };
    listing_copy_word(listing.names[0], shared->player.name);
    listing_copy_word(listing.names[1], opponent ? opponent->who.name : "");
    return listing;
}

static int64_t due_us(const struct shared_match *shared, int64_t now_us, int64_t tick_due_us)
{
    enum shared_phase phase = shared->status.phase;
    if (phase == SHARED_WAITING && !shared->matchmaker.challenge)
        return shared->matchmaker.due_us;
    return phase == SHARED_TOGETHER && tick_due_us != NEVER ? tick_due_us : now_us + RETRY_US;
}

struct peers shared_match_publish(struct shared_match *shared, const struct shared_input *input,
                                  int64_t tick_due_us)
{
    struct peers peers = {0};
    notice_ending(shared);
    if (shared->broadcast) {
        broadcast_publish(shared->broadcast, shared->match, listing_of(shared, input));
        shared->status.watchers = broadcast_listing(shared->broadcast)->watchers;
        peers = broadcast_peers(shared->broadcast, tick_due_us != NEVER, input->now_us);
    }
    if (shared->leader) {
        shared->status.watchers = follower_status(shared->leader)->listing.watchers;
        if (!input->is_stalled && input->now_us >= shared->presence_due_us) {
            follower_send_presence(shared->leader, input->is_private);
            shared->presence_due_us = input->now_us + PRESENCE_INTERVAL_US;
        }
    }
    if (shared->status.phase != SHARED_ALONE)
        peers.due_us = due_us(shared, input->now_us, tick_due_us);
    else if (input->has_acted && shared->status.watchers > 0 && tick_due_us != NEVER)
        peers.due_us = tick_due_us;
    return peers;
}

void shared_match_take_on_bot(struct shared_match *shared)
{
    matchmaker_stop(&shared->matchmaker);
    if (shared->status.phase == SHARED_WAITING)
        shared->status.phase = SHARED_ALONE;
}

void shared_match_restart(struct shared_match *shared)
{
    if (shared->broadcast)
        broadcast_restart(shared->broadcast);
}
