/* The activity of watching a replay. */
#pragma once

#include "activity.h"
#include "ttycade/match/match.h"

struct replay_view {
    int64_t from_us, to_us; /* in the game: where to begin, and where it ends, or NEVER */
    int64_t speed_us;       /* how much of the game a second shows */

    /* A progress bar, keys to pause, seek and change speed, and a halt at the end. Without them, it
     * closes at the end. */
    bool has_controls;
};

/* Borrows a match from match_load(), which may be at any tick. */
struct activity *replay_viewer_start(const struct settings *settings, struct match *match,
                                     struct replay_view view);

/* With controls, and a match of its own. NULL if the text, which is cut up, is no replay; any later
 * failure is only a warning. */
struct activity *replay_viewer_open(const struct settings *settings, char *text);
