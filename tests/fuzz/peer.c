/* What other processes send, through a real folder and real sockets. The input up to a form feed is
 * said to a player who is waiting for an opponent. The rest becomes a game's file, for a watcher
 * and for an opponent to follow. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "arcade/connection.h"
#include "arcade/game_file.h"
#include "fuzz.h"
#include "ttycade/arcade/follower.h"
#include "ttycade/arcade/shared_match.h"
#include "ttycade/core/clock.h"

enum { ROUNDS = 12 };

struct participant {
    struct match match;
    struct shared_match *shared;
    struct shared_input input;
};

static void join(struct participant *player)
{
    struct error error;
    const struct game *game = game_find("seabattle", &error);
    struct game_setup setup = {1};
    REQUIRE(game_set_option(game, &setup, "mode", "versus", &error));
    match_start(&player->match, game, &setup);
    player->match.is_logging = true;
    player->input = (struct shared_input){.has_traffic = true};
    player->shared =
        shared_match_open("arcade", &player->match, &(struct contender){"ADA", "ada"}, 0, &error);
    REQUIRE(player->shared);
    shared_match_publish(player->shared, &player->input, NEVER);
}

static void take_turn(struct participant *player)
{
    const struct shared_status *status = shared_match_status(player->shared);
    struct actions actions = {0};
    player->input.now_us += SECOND / 2;
    shared_match_receive(player->shared, &player->input);
    if (status->phase == SHARED_TOGETHER || status->phase == SHARED_ALONE) {
        shared_match_exchange(player->shared, &actions);
        if (!shared_match_is_led(player->shared))
            match_step(&player->match, &actions);
    }
    shared_match_publish(player->shared, &player->input, NEVER);
    require_printable(status->opponent.name);
    require_printable(status->opponent.id);
    REQUIRE(player->match.rules.is_versus);
}

/* Whatever the other did, the player is left with a replay that plays. */
static void leave(struct participant *player)
{
    struct error error;
    struct match again;
    shared_match_close(player->shared);
    struct buffer text = {0};
    match_format(&player->match, &text);
    scratch_write("replay", text.bytes);
    REQUIRE(match_load(&again, "replay", &error));
    buffer_free(&text);
    match_free(&again);
    match_free(&player->match);
}

static struct listing first_listing(void)
{
    struct listings listings;
    REQUIRE(listings_read(&listings, "arcade", &(struct error){0}) && listings.count > 0);
    return listings.list[0];
}

static void talk_to_a_player(const uint8_t *bytes, size_t size)
{
    struct participant player;
    struct connection connection;
    join(&player);
    char *path = game_file_path("arcade", first_listing().id, SOCKET_ENDING);
    REQUIRE(connection_open(&connection, path, geteuid()));
    free(path);
    if (size > 0 && *bytes == '\n') { /* stands for a proper greeting */
        connection_say(&connection, "play %s eve 0000000000000001 EVE", ARCADE_RELEASE);
        bytes++;
        size--;
    }
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t from = size * round / ROUNDS;
        send(connection.socket, bytes + from, size * (round + 1) / ROUNDS - from, MSG_NOSIGNAL);
        take_turn(&player);
    }
    connection_close(&connection);
    leave(&player);
}

/* A first line that starts with a brace replaces the listing. */
static void be_followed(const uint8_t *bytes, size_t size)
{
    struct participant first;
    struct participant second;
    struct match watched = {0};
    join(&first);
    join(&second);
    struct listing listing = first_listing();
    struct follower *watcher = follower_watch("arcade", &listing, &watched);
    take_turn(&second);
    shared_match_receive(first.shared, &first.input);

    char *path = game_file_path("arcade", listing.id, GAME_FILE_ENDING);
    int file = open(path, O_WRONLY);
    free(path);
    const uint8_t *end = size > 0 && *bytes == '{' ? memchr(bytes, '\n', size) : NULL;
    size_t length = end ? (size_t)(end + 1 - bytes) : 0;
    REQUIRE(pwrite(file, bytes, length % LISTING_LINE_SIZE, 0) >= 0);
    bytes += length;
    size -= length;
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t upto = round < 2 ? size * (round + 1) / 2 : 0;
        REQUIRE(pwrite(file, bytes, upto, LISTING_LINE_SIZE) >= 0);
        if (round == ROUNDS / 3)
            leave(&first);
        take_turn(&second);
        if (round < 2)
            follower_update(watcher, second.input.now_us);
    }
    const struct follower_status *status = follower_status(watcher);
    require_printable(status->listing.names[0]);
    require_printable(status->listing.names[1]);
    require_printable(status->listing.game);
    close(file);
    follower_close(watcher);
    match_free(&watched);
    leave(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const uint8_t *split = size > 0 ? memchr(bytes, '\f', size) : NULL;
    scratch_enter();
    talk_to_a_player(bytes, split ? (size_t)(split - bytes) : size);
    if (split)
        be_followed(split + 1, size - (size_t)(split + 1 - bytes));
    rmdir("arcade");
    scratch_leave();
    return 0;
}
