/* Somebody playing sea battle in an arcade folder, on a made-up clock. Until they are told
 * otherwise, the bot presses a first player's keys. */
#pragma once

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/play/play.h"
#include "arcade/connection.h"
#include "arcade/game_file.h"
#include "support/virtual_host.h"
#include "ttycade/core/memory.h"

#define TICK_US (SECOND / 60 + 1)

struct person {
    struct virtual_host *host;
    struct environment *environment;
    struct play *play;
    struct match *match;
    const struct shared_status *status;
    struct buffer replay;
};

static inline struct person *person_join(const char *folder, const char *name, const char *mode)
{
    static uint64_t seed;
    struct person *person = memory_new(1, sizeof *person);
    struct virtual_host *host = person->host = virtual_new(ascii_stage(80, 24));
    virtual_set(host, "initials", name);
    virtual_set(host, "mode", mode);
    host->settings.seed = ++seed;
    person->environment = &host->host.environment;
    person->environment->arcade = folder;
    person->environment->replay = &person->replay;
    person->environment->has_traffic = person->environment->bot_stands_in = true;
    person->play = (struct play *)virtual_play(host, "seabattle")->host.activity;
    person->match = person->play->match;
    person->status = &person->play->others.status;
    return person;
}

/* Returns their replay, which the caller frees. */
static inline char *person_leave(struct person *person)
{
    virtual_free(person->host);
    char *replay = person->replay.bytes;
    free(person);
    return replay;
}

static inline void person_tick(struct person *person)
{
    virtual_wait(person->host, TICK_US);
}

/* `second` may be NULL. */
static inline void play_for(struct person *first, struct person *second, int64_t span_us)
{
    for (; span_us > 0; span_us -= TICK_US) {
        person_tick(first);
        if (second)
            person_tick(second);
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
