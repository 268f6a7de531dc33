/* Somebody's game, live, in the place of a cabinet's preview. */
#pragma once

#include "preview.h"
#include "ttycade/arcade/follower.h"

/* A zeroed struct shows nobody. */
struct live_preview {
    struct follower *follower;
    struct demo demo; /* only to hold and draw the match */
    int shown_match;  /* by the follower's count; 0 until it has caught up */
    int64_t rest_until_us;
};

/* Takes up the best of these games of its kind, unless it has a good one already. */
void live_preview_choose(struct live_preview *live, const struct game *game,
                         const struct listings *listings, const struct environment *environment);

/* Takes the window that the bot's preview has, and if it `is_moving`, catches up. */
void live_preview_advance(struct live_preview *live, const struct preview *preview, bool is_moving,
                          int64_t now_us);

/* What it is showing, or NULL. */
const struct listing *live_preview_listing(const struct live_preview *live);
void live_preview_stop(struct live_preview *live);
