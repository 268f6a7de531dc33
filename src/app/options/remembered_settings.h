/* The settings that the pause screen changes, "sound" and "steering", kept for the next visit. */
#pragma once

#include "settings.h"

/* Moves one on to its next choice, and remembers that in the player's folder. */
void settings_cycle(struct settings *settings, const char *name);

/* Applies what was remembered, unless config.ini has been changed since. */
void settings_recall(struct settings *settings, const char *name);
