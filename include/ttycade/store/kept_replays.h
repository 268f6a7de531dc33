/* The replays that are kept unasked: each player's last game, and the games in the top tens. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/store/scores.h"

/* A longer replay is not kept. When those of the top tens pass their limit, the oldest go. */
enum { KEPT_REPLAY_MAX_BYTES = 5 << 20, KEPT_REPLAYS_MAX_BYTES = 50 << 20 };

/* `player_folder` may be NULL. */
struct replay_places {
    const char *player_folder;
    const char *scores_path; /* NULL for the usual one */
};

bool kept_replay_store_last(struct replay_places places, const struct buffer *replay,
                            struct error *error);

/* Keeps the replay of a score in `table`, and deletes those that have dropped out of it. */
bool kept_replay_store(struct replay_places places, const struct top_ten *table,
                       const struct score *score, const struct buffer *replay, struct error *error);

/* The path of a score's replay, or NULL if there is none. The caller frees it. */
char *kept_replay_of(struct replay_places places, const struct score *score);

/* The path of "last", or of "best": the highest kept game in the top ten that was last added to.
 * NULL, saying why, if there is none. The caller frees it. */
char *kept_replay_find(struct replay_places places, const char *name, struct error *error);
