/* Writes a match to its row in the store: every few seconds, on a pause and when it ends. */
#pragma once

#include "../options/player.h"

struct autosave {
    const struct player *player;
    const struct match *match;
    bool is_on, has_log;
    struct game_write next; /* whose `game` follows the match */
    int64_t record;         /* a score that is written at once when it is beaten */

    struct game_status written; /* this and the next two are as at the latest write */
    int64_t written_ticks;
    size_t written_entries;
    int64_t due_us; /* NEVER while there is nothing new */
    int64_t quiet_until_us;
};

/* For a new game, or one that is continued from `saved`. It does nothing for a player with no store
 * or a game with no table. The first two arguments must outlive it. */
void autosave_start(struct autosave *autosave, const struct player *player,
                    const struct match *match, const struct stored_game *saved);

/* Makes the row of a continued game this process's to write. */
void autosave_take_over(struct autosave *autosave, int64_t now_us);

/* Call after each tick. True if the game has just ended. */
bool autosave_follow(struct autosave *autosave, int64_t now_us);

/* Writes at once how a game against a person stands. `opponent` is as in the row. */
void autosave_set_result(struct autosave *autosave, bool is_won, const char *opponent,
                         int64_t now_us);

/* Writes if that is due, or at once if the game `is_paused`. Returns when to call again. */
int64_t autosave_advance(struct autosave *autosave, bool is_paused, int64_t now_us);

/* In a kiosk, that also ranks the game apart. Call it before the first write. */
void autosave_set_seed_chosen(struct autosave *autosave, bool is_chosen);

/* Writes a game that is being left. True if that is meant to be continued. */
bool autosave_stop(struct autosave *autosave);

/* The same for one that is given up: its score stands, and it is no save. */
void autosave_abandon(struct autosave *autosave);
void autosave_free(struct autosave *autosave);

/* False for a game that was left so soon that the one before it still counts as the last. */
bool match_is_worth_replaying(const struct match *match);
