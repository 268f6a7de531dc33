/* A game being played by its bot, set up as it asks so that it reads well in a few cells. */
#pragma once

#include "../activities/demo.h"

/* A zeroed struct has not been shown yet. */
struct preview {
    struct demo demo;
    struct stage shown;
    int starts;
    int64_t heard_tick; /* when it last would have made a sound */
};

/* Starts it, or starts it again if the size or the look has changed, nothing is happening, or the
 * game has come to a menu. */
void preview_fit(struct preview *preview, const struct game *game,
                 const struct environment *environment, struct rect cells);
void preview_advance(struct preview *preview, int64_t now_us);
