/* Where the arcade stops for the player to choose: an upgrade, or what follows the ending. */
#pragma once

#include "battle.h"

/* A key may still be meant for the battle, so a choice ignores it for a while: the start key for
 * longer if it also fires the fuse, and the fire key until the player has had time to read. */
enum {
    CHOICE_DEAF_TICKS = 20,
    CHOICE_DEAF_TO_FUSE_TICKS = 2 * BATTLE_TICKS_A_SECOND,
    CHOICE_DEAF_TO_FIRE_TICKS = 8 * BATTLE_TICKS_A_SECOND,
};

/* Both make the sea safe, and change the phase. */
void choice_offer_upgrades(struct battle *battle);
void choice_begin_ending(struct battle *battle);

/* One tick of either phase. Returns the item that the player has taken, or -1. */
int choice_step(struct battle *battle, const struct actions *actions);
