/* One game in progress and its log. It goes forward by live actions, or by those of the log. */
#pragma once

#include "ttycade/games/game.h"
#include "ttycade/replay/replay.h"

enum { MATCH_MAX_CHECKPOINTS = 64 };

struct match {
    const struct game *game;
    struct game_setup setup;
    struct game_rules rules;
    void *state;
    struct game_status status; /* after the latest tick */
    int64_t ticks;

    struct replay log;
    bool is_logging;   /* off at first: without it, a match takes the same memory for ever */
    size_t next_entry; /* when following the log */

    /* Copies of the game at even steps along the log, made as it is followed if `is_seekable`. */
    bool is_seekable;
    int checkpoint_count;
    struct checkpoint {
        void *state;
        int64_t ticks;
        size_t next_entry;
    } checkpoints[MATCH_MAX_CHECKPOINTS];
};

/* A new game, from a setup that game_accepts(). */
void match_start(struct match *match, const struct game *game, const struct game_setup *setup);

/* Goes back to the start of the same game, with an empty log. */
void match_start_again(struct match *match);

/* The game in a replay file, at its start and seekable. After a failure there is nothing to free.
 */
bool match_load(struct match *match, const char *path, struct error *error);

/* The same from text, which is cut up in place. The second also plays it through. */
bool match_parse(struct match *match, char *text, const char *name, struct error *error);
bool match_parse_to_end(struct match *match, char *text, const char *name, struct error *error);

/* For a log that grows: the first makes the game from `match->log`, in a match that is otherwise
 * zeroed, and the second must pass each entry that is added afterwards. */
bool match_start_log(struct match *match, struct error *error);
bool match_accepts_entry(const struct match *match, const struct replay_entry *entry);

/* Gives a loaded game, still at its start, the options of `viewer` that affect only the picture. */
void match_set_view_options(struct match *match, const struct game_setup *viewer);
void match_free(struct match *match);

void match_step(struct match *match, const struct actions *actions);

/* Follows the log up to a tick, or its end. A state hash that differs
 * from the recorded one is a failure, which names its tick. */
bool match_seek(struct match *match, int64_t tick, struct error *error);

/* Appends the flags for its options, each after a blank, but for any that names a file. */
void match_options(const struct match *match, struct buffer *text);

/* The mode that a command must name to start such a game, or NULL. */
const char *match_named_mode(const struct match *match);

/* Appends the command line that starts such a game, but for its seed or its file. */
void match_command(const struct match *match, struct buffer *text);

/* Appends the log so far as a replay's text, with a hash of the present state. */
void match_format(struct match *match, struct buffer *text);

/* Writes that text to a file. */
bool match_save(struct match *match, const char *path, struct error *error);
