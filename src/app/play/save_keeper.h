/* Keeps a match's save up to date while it is played, without ever undoing another window's. */
#pragma once

#include "../activities/activity.h"
#include "ttycade/match/match.h"
#include "ttycade/store/background_write.h"
#include "ttycade/store/saves.h"

struct save_keeper {
    struct match *match;
    struct report *report;
    const char *folder; /* NULL if this game is not saved */
    struct save_slot slot;
    bool is_seeded;

    char *path;              /* NULL until it has a file */
    struct file_stamp stamp; /* of the file, as this window last read or wrote it */
    int64_t saved_ticks, saved_score;
    int64_t due_us; /* NEVER while there is nothing new */
    struct background_write *write;
    bool has_failed;
};

/* The slot of a game that starts so, or with a NULL `setup`, of those played on a file's board. */
struct save_slot save_slot_of(const struct game *game, const struct game_setup *setup);

/* Where saves are kept in this environment, or NULL. */
const char *save_folder(const struct environment *environment);

/* `path` is the save that the match was loaded from, or NULL for a new game. */
void save_keeper_init(struct save_keeper *keeper, const struct environment *environment,
                      struct match *match, const char *path, struct report *report);

/* Call after each tick, before the score is stored: a game that two windows have both played on
 * gets a new id here. */
void save_keeper_update(struct save_keeper *keeper, int64_t now_us);

/* Saves if that is due, or at once if the game `is_paused`. Returns when to call again, or NEVER.
 */
int64_t save_keeper_advance(struct save_keeper *keeper, bool is_paused, int64_t now_us);

/* Deletes the save, unless another window has played on from it, and writes no more. */
void save_keeper_discard(struct save_keeper *keeper);

/* Saves what is left, and waits for the disk. True if this window's game can be continued. */
bool save_keeper_close(struct save_keeper *keeper);
