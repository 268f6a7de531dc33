/* Reads a game's file into a feed, for as long as its socket stays open. */
#include "ttycade/arcade/follower.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "connection.h"
#include "feed.h"
#include "game_file.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

#define SLICE_US (20 * MILLISECOND)

/* Processor time: so much to catch up with, and then this share of the time that passes. */
#define WATCHER_ALLOWANCE_US (5 * SECOND)
#define PREVIEW_ALLOWANCE_US (SECOND / 2)
enum { ALLOWANCE_PERCENT = 5 };

/* Ticks that are further behind than this are played in silence. */
enum { MAX_AUDIBLE_TICKS = 10 };

struct follower {
    struct follower_status status;
    struct connection connection;
    bool is_admitted;
    int file;
    off_t offset;
    struct feed feed;
    int64_t allowance_us, most_allowance_us, updated_us;
};

static struct follower *start(const char *folder, const struct listing *listing,
                              struct match *match, enum role role, const char *introduction)
{
    struct follower *follower = memory_new(1, sizeof *follower);
    struct follower_status *status = &follower->status;
    int64_t allowance_us = role == ROLE_WATCHER ? WATCHER_ALLOWANCE_US : PREVIEW_ALLOWANCE_US;
    uid_t owner = 0;
    int file = game_file_open(folder, listing->id, &owner);
    *follower = (struct follower){
        .status.listing = *listing,
        .connection.socket = -1,
        .file = file,
        .offset = LISTING_LINE_SIZE,
        .feed = {match, role == ROLE_OPPONENT ? match->game : NULL},
        .allowance_us = allowance_us,
        .most_allowance_us = allowance_us,
        .updated_us = NEVER,
    };
    char *path = game_file_path(folder, listing->id, SOCKET_ENDING);
    bool ok = (role == ROLE_OPPONENT ? listing_is_of_this_release(listing, &status->why)
                                     : listing_can_be_watched(listing, &status->why)) &&
              ((file >= 0 && connection_open(&follower->connection, path, owner)) ||
               error_set(&status->why, "%s's game does not answer", listing->names[0]));
    free(path);
    status->has_ended = !ok;
    connection_say(&follower->connection, "%s %s %s", ROLE_WORDS[role], ARCADE_RELEASE,
                   introduction);
    return follower;
}

struct follower *follower_preview(const char *folder, const struct listing *listing,
                                  struct match *match)
{
    return start(folder, listing, match, ROLE_PREVIEW, "");
}

struct follower *follower_watch(const char *folder, const struct listing *listing,
                                struct match *match)
{
    return start(folder, listing, match, ROLE_WATCHER, "");
}

struct follower *follower_challenge(const char *folder, const struct listing *listing,
                                    struct match *match, const struct contender *player)
{
    return start(folder, listing, match, ROLE_OPPONENT, contender_format(player).text);
}

void follower_close(struct follower *follower)
{
    if (!follower)
        return;
    connection_close(&follower->connection);
    if (follower->file >= 0)
        close(follower->file);
    feed_free(&follower->feed);
    free(follower);
}

void follower_part(struct follower *follower, enum parting parting)
{
    connection_part(&follower->connection, parting);
    follower_close(follower);
}

/* A player says "ok" once, and nothing else but why they are going. */
static void hear(struct follower *follower)
{
    char line[CONNECTION_LINE_SIZE];
    while (connection_hear(&follower->connection, line)) {
        char *rest = line;
        const char *word = text_word(&rest);
        follower->status.parting = parting_parse(word);
        if (follower->is_admitted || !text_is(word, "ok") ||
            (follower->feed.versus_of && !contender_parse(&follower->status.leader, rest)))
            connection_close(&follower->connection);
        else
            follower->is_admitted = true;
    }
}

