/* The saves that a start offers to continue. */
#pragma once

#include "save_keeper.h"

/* A zeroed struct has none. */
struct waiting_games {
    struct save_list list;
    int shown;               /* an index into the list */
    struct game_setup setup; /* of the game that was asked for */
    struct save_slot slot;   /* of that game too */
    struct buffer set_aside; /* the new path of the latest save that could not be opened */
};

/* None for a start that asks for a particular game, by a seed or a file. */
struct waiting_games waiting_games_find(const struct environment *environment,
                                        const struct game *game, const struct game_setup *setup);

/* Loads the one that is shown, and plays it to where it was left. One that cannot be opened is set
 * aside, with a warning, and the next takes its place. False when none is left. */
bool waiting_games_open(struct waiting_games *games, const struct environment *environment,
                        struct match *match, struct report *report);

/* Whether a new game takes the place of this saved one: it does if it has the same options. */
bool waiting_games_replaces(const struct waiting_games *games, const struct match *saved);
void waiting_games_free(struct waiting_games *games);
