/* Small things that the program learns or is told while it runs, kept for a player's next visit: a
 * file for each, under `remembered/` in the player's folder. With a NULL folder nothing is kept. */
#pragma once

#include <stdbool.h>

enum { REMEMBERED_SIZE = 64 };

/* `key` is a file name of the program's own choosing. False if nothing is kept under it. */
bool remembered_get(const char *folder, const char *key, char value[static REMEMBERED_SIZE]);

/* A failure is not reported: the player only has to choose again. */
void remembered_set(const char *folder, const char *key, const char *value);
