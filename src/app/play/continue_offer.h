/* The dialogs about saved games. What they are given must outlive them. */
#pragma once

#include "waiting_games.h"

/* Offers `saved`, which is shown behind it. It closes with REQUEST_YES, REQUEST_NO for a new game,
 * REQUEST_ANOTHER for the next of `games`, or the last two together to discard this one first. */
struct activity *continue_offer_start(const struct keys *keys, const struct match *saved,
                                      const struct waiting_games *games);

/* Says that a save could not be opened, and where it went. Any key closes it. */
struct activity *set_aside_notice_start(const struct keys *keys, const struct waiting_games *games);
