/* Performs a tape's steps, as a person at a keyboard that reports releases would. */
#pragma once

#include "headless.h"
#include "progress.h"
#include "ttycade/match/match.h"
#include "ttycade/tape/tape.h"

/* Plays to the end, and finishes the clip's pass. `replays` are those of the Replay steps. After a
 * signal it fails with no message. */
bool tape_runner_play(const struct tape *tape, struct match *replays, struct headless *headless,
                      struct progress *progress, struct error *error);
