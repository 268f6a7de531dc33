/* The dialog that offers to continue a saved game, which is shown behind it. */
#pragma once

#include "../activities/activity.h"
#include "ttycade/match/match.h"

/* It closes with REQUEST_YES, or REQUEST_NO for a new game. `saved` must outlive it. */
struct activity *continue_offer_start(const struct keys *keys, const struct match *saved);
