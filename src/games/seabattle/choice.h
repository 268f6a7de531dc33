/* Where the arcade stops for the player to choose: an upgrade, or what follows the ending. */
#pragma once

#include "battle.h"

/* A choice ignores the key that takes it for so long, and the fire key for longer, since either
 * may still be meant for the battle. */
enum { CHOICE_DEAF_TICKS = 20, CHOICE_DEAF_TO_FIRE_TICKS = 90 };

/* Both make the sea safe, and change the phase. */
void choice_offer_upgrades(struct battle *battle);
void choice_begin_ending(struct battle *battle);

/* One tick of either phase. Returns the item that the player has taken, or -1. */
int choice_step(struct battle *battle, const struct actions *actions);
