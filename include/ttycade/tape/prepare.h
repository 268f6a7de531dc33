/* From a tape that has been read to a clip that can be recorded. */
#pragma once

#include "ttycade/tape/tape.h"

/* Loads the margin's picture, measures the clip, and opens the outputs, none of which may replace
 * an input or part of the sprite `pack`, which may be NULL. Problems are noted in the tape.
 * `has_pixels` says that the pixel look is used at some time. */
struct clip_setup tape_prepare(struct tape *tape, const char *pack, bool has_pixels,
                               struct outputs *outputs);
