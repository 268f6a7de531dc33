/* A game as it is stored: one row, which is its save, its score and its replay. */
#pragma once

#include "ttycade/match/match.h"

enum { PLAYER_KEY_SIZE = 33, NAME_SIZE = 16, TABLE_NAME_SIZE = 40, TOP_TEN = 10 };
enum { VERSUS_ID_SIZE = 48 };

/* A game against a person scores 1 for its winner, and this table adds those up. */
#define WINS_TABLE "versus-wins"

/* With their name after it, this is the `owner` of guests' games. */
#define GUEST_OWNER "guest "

struct score {
    uint64_t id;     /* of its game */
    uint64_t holder; /* the token of the process that last played it */
    char name[NAME_SIZE];
    int64_t points; /* the highest total that the game has reached */
    int64_t time;   /* when it did, in seconds since 1970 */
    uint64_t seed;
    bool assisted;
    int rating; /* in the table of wins; otherwise 0 */
    int level;  /* 0 for none */

    /* Of all games with one owner, a table lists only the best. A visitor's games have their key.
     * An account's have none, and are each listed. */
    char owner[PLAYER_KEY_SIZE];
};

/* Best first; of equal scores, the earlier. No points earn no place. All text is safe to show. */
struct top_ten {
    char game[REPLAY_NAME_SIZE], name[TABLE_NAME_SIZE];
    int count;
    struct score entries[TOP_TEN + 1];
    int own_rank; /* from 1, of a reader whose best is below the ten, and is the last entry; or 0 */
};

/* From 0, among the ten; or -1. */
int top_ten_place_of(const struct top_ten *table, const char *owner);

/* Only an open game is offered to be continued. */
enum stored_state { STORED_OPEN, STORED_FINISHED, STORED_ABANDONED };

struct stored_game {
    struct score score;
    char player[PLAYER_KEY_SIZE];
    char opponent[VERSUS_ID_SIZE]; /* as wins.h says; or "" */
    char game[REPLAY_NAME_SIZE], table[TABLE_NAME_SIZE];
    char save_group[TABLE_NAME_SIZE]; /* which starts it is offered to */
    int rules_version;
    char options[128];   /* as flags */
    bool is_seed_chosen; /* or tried again; a daily with this is practice, and is not ranked */
    uint64_t day;        /* the seed of a daily; otherwise 0 */
    enum stored_state state;
    int64_t ticks;
    uint64_t position; /* a hash that a move changes, but not time or a cursor */
};

/* The top ten that a game plays for, as in "eboc" or "classic-daily-2026-12-25-bot"; or "". */
void score_table_name(char name[static TABLE_NAME_SIZE], const struct game *game,
                      const struct game_setup *setup, bool by_bot);

/* Makes it the name of the table in which a kiosk ranks such games from a chosen seed. */
void score_table_set_apart(char name[static TABLE_NAME_SIZE]);

/* What such a name is made of. */
struct table_parts {
    char rules[TABLE_NAME_SIZE]; /* as in "arcade-2" */
    uint64_t day;                /* 0 unless it is a daily's */
    bool is_bots;
    bool is_seeded; /* for a kiosk's games from a chosen seed */
};

struct table_parts score_table_parts(const char *name);

/* As in "eboc" or "arcade-daily". Games on a file's board have no start of their own. */
#define BOARD_SAVES "board"
void save_group_name(char name[static TABLE_NAME_SIZE], const struct game *game,
                     const struct game_setup *setup);

/* All that the match itself tells. */
struct stored_game stored_game_of(const struct match *match);

/* As scored just now. */
void stored_game_set_points(struct stored_game *stored, int64_t points);

/* Brings the score, the state, the ticks and the position up to date. */
void stored_game_follow(struct stored_game *stored, const struct match *match);
