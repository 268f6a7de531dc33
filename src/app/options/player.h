/* Who is playing, and what they have chosen in play. */
#pragma once

#include "settings.h"
#include "ttycade/store/store.h"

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

    int choice_count;
    struct choice choices[PLAYER_MAX_CHOICES];
};

/* Opens the store, unless that has been done. In a kiosk, the player is a guest unless the store
 * knows `visitor_key`, which may be NULL and must outlive the store. */
void player_open(struct player *player, const struct settings *settings, const char *visitor_key);

/* Makes a guest into a visitor. */
void player_sign_in(struct player *player, const char *visitor_key, const char *initials);

/* For the games that follow: an account's until it quits, and a visitor's for good. */
void player_rename(struct player *player, const char *initials);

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
