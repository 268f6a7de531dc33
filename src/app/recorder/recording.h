/* Makes a tape's files, for `record` and for `replay -o`. */
#pragma once

#include "../options/invocation.h"
#include "ttycade/match/match.h"
#include "ttycade/tape/tape.h"

struct recording {
    struct tape *tape;
    struct settings *settings;
    const struct game *game; /* or one of SAVER_SCENES; NULL for the launcher */
    struct match *replays;   /* of the Replay steps */
    size_t replay_count;
    bool is_only_replay; /* the tape begins with a Replay of `game`, and plays nothing itself */
};

/* Whether it is of one of the saver's scenes, which nobody plays. */
static inline bool recording_is_of_scene(const struct recording *recording)
{
    return recording->game && game_index(recording->game) < 0;
}

/* Finishes checking the tape, with each --output in place of its own, prints all its problems and,
 * if it is sound, plays it. */
enum status recording_run(const struct recording *recording, struct invocation *invocation,
                          struct error *error);
