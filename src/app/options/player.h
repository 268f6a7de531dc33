/* Who is playing, and what they have chosen in play. */
#pragma once

#include "settings.h"
#include "ttycade/arcade/visitors.h"
#include "ttycade/store/roster.h"

enum player_kind {
    PLAYER_ACCOUNT, /* whoever has logged in */
    PLAYER_VISITOR, /* of a kiosk, known by their ssh key */
    PLAYER_GUEST,   /* of a kiosk: their scores count, but nothing waits for their return */
};

enum { PLAYER_MAX_CHOICES = 64 };

/* A zeroed struct is the player of a recording, for whom nothing is read or written. */
struct player {
    enum player_kind kind;
    struct store *store;
    char key[PLAYER_KEY_SIZE];
    const char *visitor_key; /* that they came with, even if they play as a guest; or NULL */
    char name[NAME_SIZE];    /* "" until it is known */
    struct visit_pipe pipe;  /* of one who has come to a kiosk with a key */

    int choice_count;
    struct choice choices[PLAYER_MAX_CHOICES];
};

/* Opens the store, unless that has been done. In a kiosk, the player is a guest unless the store
 * knows `visitor_key`, which may be NULL and must outlive the store. */
void player_open(struct player *player, const struct settings *settings, const char *visitor_key);

/* Looks the player up again, in a store that is open. */
void player_recognize(struct player *player, const struct settings *settings,
                      const char *visitor_key);

/* These two change nothing if the initials cannot be had, and `refusal` says why in a few words. In
 * a kiosk they wait for the store, and refuse those of a visitor and those that the host lists. */

/* Makes a guest into a visitor. */
enum claim player_sign_in(struct player *player, const struct settings *settings,
                          const struct visitor_key *key, const char *initials,
                          struct error *refusal);

/* An account's games that follow, until it quits; or all of a visitor's, for good. */
bool player_rename(struct player *player, const struct settings *settings, const char *initials,
                   struct error *refusal);

/* Their name, or `otherwise`. */
const char *player_name(const struct player *player, const char *otherwise);

/* The `owner` of their games. */
struct safe_text player_owner(const struct player *player);

static inline bool player_has_saves(const struct player *player)
{
    return player->store && player->kind != PLAYER_GUEST;
}

/* What was last chosen under a name, or "". */
const char *player_choice(const struct player *player, const char *name);
void player_choose(struct player *player, const char *name, const char *value);

/* The settings that can be changed in play, then NULL. The three functions take one's name. */
extern const char *const CHOSEN_SETTINGS[];

void player_remember_setting(struct player *player, struct settings *settings, const char *name);
void player_cycle_setting(struct player *player, struct settings *settings, const char *name);

/* Applies what was remembered, unless what config.ini says about that setting has changed since. */
void player_recall_setting(struct player *player, struct settings *settings, const char *name);
