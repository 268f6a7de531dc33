/* The activity of watching a replay. */
#pragma once

#include "activity.h"
#include "match.h"

/* Borrows a match from match_load(). `with_controls` adds a progress bar, keys to pause, seek and
 * change speed, and a halt at the end; without, the end is REQUEST_QUIT. */
struct activity *watch_start(struct host *host, struct match *match, bool with_controls);