/* Reads before it plays, so that a match that has since been replaced is never played. */
static bool catch_up(struct follower *follower, unsigned *sounds, struct error *error)
{
    struct feed *feed = &follower->feed;
    int64_t stop_us = clock_now_us() + SLICE_US;
    char bytes[16384];
    follower->status.is_behind = true;
    for (ssize_t size; (size = pread(follower->file, bytes, sizeof bytes, follower->offset)) > 0;) {
        follower->offset += size;
        if (follower->offset > GAME_FILE_MAX_BYTES)
            return error_set(error, "it is too long");
        if (!feed_add(feed, bytes, (size_t)size, error))
            return false;
        if (clock_now_us() > stop_us)
            return true;
    }
    while (feed_has_work(feed)) {
        bool was_over = feed->match->status.phase == GAME_OVER;
        if (!feed_work(feed, error))
            return false;
        bool has_just_ended = !was_over && feed->match->status.phase == GAME_OVER;
        if (feed->match->log.ticks - feed->match->ticks < MAX_AUDIBLE_TICKS)
            *sounds |= feed->match->status.sounds;
        if (clock_now_us() > stop_us || (has_just_ended && feed->versus_of))
            return true;
    }
    follower->status.is_behind = false;
    return true;
}

static bool catch_up_within_allowance(struct follower *follower, int64_t passed_us,
                                      unsigned *sounds, struct error *error)
{
    clock_t before = clock();
    bool ok = catch_up(follower, sounds, error);
    int64_t used_us = (int64_t)(clock() - before) * SECOND / CLOCKS_PER_SEC;
    follower->allowance_us =
        min_int64(follower->most_allowance_us,
                  follower->allowance_us + passed_us * ALLOWANCE_PERCENT / 100) -
        used_us;
    return ok && (follower->allowance_us > 0 || error_set(error, "it takes too much work"));
}

static void explain_closing(struct follower *follower)
{
    struct follower_status *status = &follower->status;
    const char *name = status->listing.names[0];
    if (!listing_can_be_watched(&status->listing, &status->why))
        return;
    if (follower->is_admitted)
        error_set(&status->why, "%s has left", name);
    else
        error_set(&status->why, "%s's game has no room for more", name);
}

unsigned follower_update(struct follower *follower, int64_t now_us)
{
    struct follower_status *status = &follower->status;
    if (status->has_ended || now_us == follower->updated_us)
        return 0;
    int64_t passed_us = max_int64(0, now_us - follower->updated_us);
    follower->updated_us = now_us;

    /* The socket comes first: once it has closed, the file holds all that there will be. */
    struct listing before = status->listing;
    off_t offset = follower->offset;
    unsigned sounds = 0;
    struct error error;
    hear(follower);
    game_file_read_listing(follower->file, &status->listing);
    if (follower->is_admitted && !catch_up_within_allowance(follower, passed_us, &sounds, &error)) {
        error_set(&status->why, "%s's game cannot be followed: %s", before.names[0], error.message);
        status->parting = PARTING_CANCEL;
        connection_part(&follower->connection, status->parting);
        status->has_ended = true;
    } else if (follower->connection.socket < 0 && !status->is_behind) {
        explain_closing(follower);
        status->has_ended = true;
    }
    status->match_count = follower->feed.match_count;
    if (offset != follower->offset || status->is_behind || status->has_ended ||
        !listing_equals(&before, &status->listing))
        status->changed_us = now_us;
    return sounds;
}

const struct follower_status *follower_status(const struct follower *follower)
{
    return &follower->status;
}

void follower_send_actions(struct follower *follower, const struct actions *actions)
{
    const struct control *controls = follower->feed.versus_of->controls;
    for (const struct action *action = actions->list; action < actions->list + actions->count;
         action++)
        connection_say(&follower->connection, "do %s %d %d", controls[action->verb].name, action->x,
                       action->y);
}

void follower_send_presence(struct follower *follower, bool is_private)
{
    connection_say(&follower->connection, "here %s", is_private ? "private" : "open");
}
