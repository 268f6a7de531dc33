/* Keeps a game's file up to date for its audience. */
#include "ttycade/arcade/broadcast.h"

#include <stdlib.h>
#include <unistd.h>

#include "audience.h"
#include "game_file.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

/* While the game runs, polling every watcher at each tick would cost more than all the rest. */
#define POLL_INTERVAL_US (SECOND / 2)

/* The player's own frames usually bring them back sooner, so this adds no wake-up of its own. */
#define WATCHER_FRAME_US (40 * MILLISECOND)

struct broadcast {
    const char *folder;
    int file;
    struct listing listing;
    struct audience audience;
    int64_t poll_due_us;

    /* How much of the match is in the file. */
    bool has_header;
    size_t entries;
    int64_t ticks;
    size_t file_size;
    bool is_full; /* or the disk is */
};

struct broadcast *broadcast_open(const char *folder, const struct contender *player,
                                 struct error *error)
{
    struct listings others; /* read only so that leftovers are cleared away */
    listings_read(&others, folder, &(struct error){0});
    uint64_t id;
    int file = game_file_create(folder, &id, error);
    if (file < 0)
        return NULL;
    char *path = game_file_path(folder, id, SOCKET_ENDING);
    struct broadcast *broadcast = memory_new(1, sizeof *broadcast);
    broadcast->folder = folder;
    broadcast->file = file;
    broadcast->file_size = LISTING_LINE_SIZE;
    broadcast->listing.id = id;
    broadcast->audience.player = player;
    broadcast->audience.listener = connection_listen(path, error);
    free(path);
    if (broadcast->audience.listener >= 0)
        return broadcast;
    broadcast_close(broadcast);
    return NULL;
}

void broadcast_close(struct broadcast *broadcast)
{
    if (!broadcast)
        return;
    game_file_remove(broadcast->folder, broadcast->listing.id);
    for (enum role role = 0; role <= ROLE_UNKNOWN; role++)
        audience_dismiss(&broadcast->audience, role);
    if (broadcast->audience.listener >= 0)
        close(broadcast->audience.listener);
    close(broadcast->file);
    free(broadcast);
}

void broadcast_serve(struct broadcast *broadcast, bool has_traffic, int64_t now_us)
{
    if (!has_traffic && (broadcast->audience.count == 0 || now_us < broadcast->poll_due_us))
        return;
    broadcast->poll_due_us = now_us + POLL_INTERVAL_US;
    audience_serve(&broadcast->audience, now_us);
}

static void append_log(struct broadcast *broadcast, const struct replay *log)
{
    if (broadcast->has_header && broadcast->ticks == log->ticks)
        return;
    struct buffer text = {0};
    if (broadcast->has_header)
        replay_format_more(log, broadcast->entries, &text);
    else
        replay_format(log, &text);
    broadcast->is_full |= broadcast->file_size + text.size > GAME_FILE_MAX_BYTES ||
                          pwrite(broadcast->file, text.bytes, text.size,
                                 (off_t)broadcast->file_size) != (ssize_t)text.size;
    broadcast->has_header = true;
    broadcast->entries = log->count;
    broadcast->ticks = log->ticks;
    broadcast->file_size += text.size;
    buffer_free(&text);
}

void broadcast_publish(struct broadcast *broadcast, const struct match *match,
                       struct listing listing)
{
    struct audience *audience = &broadcast->audience;
    bool can_go_on =
        !broadcast->is_full && match->is_logging && match->log.count <= BROADCAST_MAX_ENTRIES;
    audience->game = match->game;
    audience->is_private = listing.is_private |= !can_go_on;
    audience->seeks_opponent = can_go_on && listing.phase == LISTING_WAITING;

    listing.id = broadcast->listing.id;
    listing.score = match->status.score;
    listing.watchers = listing.is_private ? 0 : audience_count(audience, ROLE_WATCHER);
    listing_copy_word(listing.game, match->game->name);
    if (!listing_equals(&listing, &broadcast->listing))
        broadcast->is_full |= !game_file_write_listing(broadcast->file, &listing);
    broadcast->listing = listing;

    /* Only now, so that the listing tells them why. */
    if (listing.is_private) {
        audience_dismiss(audience, ROLE_PREVIEW);
        audience_dismiss(audience, ROLE_WATCHER);
    }
    if (!can_go_on)
        broadcast_drop_opponent(broadcast, PARTING_CANCEL);
    if (audience->count > audience_count(audience, ROLE_UNKNOWN))
        append_log(broadcast, &match->log);
}

void broadcast_restart(struct broadcast *broadcast)
{
    broadcast->has_header = false;
}

bool broadcast_is_full(const struct broadcast *broadcast)
{
    return broadcast->is_full;
}

const struct listing *broadcast_listing(const struct broadcast *broadcast)
{
    return &broadcast->listing;
}

struct peers broadcast_peers(struct broadcast *broadcast, bool is_running, int64_t now_us)
{
    struct peers peers = audience_peers(&broadcast->audience, !is_running, now_us);
    if (is_running && broadcast->listing.watchers > 0)
        peers.due_us = now_us + WATCHER_FRAME_US;
    return peers;
}

struct opponent *broadcast_opponent(struct broadcast *broadcast)
{
    struct audience *audience = &broadcast->audience;
    return audience_count(audience, ROLE_OPPONENT) > 0 ? &audience->opponent : NULL;
}

void broadcast_drop_opponent(struct broadcast *broadcast, enum parting parting)
{
    struct audience *audience = &broadcast->audience;
    for (int i = 0; i < audience->count; i++) {
        if (audience->members[i].role == ROLE_OPPONENT) {
            connection_part(&audience->members[i].connection, parting);
            audience->opponent.parting = parting;
        }
    }
    audience_dismiss(audience, ROLE_OPPONENT);
}

enum parting broadcast_parting(const struct broadcast *broadcast)
{
    return broadcast->audience.opponent.parting;
}
