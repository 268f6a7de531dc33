/* The activity of watching a replay. */
#pragma once

#include "activity.h"
#include "ttycade/match/match.h"

/* Borrows a match from match_load(). `with_controls` adds a progress bar, keys to pause, seek and
 * change speed, and a halt at the end; without, it closes at the end. */
struct activity *replay_viewer_start(const struct settings *settings, struct match *match,
                                     bool with_controls);
