/* Why a game is standing still, and the note that says so. */
#pragma once

#include "match.h"

enum pause {
    PAUSE_NONE,
    PAUSE_OFFER, /* to continue the saved game, which is shown behind */
    PAUSE_ASKED,
    PAUSE_FORCED, /* by something other than the player */
    PAUSE_HELP,
};

/* Takes a press, outside PAUSE_OFFER. True if that uses it up: a game key ends a forced pause and
 * acts as well. */
bool pause_press(enum pause *pause, int verb);

void pause_draw(enum pause pause, const struct match *match, const struct keys *keys, bool in_kiosk,
                struct scene *scene);
