/* A match with all that is kept of it: its save, its score, its replays and its daily result. */
#pragma once

#include "daily_result.h"
#include "waiting_games.h"

/* Not to be copied. */
struct kept_game {
    const struct environment *environment;
    struct game_setup setup; /* of a new game */
    struct match match;
    struct waiting_games waiting;
    struct save_keeper saves;
    struct score_keeper scores;
    struct daily_result daily;
    struct report report;
    bool is_offered; /* the match is a saved one, and the player has not yet taken it */
    bool was_played;
};

/* Opens a waiting game, if there is one to offer, or else a new one. */
void kept_game_open(struct kept_game *kept, const struct environment *environment,
                    const struct game *game, struct game_setup setup);

/* Takes REQUEST_YES, REQUEST_NO or REQUEST_ANOTHER for the game on offer. */
void kept_game_answer(struct kept_game *kept, unsigned request);

/* One tick. True if the player has begun again, and that has become a match of its own. */
bool kept_game_step(struct kept_game *kept, const struct actions *actions);

/* Stores what is due. Returns when to call again, which is NEVER soon after a pause begins. */
int64_t kept_game_advance(struct kept_game *kept, bool is_paused);

/* Stores everything, moves its warnings and farewell into `report`, and frees it. */
void kept_game_close(struct kept_game *kept, struct report *report);
