/* A player in the arcade folder "arcade", on a made-up clock. The game's bot presses their keys. */
#pragma once

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/connection.h"
#include "arcade/game_file.h"
#include "support/test.h"
#include "ttycade/arcade/shared_match.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

#define TICK_US (SECOND / 60)

struct player {
    struct match match;
    struct shared_match *shared;
    const struct sharing_status *status;
    struct sharing_input input;
    struct peers peers;
    bool is_idle; /* presses nothing */
};

static inline struct player *player_join(const char *folder, const char *name, const char *mode)
{
    static uint64_t seed;
    struct player *player = memory_new(1, sizeof *player);
    struct error error;
    const struct game *game = game_find("seabattle", &error);
    struct game_setup setup = {++seed};
    assert_true(game_set_option(game, &setup, "mode", mode, &error));
    match_start(&player->match, game, &setup);
    player->match.is_logging = player->input.has_traffic = true;
    player->shared = shared_match_open(folder, &player->match, name, &error);
    assert_non_null(player->shared);
    player->status = shared_match_status(player->shared);
    shared_match_publish(player->shared, &player->input, NEVER);
    return player;
}

/* Returns their replay, which the caller frees. */
static inline char *player_leave(struct player *player)
{
    struct buffer text = {0};
    shared_match_close(player->shared);
    match_format(&player->match, &text);
    match_free(&player->match);
    free(player);
    return text.bytes;
}

static inline void player_tick(struct player *player)
{
    struct match *match = &player->match;
    player->input.now_us += TICK_US;
    shared_match_receive(player->shared, &player->input);
    if (player->status->phase == SHARING_TOGETHER || player->status->phase == SHARING_ALONE) {
        struct actions actions = {0};
        if (!player->is_idle)
            match->game->think(match->state, 1U << player->status->player, &actions);
        shared_match_exchange(player->shared, &actions);
        if (match->rules.is_versus && player->status->phase == SHARING_ALONE)
            match->game->think(match->state, 1U << !player->status->player, &actions);
        if (!shared_match_is_led(player->shared))
            match_step(match, &actions);
    }
    player->peers = shared_match_publish(player->shared, &player->input, NEVER);
}

/* `second` may be NULL. */
static inline void play_for(struct player *first, struct player *second, int64_t span_us)
{
    for (; span_us > 0; span_us -= TICK_US) {
        player_tick(first);
        if (second)
            player_tick(second);
    }
}

static inline uint64_t hash_of(const struct match *match)
{
    return match->game->hash(match->state);
}

static inline struct listings listings_in(const char *folder)
{
    struct listings listings;
    assert_true(listings_read(&listings, folder, &(struct error){0}));
    return listings;
}

/* To the oldest game in the arcade, having said nothing. */
static inline struct connection connect_to_first(void)
{
    struct connection connection;
    char *path = game_file_path("arcade", listings_in("arcade").list[0].id, SOCKET_ENDING);
    assert_true(connection_open(&connection, path, geteuid()));
    free(path);
    return connection;
}

static inline bool is_cut_off(struct connection *connection)
{
    while (connection_hear(connection, (char[CONNECTION_LINE_SIZE]){""}))
        continue;
    return connection->socket < 0;
}
