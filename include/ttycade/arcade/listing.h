/* The games being played in an arcade folder.
 *
 * Each has a socket, ID.socket, and a file, ID.game, which its player keeps locked. The file starts
 * with the game's listing, as one line of JSON that is rewritten in place. The game's replay text
 * follows, and grows while anybody is reading it.
 *
 * The folder's permissions decide who may take part. Other accounts may write to it, so nothing in
 * it is trusted: a name is only a claim, links are not followed, and every size has a limit. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

#include "ttycade/core/error.h"

enum {
    LISTING_ID_DIGITS = 16,
    LISTING_NAME_LETTERS = 5,
    LISTING_WORD_SIZE = 24,
    LISTING_LINE_SIZE = 384,
    ROOM_MAX_LETTERS = 24,
    MAX_LISTINGS = 256,
    MAX_WATCHERS = 80,
    OPPONENT_PATIENCE_SECONDS = 10, /* the longest that one player waits for the other */
};

/* Only games of the same release meet. */
extern const char ARCADE_RELEASE[];

enum listing_phase {
    LISTING_PLAYING,
    LISTING_PAUSED,
    LISTING_WAITING,  /* for an opponent to come */
    LISTING_MATCHING, /* waiting, but just now asking to join somebody else */
    LISTING_STALLED,  /* until a player's link recovers */
    LISTING_PHASE_COUNT,
};

/* All text is safe to show. */
struct listing {
    uint64_t id; /* lower for a game that began earlier */
    char release[LISTING_WORD_SIZE], game[LISTING_WORD_SIZE];
    char names[2][LISTING_WORD_SIZE]; /* the second is "" unless a person is the opponent */
    int64_t score, best_score;        /* the second is of earlier games in its top ten */
    uint64_t room;                    /* from room_hash(), while it is waiting */
    int watchers;
    enum listing_phase phase;
    bool is_private;
    bool is_swapped; /* in a game for two, the first name is the second player's */
};

/* Oldest first. */
struct listings {
    int count;
    struct listing list[MAX_LISTINGS];
};

/* Also removes what killed processes have left behind. A missing folder is an empty one. */
bool listings_read(struct listings *listings, const char *folder, struct error *error);

/* Stands for a room's word, in any letter case, so that the word is written nowhere. 0 for NULL. */
uint64_t room_hash(const char *word);

/* Whether one of its players has this name, in any letter case. */
bool listing_has_player(const struct listing *listing, const char *name);

/* For an opponent. */
static inline bool listing_is_waiting(const struct listing *listing)
{
    return listing->phase == LISTING_WAITING || listing->phase == LISTING_MATCHING;
}

/* A game that is moving beats one that is not; then one for two does; then the higher score. */
bool listing_is_better_to_watch(const struct listing *listing, const struct listing *other);

/* Each says why not. */
bool listing_is_of_this_release(const struct listing *listing, struct error *error);
bool listing_can_be_watched(const struct listing *listing, struct error *error);
