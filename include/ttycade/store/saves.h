/* The files of unfinished games, under `saves/` in a player's folder. Each game has a file of its
 * own, named GAME.SLOT.ID.replay, so saving one never replaces another. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ttycade/core/buffer.h"

enum { SAVES_PER_SLOT = 20, SAVE_SLOT_SIZE = 48 };

/* Which start of which game a save is offered to. */
struct save_slot {
    const char *game;
    char name[SAVE_SLOT_SIZE];
};

/* A zeroed struct is empty. */
struct save_list {
    int count;
    char *paths[2 * SAVES_PER_SLOT];
};

/* The caller frees it. A game from a seed comes after the others in its slot. */
char *saves_path(const char *folder, const struct save_slot *slot, uint64_t id, bool is_seeded);

/* Where release 1.0 kept a game's only save. The caller frees it. */
char *saves_old_path(const char *folder, const char *game);

/* Adds a slot's saves in the order to offer them: the one played furthest comes first. */
void saves_list(const char *folder, const struct save_slot *slot, struct save_list *list);
void save_list_free(struct save_list *list);

/* Renames a save that cannot be opened to a name that is not in use, and puts that in `aside`. */
bool saves_set_aside(const char *path, struct buffer *aside, struct error *error);

/* Deletes what was being written when a program was killed. */
void saves_clear_leftovers(const char *folder);
