/* The matches that follow one another between starting a game and leaving it: the saves on offer,
 * the one that is played, and each new attempt. */
#pragma once

#include "../activities/activity.h"
#include "autosave.h"

/* Not to be copied. */
struct session {
    const struct environment *environment;
    const struct game *game;
    struct game_setup setup; /* of a new match */
    struct match match;
    struct autosave autosave;
    struct top_ten table; /* that the match plays for */
    int64_t best;         /* score of anybody's earlier games */
    int64_t own_best;     /* and of the player's own */
    int64_t stepped_at;   /* in seconds since 1970 */

    /* Of the daily that the match is an attempt at. */
    struct {
        bool is_made;
        int64_t points;
        struct buffer text; /* to share */
    } first_attempt;
    int streak; /* once it has been played */

    /* While the match is a saved one that the player has not yet taken. */
    bool is_offering;
    int save_index, save_count;
    struct stored_game saved;

    /* For when it is left. */
    bool was_played;
    struct buffer earlier_replay; /* for --record: of the latest match that ended */
    struct report report;
};

/* Opens a save, if there is one to offer, or else a new match. */
void session_open(struct session *session, const struct environment *environment,
                  const struct game *game, struct game_setup setup);

/* Whether a new game takes the place of the one on offer: it does if it has the same options. */
bool session_replaces_save(const struct session *session);

/* Takes REQUEST_YES, REQUEST_NO or REQUEST_ANOTHER for the game on offer. */
void session_answer(struct session *session, unsigned request);

/* Leaves the match, whose score stands, for REQUEST_NEW_GAME or REQUEST_RETRY. */
void session_restart(struct session *session, unsigned request);

/* Whether the match is a daily that is not ranked, and one whose day has ended. */
bool session_is_practice(const struct session *session);
bool session_is_past_daily(const struct session *session);

enum session_change { SESSION_GOES_ON, SESSION_GAME_ENDED, SESSION_NEW_MATCH };

/* One tick. The second is for when the match has gone forward by another player's. */
enum session_change session_step(struct session *session, const struct actions *actions);
enum session_change session_follow(struct session *session);

/* Puts a game that has just ended in `table`. Returns its place from 0, or -1. */
int session_rank(struct session *session);

/* Whether leaving the game now would put a guest with no initials in the top ten. */
bool session_leaves_score_unnamed(struct session *session);

/* Appends the few lines to paste to friends. For a daily they are of the first attempt. */
void session_add_result(const struct session *session, struct buffer *text);

/* Stores everything, moves its warnings and farewell into `report`, and frees it. */
void session_close(struct session *session, struct report *report);

/* How many saves a game that starts so is offered. None if a seed or a board file asks for a
 * particular game. */
int count_saves_on_offer(const struct environment *environment, const struct game *game,
                         const struct game_setup *setup);

/* result_text.c: the few lines that a player pastes to friends. */

/* Appends the command that starts such a game, but for its seed. In a kiosk it is ssh's. */
void result_text_add_command(struct buffer *text, const struct match *match,
                             const struct settings *settings);

/* Appends how the game went and, unless its board came from a file, the command that starts it.
 * `streak` is 0 for none. One that is not over `is_saved` if it will go on. */
void result_text_add(struct buffer *text, const struct match *match,
                     const struct settings *settings, int streak, bool is_saved);
