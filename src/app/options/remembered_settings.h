/* The settings that the pause screen changes, kept for the next visit. */
#pragma once

#include "settings.h"

/* Their names, then NULL. */
extern const char *const REMEMBERED_SETTINGS[];

/* Keeps one's present choice in the player's folder. */
void settings_remember(struct settings *settings, const char *name);

/* Moves one on to its next choice, and remembers that. */
void settings_cycle(struct settings *settings, const char *name);

/* Applies what was remembered, unless config.ini has been changed since. */
void settings_recall(struct settings *settings, const char *name);
