/* A played game as text: how it was set up, its actions by tick, and state hashes to check. */
#pragma once

#include <stdint.h>

#include "ttycade/core/buffer.h"

enum {
    REPLAY_FORMAT_VERSION = 1,
    REPLAY_NAME_SIZE = 24,
    REPLAY_MAX_OPTIONS = 8,
    REPLAY_MAX_BYTES = 64 << 20,
    REPLAY_MAX_TICKS = 20000000, /* nearly four days of sea battle */
};

/* An action is given to the step that starts at `tick`. A hash is of the state once `tick` steps
 * are done, so it comes before that tick's actions. */
struct replay_entry {
    int64_t tick;
    bool is_hash;
    uint64_t hash;
    char verb[REPLAY_NAME_SIZE];
    int x, y;
    int line; /* in the file it was read from */
};

/* A zeroed struct is empty. */
struct replay {
    char game[REPLAY_NAME_SIZE];
    int rules_version;
    uint64_t seed;
    bool unattended;
    bool by_bot;
    uint64_t id; /* in what releases 1.0 and 1.1 stored, it leads to the game's score; or 0 */
    struct {
        char name[REPLAY_NAME_SIZE];
        char *value; /* owned */
    } options[REPLAY_MAX_OPTIONS];
    int option_count;
    struct replay_entry *entries; /* in order of tick */
    size_t count, capacity;
    int64_t ticks; /* the length of the game */
};

void replay_add_option(struct replay *replay, const char *name, const char *value);
void replay_add_action(struct replay *replay, int64_t tick, const char *verb, int x, int y);
void replay_add_hash(struct replay *replay, int64_t tick, uint64_t hash);

void replay_format(const struct replay *replay, struct buffer *text);

/* The same in pieces: the header, the entries from `first` up to `end`, and an ending. */
void replay_format_header(const struct replay *replay, struct buffer *text);
void replay_format_entries(const struct replay *replay, size_t first, size_t end,
                           struct buffer *text);
void replay_format_ending(int64_t ticks, uint64_t hash, struct buffer *text);

/* `text` is cut up in place, and `path` is for messages. A file that was cut short is refused. */
bool replay_parse(struct replay *replay, char *text, const char *path, struct error *error);

/* For a replay that is still growing, where an end line only says how far it has got. The first
 * appends the entries from `first` on, and an end line. The second takes any line but line 1. */
void replay_format_more(const struct replay *replay, size_t first, struct buffer *text);
bool replay_parse_more(struct replay *replay, char *line, struct error *error);

void replay_free(struct replay *replay);
