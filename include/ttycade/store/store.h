/* All that is stored about players and their games, in one SQLite database. Top tens, saves on
 * offer, streaks and wins are questions put to its rows.
 *
 * A write is handed to another thread, and returns at once. One that fails is tried again with the
 * next. A read first waits for the writes, so it belongs between games and not in one.
 *
 * A `player` is a key: ACCOUNT_KEY, a visitor's, or one made up for a guest. A NULL store reads as
 * an empty one, and forgets names and choices. It cannot be given games or notices, or checked. */
#pragma once

#include "ttycade/core/safe_text.h"
#include "ttycade/store/stored_game.h"

#define ACCOUNT_KEY ""

struct store;

struct store_options {
    const char *scores;  /* where games are ranked, if not in the account's own database; or NULL */
    const char *visitor; /* the key of one who has just come, or NULL */
};

/* Never fails: what is wrong becomes a notice. Whatever earlier releases have stored is brought in.
 * The options' text must outlive the store. */
struct store *store_open(struct store_options options);

/* Waits for the writes. False if the last of them have failed. */
bool store_wait(struct store *store);

/* Tries what has failed once more, and adds a line to `warnings` for each thing that went wrong. */
void store_close(struct store *store, struct buffer *warnings);

/* Adds a line to show, and if it `is_warning` to print on closing too. */
void store_notify(struct store *store, const char *line, bool is_warning);

/* The next thing to tell the player, if any. The descriptor is ready while there is one. Taking one
 * has any failed write tried again. */
bool store_take_notice(struct store *store, struct safe_text *notice);
int store_notice_descriptor(const struct store *store);

/* The database that games are ranked in. The caller frees it. */
char *store_scores_path(const char *scores);

/* Writing games. */

/* A process writes a row by its token, `game.score.holder`, and takes it from another so long as
 * that one has made no move. After one, a write changes nothing there; if this process has made a
 * move too, it gets a row of its own. */
struct game_write {
    struct stored_game game;
    uint64_t previous_position; /* as this process last wrote or read it */
    bool is_worth_replaying;    /* it becomes the player's last game */
    bool is_last;               /* the game is over, or is being left */

    struct buffer more_log; /* follows what the previous write had, if that was by this holder */
    struct buffer log_end;  /* empty for a game with no log */
};

/* Takes over its buffers. */
void store_write_game(struct store *store, struct game_write *write);

/* Whether the last write found its row taken, and so changed nothing. Call store_wait() first. */
bool store_was_refused(const struct store *store);

/* Without waiting: whether the latest write by this holder was stored as practice. Of two windows
 * that begin a daily, the first to write has the attempt that ranks. */
bool store_is_practice(struct store *store, uint64_t holder);

/* Without waiting, updates `table` to what it was at the latest write to it. After a game's last
 * write, that has its owner's own place. */
void store_refresh_top_ten(struct store *store, struct top_ten *table);

/* Stops a save being offered. A process that still holds it brings it back by writing. */
void store_abandon(struct store *store, const char *player, const struct stored_game *saved);
void store_rename_game(struct store *store, uint64_t holder, const char *name);
void store_rename_wins(struct store *store, const char *player, const char *name);

/* Reading games. A `log` is replaced. */

/* Fills in the entries of the table that `table` names. A visitor goes by their present name, with
 * "#2" and so on after it if others had it first. A guest whose initials a visitor has since taken
 * gets a "?". */
void store_read_top_ten(struct store *store, struct top_ten *table);

/* The same, with the owner's own place if that is further down. */
void store_read_top_ten_for(struct store *store, struct top_ten *table, const char *owner);

struct table_list {
    size_t count;
    struct table_name {
        char game[REPLAY_NAME_SIZE], name[TABLE_NAME_SIZE];
    } * list; /* for the caller to free */
};

/* The tables with any score, of one game or with NULL of all, in order of game and name. */
struct table_list store_list_tables(struct store *store, const char *game);

/* The standing ones, and then the dailies from the newest on. */
void table_list_put_newest_first(struct table_list *tables);

/* An empty one. */
struct top_ten top_ten_named(const struct table_name *name);

/* After reading the tables: false if they could not be. Warns of a damaged score file. */
bool store_check_scores(struct store *store, struct error *error);

bool store_read_replay(struct store *store, const struct top_ten *table, int place,
                       struct buffer *log);
bool store_read_last(struct store *store, const char *player, struct buffer *log);

/* The highest game with a replay in the top ten that was last added to. */
bool store_read_best(struct store *store, struct buffer *log);

/* The saves that a game which starts so is offered: the latest day's first, and then the one played
 * furthest. Of `saved`, the second fills in only what the log does not tell. */
int store_count_saves(struct store *store, const char *player, const struct game *game,
                      const struct game_setup *setup);
bool store_read_save(struct store *store, const char *player, const struct game *game,
                     const struct game_setup *setup, int index, struct stored_game *saved,
                     struct buffer *log);

/* The player's attempt at this daily that is ranked. False if they have made none. Its log may have
 * been dropped. */
bool store_read_first_attempt(struct store *store, const struct stored_game *daily,
                              struct score *score, struct buffer *log);

/* The player's best in any other game for the same table, or for a daily on any other day. */
int64_t store_read_own_best(struct store *store, const struct stored_game *game);

/* How many days in a row, ending with this one, have a daily. */
int store_streak(struct store *store, const char *player, const char *game, uint64_t day);

/* Players. */

/* False for one who has never been noted. */
bool store_read_name(struct store *store, const char *player, char name[static NAME_SIZE]);
void store_note_player(struct store *store, const char *player, const char *name);

/* Something that was chosen or learnt in play. */
struct choice {
    char name[64], value[24];
    uint64_t config_hash; /* of what config.ini said about it at the time; 0 if not known */
};

/* Returns how many there are, up to `limit`. */
int store_read_choices(struct store *store, const char *player, struct choice *choices, int limit);
void store_write_choice(struct store *store, const char *player, const struct choice *choice);
