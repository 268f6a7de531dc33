/* Performs a tape's steps in a studio, as a person at a keyboard that reports releases would. */
#pragma once

#include "studio.h"
#include "ttycade/record/tape.h"
#include "vigil.h"

/* Plays to the end, and finishes the clip. After a signal it fails with no message. */
bool performer_play(const struct tape *tape, struct studio *studio, struct vigil *vigil,
                    struct error *error);
