/* A kiosk's visitors in the store, and what its host can do about them. Unlike the writing of
 * games, each change here waits for the disk, and happens whole or not at all. */
#pragma once

#include "ttycade/store/store.h"

enum { FINGERPRINT_SIZE = 51 };

/* For a visit. */

/* Gives `player` all that was stored under `former_key`, if anything was. */
void store_merge_player(struct store *store, const char *former_key, const char *player);
void store_note_fingerprint(struct store *store, const char *player, const char *fingerprint);
bool store_is_banned(struct store *store, const char *player);

/* Whether these are a visitor's initials. */
bool store_is_name_taken(struct store *store, const char *name);

enum claim { CLAIM_GRANTED, CLAIM_TAKEN, CLAIM_NOT_STORED };

/* Gives initials to a visitor, new or known, and to their scores, unless they are another's.
 * `cause` says why they were not stored. */
enum claim store_claim_name(struct store *store, const char *player, const char *name,
                            struct error *cause);

/* For the host. */

/* A visitor, or all the scores that guests have left under one name. The scores of releases 1.0 and
 * 1.1 have only a name: they count as a visitor's if just one has it, and otherwise as guests'. */
struct roster_entry {
    char id[PLAYER_KEY_SIZE];
    char name[NAME_SIZE];               /* "" for one who is banned, and has been removed */
    char fingerprint[FINGERPRINT_SIZE]; /* "" until they have come to this release */
    int number; /* among namesakes, from 1; tables show the second as "ADA#2" */
    int64_t games, last_seen;
    bool is_guests, is_banned, has_old_scores;
};

/* A zeroed struct is empty. The caller frees `entries`. */
struct roster {
    struct roster_entry *entries;
    size_t count, capacity;
};

/* Every visitor, in order of name. Unless `who` is NULL, just those whom it names, and guests too.
 * It may be initials, as in "ADA" or "ADA#2", a fingerprint, or four or more characters from the
 * start of an id. */
bool store_read_roster(struct store *store, const char *who, struct roster *roster,
                       struct error *error);

/* Each also changes the database that games are ranked in. A ban outlasts a removal. */
bool store_rename_entry(struct store *store, const struct roster_entry *entry, const char *name,
                        struct error *error);
bool store_remove_entry(struct store *store, const struct roster_entry *entry, struct error *error);
bool store_ban_entry(struct store *store, const struct roster_entry *entry, bool is_banned,
                     struct error *error);

/* What --scores named for the latest game that had it, or NULL. The caller frees it. */
char *store_read_latest_scores(struct store *store);

/* Copies the account's own database, or the one that --scores names, as it is at one moment. */
bool store_back_up(struct store *store, bool is_shared, const char *path, struct error *error);

/* Reads the whole of each database, and tries to write to it. Adds a line for each that fails. */
void store_check(struct store *store, struct buffer *problems);
