/* Typing a player's initials. */
#pragma once

#include "../options/settings.h"
#include "ttycade/core/clock.h"

/* For this long after a game ends, keys were meant for the game. */
#define INITIALS_DEAF_US (700 * MILLISECOND)

/* A letter or a digit is added, in upper case, if there is room, and Backspace takes one away. */
void initials_type(char typed[static INITIALS_SIZE], struct key key);

/* What has been typed, and a line for each letter to come. */
void initials_show(const char *typed, char *shown, size_t size);
